//! Why a data set cannot be drawn.

use super::options::HoldOut;
use crate::arithmetic::hand::HandSize;
use crate::sweep::Cancelled;
use crate::table::grouped;

/// Why a data set cannot be drawn. The messages name the program's options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DatasetError {
    /// The rows would not fit in memory, or would take one core more than a day to grade.
    #[error("--count asks for {}, but with these --cards a data set has at most {} rows", grouped(.wanted), grouped(.limit))]
    #[non_exhaustive]
    TooManyRows {
        /// How many were asked for.
        wanted: usize,
        /// How many may be.
        limit: usize,
    },
    /// The game has fewer puzzles of one size than were asked for.
    #[error(
        "--count asks for {} {} puzzles of {size} numbers, but there are only {}; ask for fewer, or for other --values or --targets",
        grouped(.wanted), kind(*.solvable), grouped(.existing)
    )]
    #[non_exhaustive]
    TooFewExist {
        /// The size of their hands.
        size: HandSize,
        /// Whether they were to be solvable.
        solvable: bool,
        /// How many were asked for.
        wanted: usize,
        /// How many there are.
        existing: u64,
    },
    /// The game is too large to go through, and random tries found too few puzzles of one size.
    #[error(
        "--count asks for {} {} puzzles of {size} numbers, but only {} were found in {} tries; ask for fewer, or for other --values or --targets",
        grouped(.wanted), kind(*.solvable), grouped(.found), grouped(.tries)
    )]
    #[non_exhaustive]
    TooFewFound {
        /// The size of their hands.
        size: HandSize,
        /// Whether they were to be solvable.
        solvable: bool,
        /// How many were asked for.
        wanted: usize,
        /// How many were found.
        found: usize,
        /// How many tries were made.
        tries: u64,
    },
    /// All the puzzles share what is held out, so they cannot be split.
    #[error(
        "--test cannot split puzzles that all have the same {hold_out}; ask for more, or change --hold-out"
    )]
    #[non_exhaustive]
    NothingToHoldOut {
        /// What they share.
        hold_out: HoldOut,
    },
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

const fn kind(solvable: bool) -> &'static str {
    if solvable { "solvable" } else { "unsolvable" }
}
