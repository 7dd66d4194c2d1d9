//! Dealing ranges that nearly always clash.
//!
//! Most clashes are over a few *contested* cards, such as the aces and kings. For each player and each set
//! of those that may be gone, a table holds the weight of all the ways in which the later players can go on
//! without a clash over them. Drawn in proportion to that, hands never clash over a contested card, and each
//! deal keeps its chance. Only a clash over some other card still ends a try.

use super::seats::{Contested, Picker, RangeDealer, Seats};
use crate::cards::CardSet;
use crate::poker::equity::deal::{Combo, Deal};
use crate::poker::equity::judge::Batch;
use crate::poker::index_set::BATCH_SIZE;
use crate::sweep::{Random, binomial};

// What each step costs one core, in nanoseconds.
const SORTING_A_HAND: f64 = 60.0;
const DRAWING_A_HAND: f64 = 25.0;
const PASSING_A_CLASS: f64 = 1.5;
const PASSING_A_CLASS_BEYOND_THE_CACHE: f64 = 4.0;

const MOST_CACHED_WAYS: usize = 1 << 12;

/// Some of the contested cards, with a bit for each.
type Mask = usize;

pub(super) struct CrowdedRanges {
    surely_held: CardSet,
    players: Vec<RangeByClass>,
    /// For each player, and each set of contested cards that is gone, the weight of the ways to deal to
    /// that player and the later ones. The last list is for nobody.
    ways: Vec<Vec<f64>>,
}

impl CrowdedRanges {
    /// Every one of the ranges is listed.
    pub(super) fn new(deal: &Deal, seats: &Seats, contested_cards: usize) -> Self {
        let contested = Contested::new(deal, &seats.with_range, contested_cards);
        let players = Vec::from_iter(
            seats
                .with_range
                .iter()
                .map(|&seat| RangeByClass::new(seat, &deal.players[seat].combos, &contested)),
        );
        let mut ways = vec![vec![1.0; contested.masks()]; players.len() + 1];
        for (place, player) in players.iter().enumerate().rev() {
            let mut own_ways = vec![0.0; contested.masks()];
            for (gone, own_ways) in own_ways.iter_mut().enumerate() {
                if gone.count_ones() as usize <= place * deal.hand_size {
                    *own_ways =
                        player.weights_by_class.iter().map(|class| class.ways(gone, &ways[place + 1])).sum();
                }
            }
            ways[place] = own_ways;
        }
        Self { surely_held: deal.surely_held(), players, ways }
    }

    /// About how long [`Self::new`] takes one core. Each contested card doubles the table of ways.
    pub(super) fn nanoseconds_to_set_up(deal: &Deal, seats: &Seats, contested_cards: usize) -> f64 {
        let most_classes: u128 = (0..=deal.hand_size).map(|held| binomial(contested_cards, held)).sum();
        let mut nanoseconds = 0.0;
        for &seat in &seats.with_range {
            let hands = deal.players[seat].combos.len() as f64;
            let steps = hands.min(most_classes as f64) * f64::from(1 << contested_cards);
            nanoseconds += hands * SORTING_A_HAND + steps * PASSING_A_CLASS;
        }
        nanoseconds
    }

    /// One try, as the next deal of `batch`. It gives the cards that it used, unless two clash.
    fn try_once(&self, random: &mut Random, batch: &mut Batch, nanoseconds: &mut f64) -> Option<CardSet> {
        let is_cached = self.ways[0].len() <= MOST_CACHED_WAYS;
        let per_class = if is_cached { PASSING_A_CLASS } else { PASSING_A_CLASS_BEYOND_THE_CACHE };
        let mut used = self.surely_held;
        let mut gone: Mask = 0;
        for (place, player) in self.players.iter().enumerate() {
            *nanoseconds += DRAWING_A_HAND;
            let number =
                player.class_at(random.fraction() * self.ways[place][gone], gone, &self.ways[place + 1])?;
            *nanoseconds += per_class * number as f64;
            let class = &player.classes[number];
            let hand = class.hands[class.picker.pick(random)];
            if hand.overlaps(used) {
                return None;
            }
            batch.hands[player.seat][batch.deals] = hand;
            used = used | hand;
            gone |= player.weights_by_class[number].cards;
        }
        Some(used)
    }
}

impl RangeDealer for CrowdedRanges {
    fn try_to_deal(&self, tries: usize, random: &mut Random, batch: &mut Batch) -> f64 {
        let mut nanoseconds = 0.0;
        for _ in 0..tries.min(BATCH_SIZE - batch.deals) {
            if let Some(used) = self.try_once(random, batch, &mut nanoseconds) {
                batch.used[batch.deals] = used;
                batch.deals += 1;
            }
        }
        nanoseconds
    }
}

struct RangeByClass {
    seat: usize,
    classes: Vec<Class>,
    /// One for each class.
    weights_by_class: Vec<ClassWeight>,
}

impl RangeByClass {
    fn new(seat: usize, combos: &[Combo], contested: &Contested) -> Self {
        let mut by_cards = vec![Vec::new(); contested.masks()];
        for combo in combos {
            by_cards[usize::from(contested.among(combo.cards))].push(*combo);
        }
        let mut player = Self { seat, classes: Vec::new(), weights_by_class: Vec::new() };
        for (cards, combos) in by_cards.iter().enumerate().filter(|(_, combos)| !combos.is_empty()) {
            let weights = Vec::from_iter(combos.iter().map(|combo| combo.weight));
            let hands = combos.iter().map(|combo| combo.cards).collect();
            player.classes.push(Class { hands, picker: Picker::new(&weights) });
            player.weights_by_class.push(ClassWeight { cards, weight: weights.iter().sum() });
        }
        player
    }

    /// The class at which the running total of ways passes `point`; none only by rounding.
    #[inline]
    fn class_at(&self, point: f64, gone: Mask, later_ways: &[f64]) -> Option<usize> {
        let mut total = 0.0;
        self.weights_by_class.iter().position(|class| {
            total += class.ways(gone, later_ways);
            total > point
        })
    }
}

/// The hands of one player that have the same contested cards.
struct Class {
    hands: Vec<CardSet>,
    picker: Picker,
}

/// A [`Class`]'s contested cards and its weight, apart from its hands so that a list of these is quick to scan.
#[derive(Clone, Copy)]
struct ClassWeight {
    cards: Mask,
    weight: f64,
}

impl ClassWeight {
    /// Its weight, times that of the ways to go on after it.
    #[inline]
    fn ways(self, gone: Mask, later_ways: &[f64]) -> f64 {
        f64::from(u8::from(self.cards & gone == 0)) * self.weight * later_ways[gone | self.cards]
    }
}
