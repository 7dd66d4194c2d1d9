//! A difficulty model as a table.

use crate::arithmetic::difficulty::model::Model;
use crate::columns;
use crate::table::Cell;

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
