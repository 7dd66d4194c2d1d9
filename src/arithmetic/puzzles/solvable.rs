//! A hand with one of its solutions, which is far quicker to find than all of them.

use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::Hand;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// Whether a hand is solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvableRow {
    /// The cards.
    pub hand: Hand,
    /// The first solution that was found, which need not be the easiest.
    pub solution: Option<Expression>,
}

impl Row for SolvableRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("cards", ColumnType::Text),
        Column::new("solvable", ColumnType::Bool),
        Column::new("solution", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Formatted(&self.hand));
        sink.push(Cell::Bool(self.solution.is_some()));
        sink.push(Cell::text_or_empty(self.solution.as_ref()));
    }
}
