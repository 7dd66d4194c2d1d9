//! A hand with one of its solutions, which is far quicker to find than all of them.

use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::Hand;
use crate::columns;
use crate::table::Cell;

/// Whether a hand is solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvableRow {
    /// The cards.
    pub hand: Hand,
    /// The first solution that was found, which need not be the easiest.
    pub solution: Option<Expression>,
}

columns! {
    SolvableRow as row {
        "cards": Text => Cell::Formatted(&row.hand),
        "solvable": Bool => Cell::Bool(row.solution.is_some()),
        "solution": Text => Cell::text_or_empty(row.solution.as_ref()),
    }
}
