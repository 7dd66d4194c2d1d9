//! One hand, ranked and described, with the five cards that play.

use super::ranking::Ranking;
use super::strength::Strength;
use crate::cards::{Card, CardError, CardSet, Suit, spelled};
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

/// The five of `cards` that give them their `strength`, taken from `preferred` where there is a choice.
pub(crate) fn best_five(cards: CardSet, strength: Strength, preferred: CardSet) -> [Card; 5] {
    let mut unused = cards;
    if strength.category().is_flush() {
        let suits = Suit::ALL.into_iter().map(|suit| cards.of_suit(suit));
        unused = suits.max_by_key(|suited| suited.len()).unwrap_or(cards);
    }
    let ranks = strength.ranks();
    let mut five = [Card::new(ranks[0], Suit::Spades); 5];
    for (card, rank) in five.iter_mut().zip(ranks) {
        let of_rank = unused.of_rank(rank);
        let choice = if of_rank.overlaps(preferred) { of_rank & preferred } else { of_rank };
        *card = Card::new(rank, choice.highest_suit());
        unused = unused - (*card).into();
    }
    // Taking the preferred cards first may have put equal ranks out of the order of suits.
    if !preferred.is_empty() {
        for equal in five.chunk_by_mut(|a, b| a.rank() == b.rank()) {
            equal.sort_unstable_by(|a, b| b.cmp(a));
        }
    }
    five
}
