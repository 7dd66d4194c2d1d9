//! What a kernel must be able to do with a vector, for hands to be ranked in its lanes.

use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

use crate::cards::CardSet;

/// A vector of 16-bit numbers, which wrap round. A truth is a lane of all ones, and a falsehood one of zeros.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
{
    const COUNT: usize;

    /// `value` in every lane.
    fn all(value: u16) -> Self;

    /// For each suit, the ranks that each of [`Self::COUNT`] hands has in it.
    fn suits_of(hands: &[CardSet]) -> [Self; 4];

    fn store(self, numbers: &mut [u16]);

    /// Its bits that `other` lacks.
    fn without(self, other: Self) -> Self;

    fn shift_down<const BITS: i32>(self) -> Self;

    fn min(self, other: Self) -> Self;

    fn max(self, other: Self) -> Self;

    /// For numbers whose top bit is 0.
    fn exceeds(self, other: Self) -> Self;

    fn select(self, if_true: Self, if_false: Self) -> Self;

    /// Replaces each byte, which is below 16, with that one of `table`.
    fn look_up(self, table: &[u8; 16]) -> Self;
}

/// Sixteen numbers, of which the first is 0. Each half of them fits a register.
#[derive(Clone, Copy, Default)]
pub(super) struct Table {
    low_bytes: [u8; 16],
    high_bytes: [u8; 16],
}

impl Table {
    pub(super) fn set(&mut self, index: u16, value: u16) {
        [self.low_bytes[usize::from(index)], self.high_bytes[usize::from(index)]] = value.to_le_bytes();
    }

    #[inline(always)]
    pub(super) fn get(&self, index: u16) -> u16 {
        u16::from_le_bytes([self.low_bytes[usize::from(index)], self.high_bytes[usize::from(index)]])
    }

    #[inline(always)]
    pub(super) fn at<V: Lanes>(&self, index: V) -> V {
        self.small_at(index) + index.look_up(&self.high_bytes) * V::all(256)
    }

    /// For a table of numbers below 256.
    #[inline(always)]
    pub(super) fn small_at<V: Lanes>(&self, index: V) -> V {
        index.look_up(&self.low_bytes)
    }
}
