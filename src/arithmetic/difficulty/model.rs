//! The model's weights, and the link from costs to seconds.

use super::features::{FEATURES, Feature, NAMES};
use crate::cards::quote;

pub(super) type Weights = [f64; FEATURES];

/// No fit comes near this, and within it no time can overflow.
pub(super) const LARGEST_WEIGHT: f64 = 20.0;

/// Added to the cost for each card beyond four. It is a guess: nobody has timed such hands.
const EXTRA_CARD_COST: f64 = 2.0;

/// Searching is never put at more than e^25 seconds.
const LONGEST_SEARCH: f64 = 25.0;

/// The weights of the difficulty model.
///
/// The default is fitted to the median times of 4nums.com's players on 908 classic hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub(super) weights: Weights,
}

/// Why weights or timings make no model.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// A name that is no feature.
    #[error("{} is not a feature of the model", quote(.0))]
    UnknownFeature(String),
    /// A feature with no weight, or with several.
    #[error("the feature '{0}' needs exactly one weight")]
    NotOneWeight(&'static str),
    /// A weight out of range.
    #[error("the weight {0} is not between -20 and 20")]
    Weight(f64),
    /// A time out of range.
    #[error("{0} is not a time from 0.01 to 86,400 seconds")]
    Seconds(f64),
    /// A timed hand that has no solution.
    #[error("the hand has no solution, so it has no time to solve")]
    Unsolvable,
    /// A timed hand of more than five cards, or more hands than memory would hold.
    #[error("a fit takes hands of at most five cards, with a million solution trees in all")]
    TooLarge,
    /// Too few different hands, or times that are all the same.
    #[error("a fit needs at least 30 different hands, not all with the same time, but found {0}")]
    TooFewHands(usize),
}

/// An estimate in its parts, which a fit needs.
pub(super) struct Estimate {
    /// Reading the cards and entering an answer.
    pub(super) floor: f64,
    /// Looking for it.
    pub(super) search: f64,
    pub(super) slope: f64,
    pub(super) cost: f64,
}

impl Estimate {
    pub(super) fn seconds(&self) -> f64 {
        self.floor + self.search
    }
}

impl Model {
    /// The model with these weights: one for each name that [`Model::weights`] gives.
    pub fn from_weights<'a>(named: impl IntoIterator<Item = (&'a str, f64)>) -> Result<Self, ModelError> {
        let mut weights = [f64::NAN; FEATURES];
        for (name, weight) in named {
            let feature = NAMES
                .iter()
                .position(|&known| known == name)
                .ok_or_else(|| ModelError::UnknownFeature(name.into()))?;
            if !(-LARGEST_WEIGHT..=LARGEST_WEIGHT).contains(&weight) {
                return Err(ModelError::Weight(weight));
            } else if !std::mem::replace(&mut weights[feature], weight).is_nan() {
                return Err(ModelError::NotOneWeight(NAMES[feature]));
            }
        }
        match weights.iter().position(|weight| weight.is_nan()) {
            Some(missing) => Err(ModelError::NotOneWeight(NAMES[missing])),
            None => Ok(Self { weights }),
        }
    }

    /// Each feature's name and weight.
    pub fn weights(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        NAMES.iter().copied().zip(self.weights)
    }

    /// The constants make all-zero weights a fair start for a fit.
    pub(super) fn link(&self, soft_minimum: f64, cards: usize, hand_terms: f64) -> Estimate {
        let [base, slope, floor] =
            [Feature::base, Feature::slope, Feature::floor].map(|feature| self.weights[feature as usize]);
        let (slope, cost) = (0.6 * libm::exp(slope), soft_minimum + EXTRA_CARD_COST * (cards as f64 - 4.0));
        let search = libm::exp((base + slope * cost + hand_terms).min(LONGEST_SEARCH));
        Estimate { floor: 4.0 * libm::exp(floor), search, slope, cost }
    }
}

impl Default for Model {
    fn default() -> Self {
        let rows = include_str!("weights.csv").lines().filter_map(|line| line.split_once(','));
        let named = rows.filter_map(|(name, weight)| Some((name, weight.parse().ok()?)));
        Self::from_weights(named).expect("weights.csv is the output of `analyze 24 fit`")
    }
}
