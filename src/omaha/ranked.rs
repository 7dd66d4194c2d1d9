//! One hand on one board, ranked and described.

use super::evaluate::{five_that_play, low_of, strength};
use crate::cards::{Card, CardError, CardSet, run_together, spelled};
use crate::columns;
use crate::poker::{Low, Strength};
use crate::table::Cell;

/// A hand and a board, with what they make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedHand {
    /// The four to six cards of the hand, in the order that they were given.
    pub hand: Vec<Card>,
    /// The three to five of the board, likewise.
    pub board: Vec<Card>,
    /// How good they are.
    pub strength: Strength,
    /// The cards that play, in the order that a dealer reads them.
    pub best_five: [Card; 5],
    /// Their best low, if they have one.
    pub low: Option<Low>,
}

impl RankedHand {
    /// Ranks `hand` on `board`.
    pub fn new(hand: Vec<Card>, board: Vec<Card>) -> Result<Self, CardError> {
        let strength = strength(&hand, &board)?;
        let (held, on_board) = (CardSet::of(&hand)?, CardSet::of(&board)?);
        Ok(Self {
            hand,
            board,
            strength,
            best_five: five_that_play(held, on_board, strength),
            low: low_of(held, on_board),
        })
    }
}

columns! {
    RankedHand as row {
        "hand": Text => Cell::Cards(&run_together(&row.hand)),
        "board": Text => Cell::Cards(&spelled(&row.board)),
        "rank": Label => Cell::whole(row.strength.rank()),
        "category": Text => Cell::Text(row.strength.category().name()),
        "best_five": Text => Cell::Cards(&spelled(&row.best_five)),
        "description": Text => Cell::Text(row.strength.description()),
        "low": Text => Cell::text_or_empty(row.low.as_ref()),
    }
}
