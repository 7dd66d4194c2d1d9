//! Adding up features times their weights.

use super::features::{FEATURES, Feature, FeatureSink, FeatureVector};
use super::step_features::{MadeBy, report_made_operand};
use crate::arithmetic::operator::Operator;

/// A cost is added up in this many sums, so that one addition need not wait for another. Their
/// rounding settles which of two equally easy solutions is shown, so changing this changes results.
const PARTIAL_SUMS: usize = 3;

/// A model's weights, laid out for adding up.
pub(crate) struct WeightTable {
    /// For each feature, what it costs when it is absent and when it is present, so that a flag is
    /// looked up without a branch.
    costs: [[f64; 2]; FEATURES],
    /// By a step's operator, and whether it is the last.
    operands: [[OperandCosts; 2]; Operator::ALL.len()],
}

/// What an operand adds to the cost of one kind of step, by how it was made.
#[derive(Clone, Copy, Default)]
pub(crate) struct OperandCosts {
    costs: [f64; MadeBy::ALL.len()],
    factors: [f64; MadeBy::ALL.len()],
}

impl OperandCosts {
    #[inline(always)]
    pub(crate) fn cost(&self, made_by: MadeBy) -> f64 {
        self.costs[made_by as usize]
    }

    /// exp(-cost).
    #[inline(always)]
    pub(super) fn factor(&self, made_by: MadeBy) -> f64 {
        self.factors[made_by as usize]
    }
}

impl WeightTable {
    pub(crate) fn new(weights: &FeatureVector) -> Self {
        let mut table = Self { costs: weights.map(|weight| [0.0, weight]), operands: Default::default() };
        for operator in Operator::ALL {
            for is_last in [false, true] {
                let costs = MadeBy::ALL.map(|made_by| {
                    let mut cost = CostSum::new(&table);
                    report_made_operand(operator, is_last, made_by, &mut cost);
                    cost.total()
                });
                let factors = costs.map(|cost| libm::exp(-cost));
                table.operands[operator as usize][usize::from(is_last)] = OperandCosts { costs, factors };
            }
        }
        table
    }

    #[inline(always)]
    pub(super) fn operand_costs(&self, operator: Operator, is_last: bool) -> &OperandCosts {
        &self.operands[operator as usize][usize::from(is_last)]
    }

    #[inline(always)]
    fn cost(&self, feature: Feature, is_present: bool) -> f64 {
        self.costs[feature as usize][usize::from(is_present)]
    }
}

/// The cost of the features reported to it so far.
#[derive(Clone, Copy)]
pub(crate) struct CostSum<'a> {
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
    pub(crate) fn total(&self) -> f64 {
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
