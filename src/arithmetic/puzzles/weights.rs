//! A difficulty model as a table.

use crate::arithmetic::difficulty::model::Model;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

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

impl Row for WeightRow {
    const COLUMNS: &'static [Column] =
        &[Column::new("feature", ColumnType::Text), Column::new("weight", ColumnType::Real).with_decimals(6)];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Text(self.feature));
        sink.push(Cell::Real(self.weight));
    }
}
