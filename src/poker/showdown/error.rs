//! Why a deal cannot be settled.

use crate::cards::CardError;
use crate::poker::pots::PotError;

/// Why a deal cannot be settled.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShowdownError {
    /// A card that occurs twice, or is not in the deck.
    #[error(transparent)]
    Cards(#[from] CardError),
    /// Too few or too many players.
    #[error("a showdown has 2 to 23 players, not {0}")]
    Players(usize),
    /// A board of the wrong size.
    #[error("a board has 3 to 5 cards, given together as in 'As Ad 8c', not {0}")]
    Board(usize),
    /// A player, counted from 1, who does not hold two cards beside a board; and how many.
    #[error("with a board each player holds two cards, but player {0} has {1}")]
    Holding(usize, usize),
    /// A player, counted from 1, who holds no whole hand although there is no board; and how many cards.
    #[error("without a board each player needs 5 to 7 cards, but player {0} has {1}")]
    WholeHand(usize, usize),
    /// A deal of Omaha without a board.
    #[error("Omaha needs a board of 3 to 5 cards, since three of them play")]
    NoBoard,
    /// An Omaha hand of another size than the game's.
    #[error("each player holds {expected} cards in this deal, but player {player} has {found}")]
    #[non_exhaustive]
    HandSize {
        /// Whose it is, from 1.
        player: usize,
        /// How many cards it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// Chips that do not fit the players.
    #[error(transparent)]
    Pots(#[from] PotError),
}
