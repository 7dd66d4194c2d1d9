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

/// Two vectors as one. Ranking is one long chain of steps, and while one waits for a result the other can go on.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only AVX2 and AVX-512 gain by it"))]
pub(super) struct Two<V>(V, V);

macro_rules! in_both {
    ($($method:ident($($other:ident),*)),*) => {$(
        #[inline(always)]
        fn $method(self, $($other: Self),*) -> Self {
            Self(self.0.$method($($other.0),*), self.1.$method($($other.1),*))
        }
    )*};
}

macro_rules! operators_in_both {
    ($($operator:ident::$method:ident),*) => {$(
        impl<V: Lanes> $operator for Two<V> {
            type Output = Self;

            in_both!($method(other));
        }
    )*};
}

operators_in_both!(Add::add, Sub::sub, Mul::mul, BitAnd::bitand, BitOr::bitor);

impl<V: Lanes> Lanes for Two<V> {
    const COUNT: usize = 2 * V::COUNT;

    in_both!(without(other), min(other), max(other), exceeds(other), select(if_true, if_false));

    #[inline(always)]
    fn all(value: u16) -> Self {
        Self(V::all(value), V::all(value))
    }

    #[inline(always)]
    fn suits_of(hands: &[CardSet]) -> [Self; 4] {
        let (first, second) = (V::suits_of(&hands[..V::COUNT]), V::suits_of(&hands[V::COUNT..]));
        std::array::from_fn(|suit| Self(first[suit], second[suit]))
    }

    #[inline(always)]
    fn store(self, numbers: &mut [u16]) {
        self.0.store(&mut numbers[..V::COUNT]);
        self.1.store(&mut numbers[V::COUNT..]);
    }

    #[inline(always)]
    fn shift_down<const BITS: i32>(self) -> Self {
        Self(self.0.shift_down::<BITS>(), self.1.shift_down::<BITS>())
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        Self(self.0.look_up(table), self.1.look_up(table))
    }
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
