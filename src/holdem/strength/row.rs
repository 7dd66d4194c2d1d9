//! One row of a table of strengths.

use arrayvec::ArrayVec;

use crate::cards::{CardSet, spelled};
use crate::columns;
use crate::poker::Holding;
use crate::table::Cell;

/// How one holding on one board fares against a random hand.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StrengthRow {
    /// The holding.
    pub hand: Holding,
    /// The board.
    pub board: CardSet,
    /// How many deals of a holding and a board the row stands for.
    pub deals: u32,
    /// The mean of its equity on the river, over all ways to finish the board.
    pub equity: f64,
    /// The mean of the square of that equity.
    pub equity_squared: f64,
    /// The share of those ways whose equity lies in each of some equal spans from 0 to 1.
    pub bins: Vec<f64>,
}

columns! {
    StrengthRow as row {
        let board = ArrayVec::<_, 5>::from_iter(row.board.iter().take(5));
        "hand": Text => Cell::Cards(&spelled(&row.hand.cards())),
        "board": Text => Cell::Cards(&spelled(&board)),
        "deals": Count => Cell::whole(row.deals),
        "equity": Share.charted() => Cell::Real(row.equity),
        "equity_squared": Real.with_decimals(4) => Cell::Real(row.equity_squared),
    }
    optional(bins: usize = row.bins.len()) {
        [for bin in 0..bins] {
            (format!("bin_{}", bin + 1)): Share => Cell::Real(row.bins[bin]),
        }
    }
}
