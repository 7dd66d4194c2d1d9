//! The rows of one player's equity, broken down.

use std::fmt::Display;

use crate::cards::{Card, CardSet};
use crate::poker::equity::{Count, Equity};
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// A player's result when they have one holding, or one starting hand.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HandEquity<Hand> {
    /// The holding or starting hand.
    pub hand: Hand,
    /// The sum of the weights of its holdings that can be dealt.
    pub combos: f64,
    /// The result with that in place of the range. A starting hand's holdings keep their weights.
    pub result: Equity,
}

/// A player's result when one card comes next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CardEquity {
    /// The card.
    pub card: Card,
    /// The result with it on the board.
    pub result: Equity,
}

/// A player's result on one flop.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FlopEquity {
    /// The flop.
    pub flop: CardSet,
    /// How many flops it stands for: those that differ only in the names of their suits, where those do not matter.
    pub flops: u32,
    /// The result on one of them.
    pub result: Equity,
}

const EQUITY: Column = Column::new("equity", ColumnType::Share).charted();
const WINS: Column = Column::new("wins", ColumnType::Count);
const TIES: Column = Column::new("ties", ColumnType::Count);
const LOSSES: Column = Column::new("losses", ColumnType::Count);

fn write_result(result: &Equity, sink: &mut impl CellSink) {
    sink.push(Cell::Real(result.equity));
    sink.push_all([result.wins, result.ties, result.losses].map(Count::cell));
}

impl<Hand: Display> Row for HandEquity<Hand> {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("combos", ColumnType::Count),
        EQUITY,
        WINS,
        TIES,
        LOSSES,
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let hand = self.hand.to_string();
        // The `s` of `AKs` is no suit.
        let is_holding = hand.len() == "AsKs".len();
        sink.push(if is_holding { Cell::Cards(&hand) } else { Cell::Text(&hand) });
        sink.push(Count::Weighted(self.combos).cell());
        write_result(&self.result, sink);
    }
}

impl Row for CardEquity {
    const COLUMNS: &'static [Column] = &[Column::new("card", ColumnType::Text), EQUITY, WINS, TIES, LOSSES];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Cards(&self.card.to_string()));
        write_result(&self.result, sink);
    }
}

impl Row for FlopEquity {
    const COLUMNS: &'static [Column] = &[
        Column::new("flop", ColumnType::Text),
        Column::new("flops", ColumnType::Count),
        EQUITY,
        WINS,
        TIES,
        LOSSES,
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([Cell::Cards(&self.flop.to_string()), Cell::Integer(self.flops.into())]);
        write_result(&self.result, sink);
    }
}
