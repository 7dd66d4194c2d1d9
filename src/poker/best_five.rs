//! Picking out the five cards that play.

use super::strength::Strength;
use crate::cards::{Card, CardSet, Suit};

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
