//! One hand on one board, ranked and described.

use super::evaluate::{five_that_play, low_of, strength};
use crate::cards::{Card, CardError, CardSet, run_together, spelled};
use crate::poker::{Low, Strength};
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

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

impl Row for RankedHand {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("board", ColumnType::Text),
        Column::new("rank", ColumnType::Label),
        Column::new("category", ColumnType::Text),
        Column::new("best_five", ColumnType::Text),
        Column::new("description", ColumnType::Text),
        Column::new("low", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Cards(&run_together(&self.hand)),
            Cell::Cards(&spelled(&self.board)),
            Cell::Integer(self.strength.rank().into()),
            Cell::Text(self.strength.category().name()),
            Cell::Cards(&spelled(&self.best_five)),
            Cell::Text(self.strength.description()),
            Cell::text_or_empty(self.low.as_ref()),
        ]);
    }
}
