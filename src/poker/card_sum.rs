//! Adding up a list of cards, at one load for each.

use std::ops::BitAnd;

use bytemuck::must_cast;
use wide::{u8x16, u64x2};

use super::layout::SUIT_COUNTERS;
use super::tables::key_and_bit;
use crate::cards::{Card, Suit};

/// Of each vector, the first word is about the cards' keys and the second about their bits in a set.
#[derive(Clone, Copy)]
pub(crate) struct CardSum {
    sum: u64x2,
    union: u64x2,
}

impl CardSum {
    #[inline]
    pub(crate) fn of(cards: &[Card]) -> Self {
        let (mut sum, mut union) = (u64x2::ZERO, u64x2::ZERO);
        for &card in cards {
            sum += key_and_bit(card);
            union |= key_and_bit(card);
        }
        Self { sum, union }
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, union: self.union | other.union }
    }

    #[inline]
    pub(crate) fn key(self) -> u64 {
        self.sum.to_array()[0]
    }

    /// A repeated card makes the sum of the cards' bits differ from their union.
    #[inline]
    pub(crate) fn has_repeat(self) -> bool {
        const SECOND_WORD: u32 = 0xff00;
        let equal_bytes = u8x16::simd_eq(must_cast(self.sum), must_cast::<_, u8x16>(self.union)).to_bitmask();
        equal_bytes < SECOND_WORD
    }

    /// One bit for each rank in `suit`.
    #[inline]
    pub(crate) fn ranks_in(self, suit: Suit) -> u16 {
        (self.union.to_array()[1] >> (16 * suit as u32)) as u16
    }

    /// It holds for up to seven cards.
    #[inline]
    pub(crate) fn suits_with_at_least(self, count: u64) -> Suits {
        // Raised so far, a four-bit counter reaches 8, and sets its top bit, with the last of those cards.
        Suits(self.key().wrapping_add((0x1111 * (8 - count)) << SUIT_COUNTERS) & 0x8888 << SUIT_COUNTERS)
    }
}

/// Some suits: the top bit of each one's counter in a key.
#[derive(Clone, Copy)]
pub(crate) struct Suits(u64);

impl Suits {
    #[inline]
    pub(crate) fn first(self) -> Option<Suit> {
        (self.0 != 0).then(|| Suit::ALL[(self.0.trailing_zeros() - SUIT_COUNTERS) as usize / 4 % 4])
    }
}

impl BitAnd for Suits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
