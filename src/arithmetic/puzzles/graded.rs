//! A hand whose solutions have been counted and graded.

use crate::arithmetic::difficulty::level::Difficulty;
use crate::arithmetic::hand::Hand;
use crate::arithmetic::summary::Summary;
use crate::columns;
use crate::table::Cell;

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

columns! {
    GradedHand as row {
        let summary = &row.summary;
        "cards": Text => Cell::Formatted(&row.hand),
        "solvable": Bool => Cell::Bool(summary.solutions > 0),
        "solutions": Count => Cell::whole(summary.solutions),
        "expressions": Count => Cell::whole(summary.expressions),
        "needs_fractions": Bool => Cell::Bool(summary.needs_fractions),
        "deals": Count => row.deals.map_or(Cell::Empty, Cell::whole),
        "solution": Text => Cell::text_or_empty(summary.solution.as_ref()),
        "difficulty": Real => summary.difficulty.map_or(Cell::Empty, Difficulty::cell),
        "level": Text => summary.difficulty.map_or(Cell::Empty, |grade| Cell::Text(grade.level().name())),
    }
}
