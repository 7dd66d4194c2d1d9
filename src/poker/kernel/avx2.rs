//! The AVX2 kernel. It packs the categories of 32 hands into one vector; five byte
//! shuffles then turn them into increments for ten four-bit counters in each lane.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::rows::{Rows, Tally};
use crate::poker::layout::CATEGORY_SHIFT;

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
}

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
    super::portable::count(Rows { numbers: odd_row, ..rows }, tally);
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
