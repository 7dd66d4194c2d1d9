//! Why hits cannot be counted, or classes cannot be read.

use super::class::{ClassSet, HandClass};
use crate::cards::{Card, CardSet};
use crate::sweep::Cancelled;

/// Why a range cannot be set against a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HitsError {
    /// The board has this many cards.
    #[error("a board has 3, 4 or 5 cards, not {0}")]
    BoardSize(usize),
    /// A card is in two places.
    #[error("{0} is both on the board and dead")]
    DeadOnBoard(Card),
    /// Single holdings were to be classed without a board.
    #[error("a holding has a class only on a board of 3, 4 or 5 cards")]
    NoBoard,
    /// All flops were asked for beside a board.
    #[error("the flop is already out, so there are no flops to list; leave out the board")]
    FlopIsOut,
    /// Every holding of the range has a card that is known to be elsewhere.
    #[error("every holding of the range has a card that is on the board or dead")]
    NoHoldingLeft,
    /// Too many cards are dead.
    #[error("the dead cards leave too few for a holding and a flop")]
    NoFlopLeft,
    /// The work was stopped.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Why some text is not a list of classes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClassError {
    /// No class has this name.
    #[error("'{0}' is not a class; list some of these, with commas: {all}", all = ClassSet::from_iter(HandClass::ALL))]
    Unknown(String),
    /// A `+` follows this draw.
    #[error("+ adds the better made hands, but {0} is a draw; name each draw")]
    BetterDraw(HandClass),
    /// The list is empty.
    #[error("no class is named; try 'top pair+,flush draw'")]
    Empty,
}

/// The cards of `board` and `dead`, which must differ.
pub(super) fn known_cards(board: CardSet, dead: CardSet) -> Result<CardSet, HitsError> {
    match (board & dead).highest() {
        Some(card) => Err(HitsError::DeadOnBoard(card)),
        None => Ok(board | dead),
    }
}
