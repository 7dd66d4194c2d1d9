//! What both methods of dealing start from: which players have a range, which cards those clash over most, and
//! a way to pick a hand by its weight.

use std::hint::select_unpredictable;

use crate::cards::{Card, CardSet};
use crate::poker::equity::deal::Deal;
use crate::poker::equity::judge::Batch;
use crate::sweep::Random;

pub(super) struct Seats {
    /// The hand of each player who has just one, and nothing for the others.
    pub(super) known: Vec<CardSet>,
    pub(super) with_range: Vec<usize>,
    pub(super) with_any_hand: Vec<usize>,
}

impl Seats {
    pub(super) fn of(deal: &Deal) -> Self {
        let known = vec![CardSet::EMPTY; deal.players.len()];
        let mut seats = Self { known, with_range: Vec::new(), with_any_hand: Vec::new() };
        for (seat, player) in deal.players.iter().enumerate() {
            if let Some(hand) = player.only_hand() {
                seats.known[seat] = hand.cards;
            } else if deal.may_hold_anything(player) {
                seats.with_any_hand.push(seat);
            } else {
                seats.with_range.push(seat);
            }
        }
        seats
    }
}

/// A method of giving hands to the players who have a range.
pub(super) trait RangeDealer: Sync {
    /// Makes 1 to 64 independent `tries`, and adds those without a clash to `batch` while it has room.
    /// Returns about how many nanoseconds that takes one core.
    fn try_to_deal(&self, tries: usize, random: &mut Random, batch: &mut Batch) -> f64;
}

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

pub(super) struct Picker {
    count: usize,
    /// Empty if all weights are equal.
    aliases: Vec<Alias>,
}

impl Picker {
    /// There is at least one weight, and all are above 0.
    pub(super) fn new(weights: &[f64]) -> Self {
        let count = weights.len();
        if weights.iter().all(|&weight| weight == weights[0]) {
            return Self { count, aliases: Vec::new() };
        }
        let mean = weights.iter().sum::<f64>() / count as f64;
        let mut left = Vec::from_iter(weights.iter().map(|weight| weight / mean));
        let (mut light, mut heavy): (Vec<_>, Vec<_>) = (0..count).partition(|&place| left[place] < 1.0);
        let mut aliases = Vec::from_iter((0..count).map(|place| Alias { chance_to_keep: 1.0, place }));
        // Each light place is topped up to the mean from a heavy one, which may then be light itself.
        while let (Some(place), Some(&donor)) = (light.pop(), heavy.last()) {
            aliases[place] = Alias { chance_to_keep: left[place], place: donor };
            left[donor] -= 1.0 - left[place];
            if left[donor] < 1.0 {
                light.extend(heavy.pop());
            }
        }
        Self { count, aliases }
    }

    pub(super) fn is_weighted(&self) -> bool {
        !self.aliases.is_empty()
    }

    #[inline(always)]
    pub(super) fn pick(&self, random: &mut Random) -> usize {
        let place = random.below(self.count);
        match self.aliases.get(place) {
            None => place,
            Some(alias) => select_unpredictable(random.fraction() < alias.chance_to_keep, place, alias.place),
        }
    }
}

/// A place is drawn evenly, and then either kept or exchanged for its alias.
#[derive(Clone, Copy)]
struct Alias {
    chance_to_keep: f64,
    place: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_has_the_chance_of_its_weight() {
        let mut random = Random::new(3);
        for count in 2..200 {
            let weights = Vec::from_iter((0..count).map(|_| 1e-12f64.powf(random.fraction().powi(3))));
            let mut chances = vec![0.0; count];
            for (place, alias) in Picker::new(&weights).aliases.iter().enumerate() {
                chances[place] += alias.chance_to_keep / count as f64;
                chances[alias.place] += (1.0 - alias.chance_to_keep) / count as f64;
            }
            let total: f64 = weights.iter().sum();
            for (chance, weight) in chances.iter().zip(&weights) {
                assert!((chance * total / weight - 1.0).abs() < 1e-9);
            }
        }
    }
}
