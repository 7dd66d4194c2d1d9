//! The few *contested* cards, such as the aces and kings, over which most hands of some ranges clash.

use crate::cards::{Card, CardSet};
use crate::poker::equity::deal::Deal;

/// Some of the contested cards, with a bit for each.
pub(super) type Mask = u32;

/// The most contested cards, each with a bit of a mask.
pub(super) struct Contested {
    cards: CardSet,
    /// By the card's bit in a set.
    bits: [Mask; 64],
}

impl Contested {
    /// The `count` undealt cards over which most pairs of the players in `seats` are expected to clash.
    pub(super) fn new(deal: &Deal, seats: &[usize], count: usize) -> Self {
        let mut contested = Self { cards: CardSet::EMPTY, bits: [0; 64] };
        if count == 0 {
            return contested;
        }
        // For each card, how many of the players so far are expected to hold it, and how many pairs of them.
        let (mut holders, mut clashes) = ([0.0; 64], [0.0; 64]);
        for &seat in seats {
            let combos = &deal.players[seat].combos;
            let total: f64 = combos.iter().map(|combo| combo.weight).sum();
            let mut chances = [0.0; 64];
            for combo in combos {
                for bit in combo.cards.bit_numbers() {
                    chances[bit] += combo.weight / total;
                }
            }
            for ((holders, clashes), chance) in holders.iter_mut().zip(&mut clashes).zip(chances) {
                *clashes += chance * *holders;
                *holders += chance;
            }
        }
        let mut cards = Vec::from_iter(deal.undealt().iter());
        let clashes_over = |card: &Card| -> f64 { clashes[card.bit_number()] };
        cards.sort_by(|a, b| clashes_over(b).total_cmp(&clashes_over(a)));
        for (place, &card) in cards.iter().take(count).enumerate() {
            contested.cards = contested.cards | card.into();
            contested.bits[card.bit_number()] = 1 << place;
        }
        contested
    }

    /// How many masks there are.
    pub(super) fn masks(&self) -> usize {
        1 << self.cards.len()
    }

    /// The mask of the contested ones among `cards`.
    pub(super) fn among(&self, cards: CardSet) -> Mask {
        (cards & self.cards).bit_numbers().map(|bit| self.bits[bit]).sum()
    }
}
