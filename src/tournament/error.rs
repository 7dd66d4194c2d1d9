//! What can be wrong with a tournament's amounts.

use super::icm::MOST_PLAYERS;
use super::table::{MOST_SEATS, Position};
use crate::sweep::Cancelled;
use crate::table::grouped;

/// Between these, no sum or share of amounts overflows or loses its digits.
const SMALLEST_AMOUNT: f64 = 1e-6;
const LARGEST_AMOUNT: f64 = 1e15;

/// Why some stacks and prizes make no tournament.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TournamentError {
    /// An amount that cannot be.
    #[error("{what} is {amount}, but {}", advice_on(*.amount))]
    #[non_exhaustive]
    Amount {
        /// Which it is, as in "the stack of player 2".
        what: String,
        /// What sort it is.
        kind: AmountKind,
        /// Its value.
        amount: f64,
    },
    /// There are no stacks, or too many.
    #[error("there are {} stacks, but a field has 1 to {}", grouped(.0), grouped(MOST_PLAYERS))]
    Players(usize),
    /// There are no prizes, or all are 0.
    #[error("there is no prize above 0")]
    NoPrize,
    /// Some prize could not be won by anybody.
    #[error("there are more prizes ({prizes}) than players ({players}); leave out those that have been paid")]
    #[non_exhaustive]
    TooManyPrizes {
        /// How many prizes there are.
        prizes: usize,
        /// How many players.
        players: usize,
    },
    /// No hand can change what anybody wins.
    #[error("every player gets the same prize, so there is nothing to decide")]
    SamePrizes,
    /// A table has too few stacks, or too many.
    #[error("a table has 2 to {MOST_SEATS} stacks, not {0}")]
    Seats(usize),
    /// The small blind is larger than the big one.
    #[error("the small blind, {0}, is above the big blind, {1}")]
    Blinds(f64, f64),
    /// A player is all-in before the hand begins.
    #[error(
        "the stack of seat {seat} ({position}) is {stack}, but must be more than the {posts} that it posts"
    )]
    #[non_exhaustive]
    CannotPost {
        /// The seat, from 1.
        seat: usize,
        /// Its position.
        position: Position,
        /// Its chips.
        stack: f64,
        /// Its blind and antes.
        posts: f64,
    },
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What an amount stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum AmountKind {
    Stack,
    /// A stack at another table.
    OtherStack,
    Prize,
    Blind,
    Ante,
    BigBlindAnte,
}

fn advice_on(amount: f64) -> &'static str {
    match amount {
        ..0.0 => "cannot be negative",
        0.0 => "must be above 0",
        _ => "must be from 0.000001 to 10^15",
    }
}

/// Refuses an `amount` that is not above 0. `what` names it.
pub(super) fn check_amount(
    amount: f64,
    kind: AmountKind,
    what: impl FnOnce() -> String,
) -> Result<(), TournamentError> {
    if (SMALLEST_AMOUNT..=LARGEST_AMOUNT).contains(&amount) {
        return Ok(());
    }
    Err(TournamentError::Amount { what: what(), kind, amount })
}

pub(super) fn check_amount_or_zero(
    amount: f64,
    kind: AmountKind,
    what: impl FnOnce() -> String,
) -> Result<(), TournamentError> {
    if amount == 0.0 { Ok(()) } else { check_amount(amount, kind, what) }
}
