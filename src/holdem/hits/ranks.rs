//! Pairs and straights, which depend on ranks alone. A mask has one bit for each rank.

use crate::cards::{CardSet, Rank};

const WHEEL: u16 = 0b1_0000_0000_1111;

/// The masks of the ten straights, highest first.
const STRAIGHTS: [u16; 10] = {
    let mut straights = [WHEEL; 10];
    let mut place = 0;
    while place < 9 {
        straights[place] = 0b11111 << (8 - place);
        place += 1;
    }
    straights
};

#[inline]
pub(super) const fn mask_of(rank: Rank) -> u16 {
    1 << rank as u32
}

/// The masks of the ranks that occur at least so often among some cards.
#[derive(Clone, Copy, Default)]
pub(super) struct RankCounts {
    pub(super) once: u16,
    pub(super) twice: u16,
    thrice: u16,
    pub(super) four_times: u16,
}

impl RankCounts {
    pub(super) fn of(cards: CardSet) -> Self {
        cards.iter().fold(Self::default(), |counts, card| counts.with(card.rank()))
    }

    #[inline]
    pub(super) fn with(self, rank: Rank) -> Self {
        let mask = mask_of(rank);
        Self {
            once: self.once | mask,
            twice: self.twice | self.once & mask,
            thrice: self.thrice | self.twice & mask,
            four_times: self.four_times | self.thrice & mask,
        }
    }

    /// Whether they make a straight, a full house or four of a kind.
    #[inline]
    pub(super) fn make_straight_or_better(self) -> bool {
        let is_full_house = self.thrice != 0 && !self.twice.is_power_of_two();
        is_full_house || self.four_times != 0 || STRAIGHTS.iter().any(|straight| straight & !self.once == 0)
    }
}

/// How many ranks would give a player a higher straight than they give the board alone. `all` has the
/// ranks of both, and is no straight yet.
#[inline]
pub(super) fn straight_outs(all: u16, board: u16) -> usize {
    let mut outs = 0;
    // A rank is judged by the highest straight that it completes.
    let mut judged = 0;
    for straight in STRAIGHTS {
        let missing = straight & !all;
        if missing.is_power_of_two() && missing & judged == 0 {
            judged |= missing;
            let needs_the_holding = straight & !board != missing;
            outs += usize::from(needs_the_holding);
        }
    }
    outs
}
