//! The order of four-card starting hands that percentages follow.

use std::ops::Range as Span;
use std::sync::LazyLock;

use crate::cards::CardSet;
use crate::omaha::preflop::stored_preflop;
use crate::poker::range::count_of_best;
use crate::poker::suit_classes::standard;

struct Order {
    /// How many hands each starting hand has, best first.
    combos: Vec<usize>,
    /// The place of each starting hand, by its [`standard`] hand.
    places: foldhash::HashMap<CardSet, usize>,
}

static ORDER: LazyLock<Order> = LazyLock::new(|| {
    let mut order = Order { combos: Vec::new(), places: foldhash::HashMap::default() };
    for row in stored_preflop() {
        order.places.insert(standard(row.hand), order.combos.len());
        order.combos.push(row.combos as usize);
    }
    order
});

/// The place of a hand of four cards, from 0 for the best starting hand.
pub(super) fn place_of(hand: CardSet) -> usize {
    ORDER.places[&standard(hand)]
}

/// The places that are among the best `to` percent of hands, but not among the best `from` percent.
pub(super) fn places_between(from: f64, to: f64) -> Span<usize> {
    count_of_best(from, &ORDER.combos)..count_of_best(to, &ORDER.combos)
}
