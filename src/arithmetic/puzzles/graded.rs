//! A hand whose solutions have been counted and graded.

use crate::arithmetic::hand::Hand;
use crate::arithmetic::summary::Summary;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// A hand, counted and graded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedHand {
    /// The cards.
    pub hand: Hand,
    /// Its solutions and its difficulty.
    pub summary: Summary,
    /// The ways to draw it, if the deck has its values.
    pub deals: Option<u64>,
}

impl Row for GradedHand {
    const COLUMNS: &'static [Column] = &[
        Column::new("cards", ColumnType::Text),
        Column::new("solvable", ColumnType::Bool),
        Column::new("solutions", ColumnType::Count),
        Column::new("expressions", ColumnType::Count),
        Column::new("needs_fractions", ColumnType::Bool),
        Column::new("deals", ColumnType::Count),
        Column::new("solution", ColumnType::Text),
        Column::new("difficulty", ColumnType::Real),
        Column::new("level", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let summary = &self.summary;
        sink.push(Cell::Formatted(&self.hand));
        sink.push(Cell::Bool(summary.solutions > 0));
        sink.push(Cell::Integer(summary.solutions.into()));
        sink.push(Cell::Integer(summary.expressions.into()));
        sink.push(Cell::Bool(summary.needs_fractions));
        sink.push(self.deals.map_or(Cell::Empty, |deals| Cell::Integer(deals.into())));
        sink.push(Cell::text_or_empty(summary.solution.as_ref()));
        if let Some(difficulty) = summary.difficulty {
            sink.push(Cell::Hundredths(difficulty.hundredths()));
            sink.push(Cell::Text(difficulty.level().name()));
        } else {
            sink.push(Cell::Empty);
            sink.push(Cell::Empty);
        }
    }
}
