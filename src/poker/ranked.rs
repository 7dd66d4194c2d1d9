//! One hand, ranked and described.

use super::best_five::best_five;
use super::ranking::Ranking;
use super::strength::Strength;
use crate::cards::{Card, CardError, CardSet, spelled};
use crate::columns;
use crate::table::Cell;

/// Five to seven cards, with what they make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RankedHand {
    /// The cards, in the order that they were given.
    pub cards: Vec<Card>,
    /// How good they are.
    pub strength: Strength,
    /// The cards that play, in the order that a dealer reads them.
    pub best_five: [Card; 5],
}

impl RankedHand {
    pub(crate) fn in_ranking(ranking: Ranking, hand: Vec<Card>, board: &[Card]) -> Result<Self, CardError> {
        let mut cards = hand;
        // A whole hand may already take in the board, as in this program's own output.
        if cards.len() < 5 || !board.iter().all(|card| cards.contains(card)) {
            cards.extend(board);
        }
        let set = cards.iter().copied().collect();
        ranking.check_in_deck(set)?;
        let strength = Strength::in_ranking(&cards, ranking)?;
        Ok(Self { cards, strength, best_five: best_five(set, strength, CardSet::EMPTY) })
    }
}

columns! {
    RankedHand as row {
        "cards": Text => Cell::Cards(&spelled(&row.cards)),
        "rank": Label => Cell::whole(row.strength.rank()),
        "category": Text => Cell::Text(row.strength.category().name()),
        "best_five": Text => Cell::Cards(&spelled(&row.best_five)),
        "description": Text => Cell::Text(row.strength.description()),
    }
}
