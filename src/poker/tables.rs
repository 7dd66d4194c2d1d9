//! The tables that the build script generates.

use wide::u64x2;

use super::layout::{Block, PerfectHash, RowHash, SUIT_MASKS, StrengthHash};
use super::ranking::Ranking;
use crate::cards::{Card, CardError, CardSet};

macro_rules! generated {
    ($($name:literal),+) => {
        *include_bytes!(concat!(env!("OUT_DIR"), "/", $($name),+))
    };
}

macro_rules! table {
    ($($name:literal),+) => {
        bytemuck::must_cast(generated!($($name),+))
    };
}

macro_rules! tables_of {
    ($ranking:literal) => {
        Tables {
            without_flush: PerfectHash {
                displacements: table!("strength_displacements"),
                values: table!($ranking, "_strengths"),
            },
            flushes: table!($ranking, "_flushes"),
            row_numbers: PerfectHash {
                displacements: table!("row_displacements"),
                values: table!($ranking, "_row_numbers"),
            },
            five_ranks: &generated!($ranking, "_five_ranks"),
            codes: &Aligned(generated!($ranking, "_codes")),
            #[cfg(target_family = "wasm")]
            rows: &[],
            #[cfg(not(target_family = "wasm"))]
            rows: &[
                &Aligned(generated!($ranking, "_rows_2")),
                &Aligned(generated!($ranking, "_rows_3")),
                &Aligned(generated!($ranking, "_rows_4")),
            ],
        }
    };
}

/// Keeps each block within one cache line.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

/// The strengths of one [`Ranking`]. They go by their numbers, from 1 for the best.
pub(crate) struct Tables {
    without_flush: StrengthHash,
    flushes: [u16; SUIT_MASKS],
    row_numbers: RowHash,
    five_ranks: &'static [u8],
    codes: &'static Aligned<[u8]>,
    /// They are megabytes that only speed the sweep up, so a browser does without.
    rows: &'static [&'static Aligned<[u8]>],
}

static STANDARD: Tables = tables_of!("Standard");
static SHORT_DECK: Tables = tables_of!("ShortDeck");
static SHORT_DECK_TRIPS_HIGH: Tables = tables_of!("ShortDeckTripsHigh");

impl Ranking {
    #[inline]
    pub(crate) fn tables(self) -> &'static Tables {
        match self {
            Self::Standard => &STANDARD,
            Self::ShortDeck => &SHORT_DECK,
            Self::ShortDeckTripsHigh => &SHORT_DECK_TRIPS_HIGH,
        }
    }

    pub(crate) const fn deck(self) -> CardSet {
        CardSet::in_every_suit(self.ranks())
    }

    pub(crate) fn check_in_deck(self, cards: CardSet) -> Result<(), CardError> {
        match (cards - self.deck()).highest() {
            Some(card) => Err(CardError::BelowShortDeck(card)),
            None => Ok(()),
        }
    }
}

impl Tables {
    /// The strength of five to seven cards that hold no flush, by their key.
    #[inline]
    pub(crate) fn without_flush(&self, key: u64) -> u16 {
        self.without_flush.get(key)
    }

    /// The strength of five to seven cards of one suit, or 0 for any other number of them.
    #[inline]
    pub(crate) fn flush(&self, mask: u16) -> u16 {
        self.flushes[usize::from(mask) % SUIT_MASKS]
    }

    /// A number for the ranks of up to five cards, by their key. Fewer cards have lower numbers.
    #[inline]
    pub(crate) fn row_number(&self, key: u64) -> u16 {
        self.row_numbers.get(key)
    }

    /// The five ranks of each strength, best first.
    #[inline]
    pub(super) fn five_ranks(&self) -> &'static [[u8; 5]] {
        self.five_ranks.as_chunks().0
    }

    #[inline]
    pub(super) fn code(&self, number: u16) -> u16 {
        bytemuck::cast_slice(&self.codes.0)[usize::from(number)]
    }

    /// One row for each [`Self::row_number`], with one lane for each set of `length` of the deck's ranks:
    /// the code of the row's cards together with those, if they hold no flush.
    pub(super) fn rows(&self, length: usize) -> Option<&'static [Block]> {
        let table = self.rows.get(length.checked_sub(2)?)?;
        Some(bytemuck::cast_slice(&table.0))
    }
}

/// Long enough for any byte to index, so that no look-up needs a bounds check.
static CARDS: Aligned<[u64; 257]> = Aligned(table!("cards"));
static SUIT_KEYS: [u64; SUIT_MASKS] = table!("suit_keys");
/// Padded to a power of two, so that no look-up needs a bounds check.
static RANK_KEYS: [u64; 16] = table!("rank_keys");
static MASKS_BY_LENGTH: [u16; SUIT_MASKS] = table!("masks_by_length");

/// A card's key, with its suit counted, and its bit in a set.
#[inline]
pub(super) fn key_and_bit(card: Card) -> u64x2 {
    u64x2::from([CARDS.0[card.offset()], CARDS.0[card.offset() + 1]])
}

/// The key of the cards in one suit, with the flush mark if there are five or more.
#[inline]
pub(crate) fn suit_key(mask: u16) -> u64 {
    SUIT_KEYS[usize::from(mask) % SUIT_MASKS]
}

/// The key of one card, by the number of its rank.
#[inline]
pub(crate) fn rank_key(rank: usize) -> u64 {
    RANK_KEYS[rank % RANK_KEYS.len()]
}

/// Every set of `length` ranks, in ascending order.
pub(crate) fn masks_of_length(length: usize) -> &'static [u16] {
    /// How many sets of the 13 ranks are shorter than each length.
    const SHORTER: [usize; 15] =
        [0, 1, 14, 92, 378, 1_093, 2_380, 4_096, 5_812, 7_099, 7_814, 8_100, 8_178, 8_191, 8_192];
    &MASKS_BY_LENGTH[SHORTER[length]..SHORTER[length + 1]]
}
