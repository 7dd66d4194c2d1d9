//! The orders of Omaha's starting hands, which percentages follow.

use std::ops::Range as Span;

use crate::cards::{CardSet, Suit};
use crate::poker::range::count_of_best;
use crate::poker::suit_classes::{class_size, descending, standard};
use crate::sweep::Lazy;

/// What makes one starting hand better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    /// Equity for high against one random hand: `15%`.
    HeadsUp,
    /// Against five: `15%6h`.
    SixHanded,
    /// The same in hi-lo.
    SixHandedHiLo,
}

impl Order {
    /// The place of a hand of four cards, from 0 for the best starting hand.
    pub(super) fn place_of(self, hand: CardSet) -> usize {
        self.table().places[&standard(hand)]
    }

    /// The places that are among the best `to` percent of hands, but not among the best `from` percent.
    pub(super) fn places_between(self, from: f64, to: f64) -> Span<usize> {
        let combos = &self.table().combos;
        count_of_best(from, combos)..count_of_best(to, combos)
    }

    fn table(self) -> &'static Table {
        macro_rules! order {
            ($name:literal) => {
                Lazy::new(|| Table::read(include_str!(concat!(env!("OUT_DIR"), "/", $name))))
            };
        }
        static HEADS_UP: Lazy<Table> = order!("omaha_heads_up");
        static SIX_HANDED: Lazy<Table> = order!("omaha_six_handed");
        static HI_LO: Lazy<Table> = order!("omaha_six_handed_hi_lo");
        match self {
            Self::HeadsUp => &HEADS_UP,
            Self::SixHanded => &SIX_HANDED,
            Self::SixHandedHiLo => &HI_LO,
        }
    }
}

#[derive(Default)]
struct Table {
    /// How many hands each starting hand has, best first.
    combos: Vec<usize>,
    /// The place of each starting hand, by its [`standard`] hand.
    places: foldhash::HashMap<CardSet, usize>,
}

impl Table {
    /// From the hands that the build script takes from `data/omaha-preflop.csv`, or from a table that
    /// `examples/hand_order.rs` wrote.
    fn read(best_first: &str) -> Self {
        let mut table = Self::default();
        for name in best_first.split(' ') {
            let hand: CardSet = name.parse().expect("the project wrote this table");
            table.places.insert(standard(hand), table.combos.len());
            table.combos.push(class_size(descending(Suit::ALL.map(|suit| hand.ranks_in(suit)))) as usize);
        }
        table
    }
}
