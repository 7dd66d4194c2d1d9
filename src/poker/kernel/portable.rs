//! What every kernel reads and counts into, and the kernel for any processor. It counts in plain loops over
//! lanes, shaped so that the compiler turns them into SSE2 or NEON, and ranks in vectors of eight lanes.

use bytemuck::must_cast;
use wide::{i16x8, u8x16, u16x8};

use super::lanes::Lanes;
use super::ranks;
use crate::cards::{Card, CardSet, Suit};
use crate::poker::layout::{Block, CATEGORY_SHIFT};
use crate::poker::ranking::Ranking;

/// Hands counted by category, worst category first.
pub(crate) type Tally = [u64; 10];

/// Some rows of a table, all of one length.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub(crate) table: &'a [Block],
    pub(crate) numbers: &'a [u16],
    /// As long as a row: all ones in each lane that is a hand to count, and zero in the rest.
    pub(crate) live: &'a [Block],
}

impl<'a> Rows<'a> {
    #[inline]
    pub(crate) fn row(self, number: u16) -> &'a [Block] {
        &self.table[usize::from(number) * self.live.len()..][..self.live.len()]
    }
}

/// How many blocks are read before their categories are counted.
const ROUND: usize = 512;

/// The most lanes in whole vectors whose count fits a byte.
const BYTE_COUNTER_ROOM: usize = 224;

pub(super) fn count(rows: Rows<'_>, tally: &mut Tally) {
    let live = rows.live.as_flattened();
    let mut categories = Vec::new();
    for numbers in rows.numbers.chunks(ROUND.div_ceil(rows.live.len())) {
        categories.clear();
        for &number in numbers {
            let lanes = rows.row(number).as_flattened().iter().zip(live);
            categories.extend(lanes.map(|(code, live)| ((code & live) >> CATEGORY_SHIFT) as u8));
        }
        categories.resize(categories.len().next_multiple_of(BYTE_COUNTER_ROOM), 0);
        for (code, total) in (1..).zip(tally.iter_mut()) {
            let stretches = categories.as_chunks::<BYTE_COUNTER_ROOM>().0.iter();
            *total += stretches.map(|stretch| u64::from(occurrences(code, stretch))).sum::<u64>();
        }
    }
}

/// Kept out of line: inlined, it is unrolled before it is vectorised, and runs many times slower.
#[inline(never)]
fn occurrences(code: u8, categories: &[u8; BYTE_COUNTER_ROOM]) -> u8 {
    categories.iter().fold(0, |count: u8, &category| count.wrapping_add(u8::from(category == code)))
}

pub(super) fn gather<const CARDS: usize>(hands: &[[Card; CARDS]], sets: &mut [CardSet]) {
    for (hand, set) in hands.iter().zip(sets) {
        *set = CardSet::from_iter(*hand);
    }
}

/// Without an instruction that shuffles bytes, as in SSE2, the lanes take several times as long as the tables.
/// In WebAssembly, which has one, they still take twice as long.
pub(super) fn rank(ranking: Ranking, hands: &[CardSet], size: usize, numbers: &mut [u16]) {
    if cfg!(any(target_feature = "ssse3", target_feature = "neon")) {
        return ranks::rank::<u16x8>(ranking, hands, size as u16, numbers);
    }
    for (number, &hand) in numbers.iter_mut().zip(hands) {
        *number = if hand.len() == size { ranking.evaluate(hand).rank() } else { 0 };
    }
}

impl Lanes for u16x8 {
    const COUNT: usize = 8;

    #[inline(always)]
    fn all(value: u16) -> Self {
        Self::splat(value)
    }

    #[inline(always)]
    fn suits_of(hands: &[CardSet]) -> [Self; 4] {
        Suit::ALL.map(|suit| Self::from(std::array::from_fn::<_, 8, _>(|hand| hands[hand].ranks_in(suit))))
    }

    #[inline(always)]
    fn store(self, numbers: &mut [u16]) {
        numbers.copy_from_slice(self.as_array());
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        self >> BITS
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::min(self, other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self::max(self, other)
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        must_cast(i16x8::simd_gt(must_cast(self), must_cast::<_, i16x8>(other)))
    }

    #[inline(always)]
    fn select(self, if_true: Self, if_false: Self) -> Self {
        self.bitselect(if_true, if_false)
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        must_cast(u8x16::from(*table).shuffle(must_cast(self)))
    }
}
