//! The tables that the build script generates.

use wide::u64x2;

use super::layout::{Block, PerfectHash, RowHash, STRENGTHS, SUIT_MASKS, StrengthHash};
use crate::cards::Card;

macro_rules! generated {
    ($name:literal) => {
        *include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

macro_rules! table {
    ($name:literal) => {
        bytemuck::must_cast(generated!($name))
    };
}

/// The strength of five to seven cards that hold no flush, by their key.
pub(super) static WITHOUT_FLUSH: StrengthHash =
    PerfectHash { displacements: table!("strength_displacements"), values: table!("strength_values") };

/// The row of up to five cards in the row tables, by their key.
pub(super) static ROW_NUMBERS: RowHash =
    PerfectHash { displacements: table!("row_displacements"), values: table!("row_values") };

/// The five ranks of each strength, best first.
pub(super) static FIVE_RANKS: [[u8; 5]; STRENGTHS] = table!("five_ranks");

/// The code of each strength, by its number.
pub(super) static CODES: [u16; STRENGTHS + 1] = table!("codes");

/// Long enough for any byte to index, so that no look-up needs a bounds check.
static CARDS: Aligned<[u64; 257]> = Aligned(table!("cards"));
static FLUSHES: [u16; SUIT_MASKS] = table!("flushes");
static SUIT_KEYS: [u64; SUIT_MASKS] = table!("suit_keys");
static MASKS_BY_LENGTH: [u16; SUIT_MASKS] = table!("masks_by_length");

/// A card's key, with its suit counted, and its bit in a set.
#[inline]
pub(super) fn key_and_bit(card: Card) -> u64x2 {
    u64x2::from([CARDS.0[card.offset()], CARDS.0[card.offset() + 1]])
}

/// The strength of five to seven cards of one suit, or 0 for any other number of them.
#[inline]
pub(super) fn flush_strength(mask: u16) -> u16 {
    FLUSHES[usize::from(mask) % SUIT_MASKS]
}

/// The key of the cards in one suit, with the flush mark if there are five or more.
#[inline]
pub(super) fn suit_key(mask: u16) -> u64 {
    SUIT_KEYS[usize::from(mask) % SUIT_MASKS]
}

/// Every set of `length` ranks, in the order of a row's lanes.
pub(super) fn masks_of_length(length: usize) -> &'static [u16] {
    let shorter_than =
        |length: usize| MASKS_BY_LENGTH.partition_point(|mask| (mask.count_ones() as usize) < length);
    &MASKS_BY_LENGTH[shorter_than(length)..shorter_than(length + 1)]
}

/// Keeps each block within one cache line.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

/// One row for each number in [`ROW_NUMBERS`], with one lane for each set of `length` ranks:
/// the code of the row's cards together with those, if they hold no flush.
pub(super) fn rows(length: usize) -> Option<&'static [Block]> {
    static TWO: &Aligned<[u8]> = &Aligned(generated!("rows_2"));
    static THREE: &Aligned<[u8]> = &Aligned(generated!("rows_3"));
    static FOUR: &Aligned<[u8]> = &Aligned(generated!("rows_4"));
    match length {
        2 => Some(bytemuck::cast_slice(&TWO.0)),
        3 => Some(bytemuck::cast_slice(&THREE.0)),
        4 => Some(bytemuck::cast_slice(&FOUR.0)),
        _ => None,
    }
}
