//! The AVX2 kernel.
//!
//! To count rows, it packs the categories of 32 hands into one vector; five byte shuffles then turn them into
//! increments for ten four-bit counters in each lane.
//!
//! To rank hands, it has vectors of sixteen lanes. Cards become sets four hands at a time, in 64-bit lanes.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};
use std::slice;

use bytemuck::{must_cast, pod_read_unaligned};

use super::lanes::{Lanes, Two};
use super::portable::{self, Rows, Tally};
use super::ranks;
use crate::cards::{Card, CardSet};
use crate::poker::layout::CATEGORY_SHIFT;
use crate::poker::ranking::Ranking;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub(super) fn count(self, rows: Rows<'_>, tally: &mut Tally) {
        // SAFETY: only `detect` makes an `Avx2`, and only on a processor that has it.
        unsafe { count(rows, tally) }
    }

    pub(super) fn rank(self, ranking: Ranking, hands: &[CardSet], size: u16, numbers: &mut [u16]) {
        // SAFETY: as in `count`.
        unsafe { rank(ranking, hands, size, numbers) }
    }

    pub(super) fn gather<const CARDS: usize>(self, hands: &[[Card; CARDS]], sets: &mut [CardSet]) {
        // SAFETY: as in `count`.
        unsafe { gather(hands, sets) }
    }
}

/// As [`super::accelerated`].
#[inline(always)]
pub(super) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        // SAFETY: the processor has all three.
        return unsafe { run(work) };
    }
    work()
}

/// Starts to fetch the hands of a later batch, which then arrive while this one is ranked.
#[target_feature(enable = "sse")]
#[inline]
pub(super) fn fetch_ahead<const CARDS: usize>(hands: &[[Card; CARDS]]) {
    _mm_prefetch::<_MM_HINT_T0>(hands.as_ptr().wrapping_add(2 * super::HANDS_PER_BATCH).cast());
}

/// How often a four-bit counter can be raised before it must be emptied.
const NIBBLE_ROOM: u32 = 15;

/// For each pair of categories, the byte to add for each category code.
const INCREMENTS: [__m256i; 5] = {
    let mut increments = [[[0u8; 16]; 2]; 5];
    let mut category = 0;
    while category < 10 {
        increments[category / 2][0][category + 1] = 1 << (4 * (category % 2));
        increments[category / 2][1] = increments[category / 2][0];
        category += 1;
    }
    must_cast(increments)
};

#[target_feature(enable = "avx2")]
fn count(rows: Rows<'_>, tally: &mut Tally) {
    let (pairs, odd_row) = rows.numbers.as_chunks::<2>();
    let mut totals = [_mm256_setzero_si256(); 10];
    let mut nibbles = [_mm256_setzero_si256(); 5];
    let mut room = NIBBLE_ROOM;
    for &[first, second] in pairs {
        for ((&first, &second), &live) in rows.row(first).iter().zip(rows.row(second)).zip(rows.live) {
            // One multiplication both shifts the category down and clears a dead lane.
            let scale = _mm256_and_si256(must_cast(live), _mm256_set1_epi16(1 << (16 - CATEGORY_SHIFT)));
            let codes = _mm256_packus_epi16(
                _mm256_mulhi_epu16(must_cast(first), scale),
                _mm256_mulhi_epu16(must_cast(second), scale),
            );
            for (counters, increments) in nibbles.iter_mut().zip(INCREMENTS) {
                *counters = _mm256_add_epi8(*counters, _mm256_shuffle_epi8(increments, codes));
            }
            room -= 1;
            if room == 0 {
                add_to_totals(&mut nibbles, &mut totals);
                room = NIBBLE_ROOM;
            }
        }
    }
    add_to_totals(&mut nibbles, &mut totals);
    for (count, total) in tally.iter_mut().zip(totals) {
        *count += must_cast::<__m256i, [u64; 4]>(total).iter().sum::<u64>();
    }
    portable::count(Rows { numbers: odd_row, ..rows }, tally);
}

/// Empties the four-bit counters into the wide ones.
#[target_feature(enable = "avx2")]
#[inline]
fn add_to_totals(nibbles: &mut [__m256i; 5], totals: &mut [__m256i; 10]) {
    let zero = _mm256_setzero_si256();
    for (counters, totals) in nibbles.iter_mut().zip(totals.as_chunks_mut::<2>().0) {
        for (total, half) in totals.iter_mut().zip([*counters, _mm256_srli_epi16(*counters, 4)]) {
            let bytes = _mm256_and_si256(half, _mm256_set1_epi8(0x0f));
            *total = _mm256_add_epi64(*total, _mm256_sad_epu8(bytes, zero));
        }
        *counters = zero;
    }
}

/// For hands of four to eight cards.
#[target_feature(enable = "avx2")]
fn gather<const CARDS: usize>(hands: &[[Card; CARDS]], sets: &mut [CardSet]) {
    /// As the index of a shuffle, this byte gives 0.
    const NOTHING: i64 = 0x8080_8080_8080_8000_u64 as i64;
    // The low half of a vector is loaded from the start of four hands, and the high half up to their end.
    let size = CARDS as i64;
    let first_cards = _mm256_setr_epi64x(0, size, 16 - 2 * size, 16 - size);

    let (fours, rest) = hands.as_chunks::<4>();
    let (sets, rest_of_sets) = sets[..hands.len()].as_chunks_mut::<4>();
    for (four, sets) in fours.iter().zip(sets) {
        fetch_ahead(four);
        // SAFETY: a `Card` is a transparent `u8`.
        let bytes: &[u8] = unsafe { slice::from_raw_parts(four.as_ptr().cast(), 4 * CARDS) };
        let halves =
            _mm256_set_m128i(pod_read_unaligned(&bytes[4 * CARDS - 16..]), pod_read_unaligned(&bytes[..16]));
        // Half of a card's byte is its bit in a set.
        let bits = _mm256_srli_epi16(halves, 1);
        let mut union = _mm256_setzero_si256();
        for card in 0..size {
            let bit =
                _mm256_shuffle_epi8(bits, _mm256_add_epi64(first_cards, _mm256_set1_epi64x(NOTHING + card)));
            union = _mm256_or_si256(union, _mm256_sllv_epi64(_mm256_set1_epi64x(1), bit));
        }
        *sets = must_cast::<__m256i, [u64; 4]>(union).map(CardSet::from_bits);
    }
    portable::gather(rest, rest_of_sets);
}

#[target_feature(enable = "avx2")]
fn rank(ranking: Ranking, hands: &[CardSet], size: u16, numbers: &mut [u16]) {
    ranks::rank::<Two<Vector>>(ranking, hands, size, numbers);
}

#[derive(Clone, Copy)]
struct Vector(__m256i);

macro_rules! vector {
    ($instructions:expr) => {
        // SAFETY: only its module's `rank` makes a `Vector`, and that runs only where the instructions exist.
        Vector(unsafe { $instructions })
    };
}
pub(super) use vector;

macro_rules! operators {
    ($($operator:ident, $method:ident, $instruction:ident;)*) => {$(
        impl $operator for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                vector!($instruction(self.0, other.0))
            }
        }
    )*};
}
pub(super) use operators;

operators! {
    Add, add, _mm256_add_epi16;
    Sub, sub, _mm256_sub_epi16;
    Mul, mul, _mm256_mullo_epi16;
    BitAnd, bitand, _mm256_and_si256;
    BitOr, bitor, _mm256_or_si256;
}

impl Vector {
    /// In each half, the lanes of the two in turn: the first four of each, and then the last four.
    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        (vector!(_mm256_unpacklo_epi16(self.0, other.0)), vector!(_mm256_unpackhi_epi16(self.0, other.0)))
    }
}

impl Lanes for Vector {
    const COUNT: usize = 16;

    #[inline(always)]
    fn all(value: u16) -> Self {
        Self(must_cast([value; 16]))
    }

    /// Three rounds of interleaving turn the suits of eight hands into the hands of four suits, in each half.
    #[inline(always)]
    fn suits_of(hands: &[CardSet]) -> [Self; 4] {
        let load = |first: usize| Self(must_cast([0, 1, 8, 9].map(|hand| hands[first + hand].bits())));
        let mut vectors = [load(0), load(2), load(4), load(6)];
        for _ in 0..3 {
            let [a, b, c, d] = vectors;
            let ((first, second), (third, fourth)) = (a.interleave(c), b.interleave(d));
            vectors = [first, second, third, fourth];
        }
        vectors
    }

    #[inline(always)]
    fn store(self, numbers: &mut [u16]) {
        numbers.copy_from_slice(&must_cast::<__m256i, [u16; 16]>(self.0));
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        vector!(_mm256_andnot_si256(other.0, self.0))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        vector!(_mm256_srli_epi16::<BITS>(self.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        vector!(_mm256_min_epu16(self.0, other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        vector!(_mm256_max_epu16(self.0, other.0))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        vector!(_mm256_cmpgt_epi16(self.0, other.0))
    }

    #[inline(always)]
    fn select(self, if_true: Self, if_false: Self) -> Self {
        vector!(_mm256_blendv_epi8(if_false.0, if_true.0, self.0))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        vector!(_mm256_shuffle_epi8(must_cast([*table; 2]), self.0))
    }
}
