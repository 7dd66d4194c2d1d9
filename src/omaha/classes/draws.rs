//! The ranks of a few cards, and the ways to draw them.

use arrayvec::ArrayVec;

use crate::cards::{CardSet, Rank};
use crate::sweep::{Multisets, multiset_count, multiset_index};

/// The ways to choose 0 to 4 cards, of 0 to 4 that are left.
const CHOOSE: [[u8; 5]; 5] =
    [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];

/// A place in [`Ways`] that no rank uses. There is one way to draw nothing.
const NOTHING: u8 = 127;

/// Up to five ranks, of which at most four are equal.
#[derive(Clone, Debug)]
pub(in crate::omaha) struct Draw {
    /// In ascending order.
    pub(in crate::omaha) ranks: ArrayVec<u8, 5>,
    /// A bit for each of them.
    pub(in crate::omaha) mask: u16,
    /// `5 * rank + copies` for each different rank.
    places_in_ways: [u8; 5],
}

impl Draw {
    pub(in crate::omaha) fn new(ranks: impl IntoIterator<Item = u8>) -> Self {
        let mut draw = Self { ranks: ranks.into_iter().collect(), mask: 0, places_in_ways: [NOTHING; 5] };
        draw.ranks.sort_unstable();
        for (place, equal) in draw.places_in_ways.iter_mut().zip(draw.ranks.chunk_by(u8::eq)) {
            *place = 5 * equal[0] + equal.len() as u8;
            draw.mask |= 1 << equal[0];
        }
        draw
    }

    /// Every draw of up to four cards, in the order of [`Self::index`].
    pub(super) fn all(size: usize) -> Vec<Self> {
        let mut all = vec![Self::new([]); multiset_count(13, size) as usize];
        for ranks in Multisets::new(13, size) {
            let draw = Self::new(ranks.iter().map(|&rank| rank as u8));
            let index = draw.index();
            all[index] = draw;
        }
        all
    }

    /// A number that no other draw of its size has.
    pub(in crate::omaha) fn index(&self) -> usize {
        multiset_index(self.ranks.iter().map(|&rank| rank.into()))
    }
}

/// How many cards there are of each rank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::omaha) struct RankSupply([u8; 13]);

impl RankSupply {
    pub(in crate::omaha) fn of(cards: CardSet) -> Self {
        Self(Rank::ALL.map(|rank| cards.of_rank(rank).len() as u8))
    }

    /// What is left after `draw`, which must be possible.
    pub(in crate::omaha) fn without(mut self, draw: &Draw) -> Self {
        for &rank in &draw.ranks {
            self.0[usize::from(rank)] -= 1;
        }
        self
    }
}

/// Counts the ways to come by the ranks of a [`Draw`].
pub(in crate::omaha) struct Ways {
    /// The length is a power of two, so that a look-up needs no bounds check.
    by_place: [u8; 128],
    given_ranks: u16,
}

impl Ways {
    /// The cards that are `given` are part of every draw, and the others come from those that are `left`.
    pub(in crate::omaha) fn new(left: RankSupply, given: RankSupply) -> Self {
        let mut ways = Self { by_place: [0; 128], given_ranks: 0 };
        ways.by_place[usize::from(NOTHING)] = 1;
        for (rank, (left, given)) in left.0.into_iter().zip(given.0).enumerate() {
            let given = usize::from(given);
            ways.by_place[5 * rank + given..5 * rank + 5]
                .copy_from_slice(&CHOOSE[usize::from(left)][..5 - given]);
            ways.given_ranks |= u16::from(given > 0) << rank;
        }
        ways
    }

    #[inline]
    pub(in crate::omaha) fn to_draw(&self, draw: &Draw) -> u32 {
        let ways: u32 = draw
            .places_in_ways
            .iter()
            .map(|&place| u32::from(self.by_place[usize::from(place) % 128]))
            .product();
        if self.given_ranks & !draw.mask == 0 { ways } else { 0 }
    }
}
