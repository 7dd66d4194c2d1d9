//! Which cards the ranges clash over most.

use crate::cards::{Card, CardSet};
use crate::poker::equity::deal::Deal;

/// The most contested cards, each with a bit of a mask.
pub(super) struct Contested {
    cards: CardSet,
    /// By [`Card::number`].
    bits: [u16; 52],
}

impl Contested {
    pub(super) const MOST: usize = u16::BITS as usize;

    /// The `count` undealt cards over which most pairs of the players in `seats` are expected to clash.
    pub(super) fn new(deal: &Deal, seats: &[usize], count: usize) -> Self {
        // For each card, how many of the players so far are expected to hold it, and how many pairs of them.
        let (mut holders, mut clashes) = ([0.0; 52], [0.0; 52]);
        for &seat in seats {
            let combos = &deal.players[seat].combos;
            let total: f64 = combos.iter().map(|combo| combo.weight).sum();
            let mut chances = [0.0; 52];
            for combo in combos {
                for card in combo.cards.iter() {
                    chances[usize::from(card.number())] += combo.weight / total;
                }
            }
            for ((holders, clashes), chance) in holders.iter_mut().zip(&mut clashes).zip(chances) {
                *clashes += chance * *holders;
                *holders += chance;
            }
        }
        let mut cards = Vec::from_iter(deal.undealt().iter());
        let clashes_over = |card: &Card| -> f64 { clashes[usize::from(card.number())] };
        cards.sort_by(|a, b| clashes_over(b).total_cmp(&clashes_over(a)));
        cards.truncate(count);

        let mut bits = [0; 52];
        for (place, card) in cards.iter().enumerate() {
            bits[usize::from(card.number())] = 1 << place;
        }
        Self { cards: cards.into_iter().collect(), bits }
    }

    /// How many masks there are.
    pub(super) fn masks(&self) -> usize {
        1 << self.cards.len()
    }

    /// The mask of the contested ones among `cards`.
    pub(super) fn among(&self, cards: CardSet) -> u16 {
        (cards & self.cards).iter().map(|card| self.bits[usize::from(card.number())]).sum()
    }
}
