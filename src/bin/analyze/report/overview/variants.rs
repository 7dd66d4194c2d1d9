//! The overview's section on Omaha and short deck.

use cardsweep::cards::Suit;
use cardsweep::omaha::PreflopRow;
use cardsweep::poker::{Category, CategoryCounts};

use super::numbers::{chance, filters};
use crate::output::percent;

/// Of Omaha's best starting hands, and again of its worst.
const HANDS_SHOWN: usize = 10;

#[derive(askama::Template)]
#[template(path = "overview/variants.html")]
pub struct Variants<'a> {
    pub holdem: CategoryCounts,
    pub omaha: CategoryCounts,
    pub short_deck: CategoryCounts,
    /// Best first.
    pub omaha_hands: &'a [PreflopRow],
}

/// Some of Omaha's starting hands, in order.
struct HandList<'a> {
    title: &'static str,
    first_place: usize,
    rows: &'a [PreflopRow],
}

impl Variants<'_> {
    fn games(&self) -> [(&'static str, &CategoryCounts); 3] {
        [("Hold'em", &self.holdem), ("Omaha", &self.omaha), ("Short deck", &self.short_deck)]
    }

    fn best_and_worst(&self) -> [HandList<'_>; 2] {
        let above_worst = self.omaha_hands.len() - HANDS_SHOWN;
        [
            HandList { title: "The best", first_place: 1, rows: &self.omaha_hands[..HANDS_SHOWN] },
            HandList {
                title: "The worst",
                first_place: above_worst + 1,
                rows: &self.omaha_hands[above_worst..],
            },
        ]
    }
}

fn is_red(suit: Suit) -> bool {
    matches!(suit, Suit::Hearts | Suit::Diamonds)
}
