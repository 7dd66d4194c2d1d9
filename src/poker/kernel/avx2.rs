//! The AVX2 kernel.
//!
//! To count rows, it packs the categories of 32 hands into one vector; five byte shuffles then turn them into
//! increments for ten four-bit counters in each lane.
//!
//! To rank hands, it takes four at a time. Each has a 64-bit lane, with a byte for each card. A byte shuffle
//! looks one byte of every card's key up, and a sum of differences adds those of a hand.

use std::arch::x86_64::*;
use std::slice;

use bytemuck::{must_cast, pod_read_unaligned};

use super::portable;
use super::portable::{Rows, Tally};
use crate::cards::Card;
use crate::poker::index_set::{BATCH_SIZE, IndexSet};
use crate::poker::layout::CATEGORY_SHIFT;
use crate::poker::ranking::Ranking;
use crate::poker::tables::RANK_KEYS;
use crate::sweep::Lazy;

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

    /// As `Kernel::rank`. It leaves the hands with a flush or a repeated card, and those past the last whole vector.
    pub(super) fn rank(self, cards: &[Card], size: usize, numbers: &mut [u16]) -> IndexSet {
        static BY_SIZE: Lazy<[Shuffles; 3]> = Lazy::new(|| [5, 6, 7].map(Shuffles::new));
        // SAFETY: a `Card` is a transparent `u8`.
        let bytes = unsafe { slice::from_raw_parts(cards.as_ptr().cast(), cards.len()) };
        // SAFETY: only `detect` makes an `Avx2`, and only on a processor that has it.
        let mut unranked = unsafe { rank(bytes, size, &BY_SIZE[size - 5], numbers) };
        for index in numbers.len() - numbers.len() % HANDS_PER_VECTOR..numbers.len() {
            unranked.add_if(index, true);
        }
        unranked
    }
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

const HANDS_PER_VECTOR: usize = 4;

/// The hands of later batches are fetched meanwhile, which saves a tenth of the time.
const BYTES_AHEAD: usize = 2_048;

/// Keys are looked up so many vectors after they are added up, so that neither waits for the other. At once, it
/// takes half as long again.
const LAG: usize = 3;

/// The bytes of a key that hold random bits.
const KEY_BYTES: [usize; 4] = [2, 3, 6, 7];

/// As the index of a shuffle, this gives 0. It is no card's byte.
const NOTHING: u8 = 0x80;

/// For each of [`KEY_BYTES`], that byte of each rank's key.
const KEY_TABLES: [__m256i; 4] = {
    let mut tables = [[[0u8; 16]; 2]; 4];
    let mut place = 0;
    while place < 4 * 16 {
        let (table, rank) = (place / 16, place % 16);
        tables[table][0][rank] = RANK_KEYS[rank].to_le_bytes()[KEY_BYTES[table]];
        tables[table][1][rank] = tables[table][0][rank];
        place += 1;
    }
    must_cast(tables)
};

#[target_feature(enable = "avx2")]
fn rank(cards: &[u8], size: usize, shuffles: &Shuffles, numbers: &mut [u16]) -> IndexSet {
    let zero = _mm256_setzero_si256();
    let mut unranked = 0;
    let mut keys = [[0; HANDS_PER_VECTOR]; BATCH_SIZE / HANDS_PER_VECTOR];
    let vectors = (numbers.len() / HANDS_PER_VECTOR).min(keys.len());
    let numbers = numbers.as_chunks_mut::<HANDS_PER_VECTOR>().0;
    let look_up = |keys: &[u64; HANDS_PER_VECTOR], numbers: &mut [u16; HANDS_PER_VECTOR]| {
        for (number, &key) in numbers.iter_mut().zip(keys) {
            *number = Ranking::Standard.tables().without_flush(key);
        }
    };
    for vector in 0..vectors {
        if let Some(earlier) = vector.checked_sub(LAG) {
            look_up(&keys[earlier], &mut numbers[earlier]);
        }
        let four = &cards[vector * HANDS_PER_VECTOR * size..][..HANDS_PER_VECTOR * size];
        _mm_prefetch::<_MM_HINT_T0>(four.as_ptr().wrapping_add(BYTES_AHEAD).cast());
        let halves =
            _mm256_set_m128i(pod_read_unaligned(&four[four.len() - 16..]), pod_read_unaligned(&four[..16]));
        let cards = _mm256_shuffle_epi8(halves, shuffles.spread);
        // A card's byte is `32 * suit + 2 * rank`, and a shuffle reads the low four bits of an index and the top one.
        let ranks = _mm256_or_si256(_mm256_srli_epi16(cards, 1), shuffles.gaps);
        let suits = _mm256_and_si256(_mm256_srli_epi16(cards, 5), _mm256_set1_epi8(3));
        let (cards, suits) = (_mm256_or_si256(cards, shuffles.gaps), _mm256_or_si256(suits, shuffles.gaps));

        let mut key = _mm256_set1_epi64x(size as i64);
        for (table, byte) in KEY_TABLES.into_iter().zip(KEY_BYTES) {
            key = _mm256_add_epi64(
                key,
                _mm256_sll_epi64(sum_for_each_hand(table, ranks), _mm_cvtsi32_si128(8 * byte as i32)),
            );
        }
        let mut flush_or_repeat = flushes(suits);
        for rotation in shuffles.rotations {
            flush_or_repeat = _mm256_or_si256(
                flush_or_repeat,
                _mm256_cmpeq_epi8(cards, _mm256_shuffle_epi8(cards, rotation)),
            );
        }
        let are_plain = _mm256_movemask_pd(must_cast(_mm256_cmpeq_epi64(flush_or_repeat, zero)));
        unranked |= (are_plain as u64 ^ 0b1111) << (HANDS_PER_VECTOR * vector);
        keys[vector] = must_cast(key);
    }
    for vector in vectors.saturating_sub(LAG)..vectors {
        look_up(&keys[vector], &mut numbers[vector]);
    }
    IndexSet::from_bits(unranked)
}

#[target_feature(enable = "avx2")]
#[inline]
fn sum_for_each_hand(table: __m256i, indexes: __m256i) -> __m256i {
    _mm256_sad_epu8(_mm256_shuffle_epi8(table, indexes), _mm256_setzero_si256())
}

/// Not 0 in the lane of each hand that has five cards of a suit.
#[target_feature(enable = "avx2")]
#[inline]
fn flushes(suits: __m256i) -> __m256i {
    // Each sum counts two suits, in four bits each. The last byte of a lane, which is never a card, raises both
    // by 3, so that a count of 5 sets its top bit.
    let raised = _mm256_set1_epi64x(0x33 << 56);
    let first_two = _mm256_sad_epu8(_mm256_shuffle_epi8(_mm256_set1_epi32(0x0000_1001), suits), raised);
    let last_two = _mm256_sad_epu8(_mm256_shuffle_epi8(_mm256_set1_epi32(0x1001_0000), suits), raised);
    _mm256_and_si256(_mm256_or_si256(first_two, last_two), _mm256_set1_epi64x(0x88))
}

/// The shuffles for hands of one size.
struct Shuffles {
    /// Gives each hand its lane. The low half is loaded from the start of four hands, and the high half up to their end.
    spread: __m256i,
    /// [`NOTHING`] where a lane has no card.
    gaps: __m256i,
    /// A hand's cards moved round by one, two and three places, so that every two of up to seven meet.
    rotations: [__m256i; 3],
}

impl Shuffles {
    fn new(size: usize) -> Self {
        let vector = |byte_for: &dyn Fn(usize, usize) -> usize| -> __m256i {
            must_cast(std::array::from_fn::<u8, 32, _>(|byte| {
                let (hand, card) = (byte / 8, byte % 8);
                if card < size { byte_for(hand, card) as u8 } else { NOTHING }
            }))
        };
        Self {
            spread: vector(&|hand, card| {
                if hand < 2 { hand * size + card } else { 16 - (4 - hand) * size + card }
            }),
            gaps: vector(&|_, _| 0),
            rotations: [1, 2, 3].map(|places| vector(&|hand, card| hand % 2 * 8 + (card + places) % size)),
        }
    }
}
