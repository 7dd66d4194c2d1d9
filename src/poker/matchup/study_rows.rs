//! The rows of one player's equity, broken down.

use std::fmt::Display;

use crate::cards::{Card, CardSet};
use crate::columns;
use crate::poker::equity::{Count, Equity};
use crate::table::Cell;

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

columns! {
    impl[Hand: Display] HandEquity<Hand> as row {
        let hand = row.hand.to_string();
        // The `s` of `AKs` is no suit.
        let is_holding = hand.len() == "AsKs".len();
        "hand": Text => if is_holding { Cell::Cards(&hand) } else { Cell::Text(&hand) },
        "combos": Count => Count::Weighted(row.combos).cell(),
        "equity": Share.charted() => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
    }
}

columns! {
    CardEquity as row {
        "card": Text => Cell::Cards(&row.card.to_string()),
        "equity": Share.charted() => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
    }
}

columns! {
    FlopEquity as row {
        "flop": Text => Cell::Cards(&row.flop.to_string()),
        "flops": Count => Cell::whole(row.flops),
        "equity": Share.charted() => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
    }
}
