//! One row of a table of strengths.

use crate::cards::{CardSet, spelled};
use crate::poker::Holding;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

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

impl Row for StrengthRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("board", ColumnType::Text),
        Column::new("deals", ColumnType::Count),
        Column::new("equity", ColumnType::Share).charted(),
        Column::new("equity_squared", ColumnType::Real).with_decimals(4),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let board: arrayvec::ArrayVec<_, 5> = self.board.iter().take(5).collect();
        sink.push_all([
            Cell::Cards(&spelled(&self.hand.cards())),
            Cell::Cards(&spelled(&board)),
            Cell::Integer(self.deals.into()),
            Cell::Real(self.equity),
            Cell::Real(self.equity_squared),
        ]);
        for &share in &self.bins {
            sink.push(Cell::Real(share));
        }
    }
}
