//! Vectors of 32 lanes to rank hands in, and turning cards into sets eight hands at a time, with AVX-512.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

use bytemuck::must_cast;

use super::avx2::{fetch_ahead, operators, vector};
use super::lanes::{Lanes, Two};
use super::{portable, ranks};
use crate::cards::{Card, CardSet};
use crate::poker::ranking::Ranking;

/// Proof that the processor has AVX-512, with its instructions for words and bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi")).then_some(Self(()))
    }

    pub(super) fn rank(self, ranking: Ranking, hands: &[CardSet], size: u16, numbers: &mut [u16]) {
        // SAFETY: only `detect` makes an `Avx512`, and only on a processor that has it.
        unsafe { rank(ranking, hands, size, numbers) }
    }

    pub(super) fn gather<const CARDS: usize>(self, hands: &[[Card; CARDS]], sets: &mut [CardSet]) {
        // SAFETY: as in `rank`.
        unsafe { gather(hands, sets) }
    }
}

/// For hands of one to eight cards.
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn gather<const CARDS: usize>(hands: &[[Card; CARDS]], sets: &mut [CardSet]) {
    let first_cards: __m512i = must_cast(std::array::from_fn::<u64, 8, _>(|hand| (hand * CARDS) as u64));
    let (eights, rest) = hands.as_chunks::<8>();
    let (sets, rest_of_sets) = sets[..hands.len()].as_chunks_mut::<8>();
    for (eight, sets) in eights.iter().zip(sets) {
        fetch_ahead(eight);
        // SAFETY: a `Card` is a transparent `u8`, and the mask reads just the bytes of the eight hands.
        let bytes = unsafe { _mm512_maskz_loadu_epi8(u64::MAX >> (64 - 8 * CARDS), eight.as_ptr().cast()) };
        // Half of a card's byte is its bit in a set.
        let bits = _mm512_srli_epi16::<1>(bytes);
        let mut union = _mm512_setzero_si512();
        for card in 0..CARDS as i64 {
            // A rotation reads only the lowest byte of its count.
            let bit = _mm512_permutexvar_epi8(_mm512_add_epi64(first_cards, _mm512_set1_epi64(card)), bits);
            union = _mm512_or_si512(union, _mm512_rolv_epi64(_mm512_set1_epi64(1), bit));
        }
        *sets = must_cast::<__m512i, [u64; 8]>(union).map(CardSet::from_bits);
    }
    portable::gather(rest, rest_of_sets);
}

#[target_feature(enable = "avx512bw,avx512vbmi")]
fn rank(ranking: Ranking, hands: &[CardSet], size: u16, numbers: &mut [u16]) {
    ranks::rank::<Two<Vector>>(ranking, hands, size, numbers);
}

#[derive(Clone, Copy)]
struct Vector(__m512i);

operators! {
    Add, add, _mm512_add_epi16;
    Sub, sub, _mm512_sub_epi16;
    Mul, mul, _mm512_mullo_epi16;
    BitAnd, bitand, _mm512_and_si512;
    BitOr, bitor, _mm512_or_si512;
}

impl Vector {
    /// Of the lanes of the two, one after the other, those at even places; and those at odd places.
    #[inline(always)]
    fn even_and_odd(self, other: Self) -> (Self, Self) {
        let even = Self(must_cast(std::array::from_fn::<u16, 32, _>(|lane| 2 * lane as u16)));
        let odd = even + Self::all(1);
        (
            vector!(_mm512_permutex2var_epi16(self.0, even.0, other.0)),
            vector!(_mm512_permutex2var_epi16(self.0, odd.0, other.0)),
        )
    }
}

impl Lanes for Vector {
    const COUNT: usize = 32;

    #[inline(always)]
    fn all(value: u16) -> Self {
        Self(must_cast([value; 32]))
    }

    #[inline(always)]
    fn suits_of(hands: &[CardSet]) -> [Self; 4] {
        let load = |eighth: usize| Self(must_cast(hands.as_chunks::<8>().0[eighth].map(CardSet::bits)));
        let (first, second) = (load(0).even_and_odd(load(1)), load(2).even_and_odd(load(3)));
        let ((clubs, hearts), (diamonds, spades)) =
            (first.0.even_and_odd(second.0), first.1.even_and_odd(second.1));
        [clubs, diamonds, hearts, spades]
    }

    #[inline(always)]
    fn store(self, numbers: &mut [u16]) {
        numbers.copy_from_slice(&must_cast::<__m512i, [u16; 32]>(self.0));
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        vector!(_mm512_andnot_si512(other.0, self.0))
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        vector!(_mm512_srlv_epi16(self.0, _mm512_set1_epi16(BITS as i16)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        vector!(_mm512_min_epu16(self.0, other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        vector!(_mm512_max_epu16(self.0, other.0))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        vector!(_mm512_movm_epi16(_mm512_cmpgt_epi16_mask(self.0, other.0)))
    }

    #[inline(always)]
    fn select(self, if_true: Self, if_false: Self) -> Self {
        vector!(_mm512_mask_blend_epi16(_mm512_movepi16_mask(self.0), if_false.0, if_true.0))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        vector!(_mm512_shuffle_epi8(must_cast([*table; 4]), self.0))
    }
}
