//! Why there is no row or table to give.

use crate::cards::CardError;

pub(super) const MOST_BINS: usize = 1_000;

/// Why there is no row or table to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrengthError {
    /// A card that is both in the holding and on the board.
    #[error(transparent)]
    Cards(#[from] CardError),
    /// A board of this many cards, which is no flop, turn or river.
    #[error("a board has 3 to 5 cards, not {0}")]
    Board(usize),
    /// Too many bins.
    #[error("there can be up to 1,000 bins, not {0}")]
    Bins(usize),
}
