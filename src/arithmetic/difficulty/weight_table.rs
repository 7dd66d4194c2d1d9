//! Adding up features times their weights.

use super::features::{FEATURES, Feature, FeatureSink, FeatureVector};

/// A cost is added up in this many sums, so that one addition need not wait for another. Their
/// rounding settles which of two equally easy solutions is shown, so changing this changes results.
const PARTIAL_SUMS: usize = 3;

/// For each feature, what it costs when it is absent and when it is present, so that a flag is
/// looked up without a branch.
pub(super) struct WeightTable([[f64; 2]; FEATURES]);

impl WeightTable {
    #[inline]
    pub(super) fn new(weights: &FeatureVector) -> Self {
        Self(weights.map(|weight| [0.0, weight]))
    }

    #[inline(always)]
    fn cost(&self, feature: Feature, is_present: bool) -> f64 {
        self.0[feature as usize][usize::from(is_present)]
    }
}

/// The cost of the features reported to it so far.
pub(super) struct CostSum<'a> {
    weights: &'a WeightTable,
    sums: [f64; PARTIAL_SUMS],
}

impl<'a> CostSum<'a> {
    #[inline(always)]
    pub(super) fn new(weights: &'a WeightTable) -> Self {
        // Adding to -0 changes no number, not even a zero, so the compiler leaves that addition out.
        // That spares a search of seven cards about 2% of its instructions.
        Self { weights, sums: [-0.0; PARTIAL_SUMS] }
    }

    #[inline(always)]
    pub(super) fn total(&self) -> f64 {
        self.sums.iter().sum()
    }

    #[inline(always)]
    fn add(&mut self, feature: Feature, cost: f64) {
        self.sums[feature as usize % PARTIAL_SUMS] += cost;
    }
}

impl FeatureSink for CostSum<'_> {
    #[inline(always)]
    fn amount(&mut self, feature: Feature, amount: f64) {
        self.add(feature, self.weights.cost(feature, true) * amount);
    }

    #[inline(always)]
    fn flag(&mut self, feature: Feature, is_present: bool) {
        self.add(feature, self.weights.cost(feature, is_present));
    }
}
