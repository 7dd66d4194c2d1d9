//! The model's weights, and the link from costs to seconds.

use super::features::{FEATURES, Feature, FeatureVector, NAMES};
use crate::arithmetic::hand::HandSize;
use crate::cards::quote;
use crate::columns;
use crate::sweep::Cancelled;
use crate::table::Cell;

/// No fit comes near this, and within it no time can overflow.
pub(crate) const LARGEST_WEIGHT: f64 = 20.0;

/// Added to the cost for each card beyond four. It is a guess: nobody has timed such hands.
const EXTRA_CARD_COST: f64 = 2.0;

/// Searching is never put at more than e^25 seconds.
const LARGEST_LOG_SEARCH: f64 = 25.0;

/// The slope and the floor when their weights are zero, chosen to be a fair start for a fit.
const STARTING_SLOPE: f64 = 0.6;
const STARTING_FLOOR_SECONDS: f64 = 4.0;

/// The weights of the difficulty model.
///
/// The default is fitted to the median times of 4nums.com's players on 908 classic hands.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub(crate) weights: FeatureVector,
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
    /// The fit was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// An estimate in its parts, which a fit needs.
pub(crate) struct Estimate {
    /// The seconds spent reading the cards and entering an answer.
    pub(crate) floor: f64,
    /// The seconds spent looking for it.
    pub(crate) search: f64,
    /// How fast the logarithm of `search` grows with `cost`.
    pub(crate) slope: f64,
    pub(crate) cost: f64,
}

impl Estimate {
    pub(crate) fn seconds(&self) -> f64 {
        self.floor + self.search
    }
}

impl Model {
    /// The model with these weights: one for each name that [`Model::weights`] gives.
    pub fn from_weights<'a>(named: impl IntoIterator<Item = (&'a str, f64)>) -> Result<Self, ModelError> {
        let mut weights = [0.0; FEATURES];
        let mut is_given = [false; FEATURES];
        for (name, weight) in named {
            let Some(feature) = NAMES.iter().position(|&known| known == name) else {
                return Err(ModelError::UnknownFeature(name.into()));
            };
            if !(-LARGEST_WEIGHT..=LARGEST_WEIGHT).contains(&weight) {
                return Err(ModelError::Weight(weight));
            }
            if is_given[feature] {
                return Err(ModelError::NotOneWeight(NAMES[feature]));
            }
            weights[feature] = weight;
            is_given[feature] = true;
        }
        match is_given.iter().position(|&given| !given) {
            Some(missing) => Err(ModelError::NotOneWeight(NAMES[missing])),
            None => Ok(Self { weights }),
        }
    }

    /// Each feature's name and weight.
    pub fn weights(&self) -> impl Iterator<Item = (&'static str, f64)> + use<> {
        NAMES.iter().copied().zip(self.weights)
    }

    fn weight(&self, feature: Feature) -> f64 {
        self.weights[feature as usize]
    }

    /// The time for a hand of so many `cards`, from the soft minimum of its solutions' costs and the
    /// cost of its own features.
    pub(crate) fn estimate(&self, solutions_cost: f64, hand_cost: f64, cards: usize) -> Estimate {
        let extra_cards = cards as f64 - HandSize::CLASSIC.get() as f64;
        let cost = solutions_cost + EXTRA_CARD_COST * extra_cards;
        let slope = STARTING_SLOPE * libm::exp(self.weight(Feature::slope));
        let log_search = self.weight(Feature::base) + slope * cost + hand_cost;
        Estimate {
            floor: STARTING_FLOOR_SECONDS * libm::exp(self.weight(Feature::floor)),
            search: libm::exp(log_search.min(LARGEST_LOG_SEARCH)),
            slope,
            cost,
        }
    }
}

impl Default for Model {
    fn default() -> Self {
        const WELL_FORMED: &str = "weights.csv is the output of `analyze 24 fit`";
        let rows = include_str!("weights.csv").lines().skip(1).map(|line| {
            let (name, weight) = line.split_once(',').expect(WELL_FORMED);
            (name, weight.parse().expect(WELL_FORMED))
        });
        Self::from_weights(rows).expect(WELL_FORMED)
    }
}

/// One weight of a difficulty model.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeightRow {
    /// The feature's name.
    pub feature: &'static str,
    /// What the feature adds to a solution's cost.
    pub weight: f64,
}

impl WeightRow {
    /// A row for each feature of `model`.
    pub fn all(model: &Model) -> impl Iterator<Item = Self> + use<> {
        model.weights().map(|(feature, weight)| Self { feature, weight })
    }
}

columns! {
    WeightRow as row {
        "feature": Text => Cell::Text(row.feature),
        "weight": Real.with_decimals(6) => Cell::Real(row.weight),
    }
}
