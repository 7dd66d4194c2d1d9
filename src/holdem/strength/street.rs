//! The flop, the turn and the river.

use super::error::StrengthError;
use crate::cards::CardSet;

/// How much of the board is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Street {
    /// Three cards.
    Flop,
    /// Four.
    Turn,
    /// All five.
    River,
}

impl Street {
    /// The street that has a board of this size.
    #[inline]
    pub fn of(board: CardSet) -> Result<Self, StrengthError> {
        match board.len() {
            3 => Ok(Self::Flop),
            4 => Ok(Self::Turn),
            5 => Ok(Self::River),
            cards => Err(StrengthError::Board(cards)),
        }
    }

    /// How many cards its board has.
    pub const fn board_size(self) -> usize {
        match self {
            Self::Flop => 3,
            Self::Turn => 4,
            Self::River => 5,
        }
    }
}
