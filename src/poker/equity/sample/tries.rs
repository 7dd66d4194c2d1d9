//! Some tries at a deal, side by side.

use crate::cards::CardSet;
use crate::poker::equity::batch::ByDeal;
use crate::poker::places::Places;

pub(super) struct Tries {
    pub(super) count: usize,
    /// About how long they have taken one core so far.
    pub(super) nanoseconds: f64,
    pub(super) without_clash: Places,
    pub(super) used: ByDeal<CardSet>,
}

impl Tries {
    /// Gives each try that has had no clash the sets of cards that `cards_for` has for its place.
    #[inline]
    pub(super) fn add<const SETS: usize>(&mut self, mut cards_for: impl FnMut(usize) -> [CardSet; SETS]) {
        let mut without_clash = Places::default();
        for place in self.without_clash {
            let (mut used, mut twice) = (self.used[place], CardSet::EMPTY);
            for cards in cards_for(place) {
                twice = twice | (used & cards);
                used = used | cards;
            }
            self.used[place] = used;
            without_clash.add_if(place, twice.is_empty());
        }
        self.without_clash = without_clash;
    }
}
