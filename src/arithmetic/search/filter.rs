//! A quick test that some cards cannot be worth a value. It never turns away a value that
//! they can make; the few that it lets through wrongly cost a search that finds nothing.
//!
//! A value is hashed by the `f64` nearest to its size. That is one correctly rounded division
//! of two whole numbers that an `f64` holds exactly, so equal values hash alike however they
//! were reached, and no gcd is needed.

use crate::arithmetic::fraction::Fraction;

/// Below this, whole numbers are exact in an `f64`.
const EXACT: f64 = (1u64 << 53) as f64;

/// Which of the results of joining `a` and `b` may be in a filter, signs aside.
#[derive(Clone, Copy)]
pub(in crate::arithmetic) struct Hits(u8);

impl Hits {
    pub(in crate::arithmetic) const ALL: Self = Self(0b11111);
    pub(in crate::arithmetic) const SUM: u8 = 1;
    pub(in crate::arithmetic) const DIFFERENCE: u8 = 1 << 1;
    pub(in crate::arithmetic) const PRODUCT: u8 = 1 << 2;
    /// `a / b`.
    pub(in crate::arithmetic) const QUOTIENT: u8 = 1 << 3;
    /// `b / a`.
    pub(in crate::arithmetic) const INVERSE_QUOTIENT: u8 = 1 << 4;

    #[inline]
    pub(in crate::arithmetic) fn has(self, result: u8) -> bool {
        self.0 & result != 0
    }

    #[inline]
    pub(in crate::arithmetic) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

pub(in crate::arithmetic) struct Filter {
    words: Box<[u64]>,
    shift: u32,
}

impl Filter {
    /// Room for the values of two to four cards, at about one false hit in twenty.
    pub(in crate::arithmetic) fn new(cards: usize) -> Self {
        let bits: usize = 4 << (3 * cards);
        Self { words: vec![0; bits / 64].into(), shift: 64 - bits.ilog2() }
    }

    /// Adds all that one step makes of two values of at most four cards between them.
    #[inline]
    pub(in crate::arithmetic) fn add_results(&mut self, a: Fraction, b: Fraction) {
        for bit in self.bits(a.parts(), b.parts()) {
            self.words[bit / 64] |= 1 << (bit % 64);
        }
    }

    #[inline(always)]
    pub(in crate::arithmetic) fn test_results(&self, a: Fraction, b: Fraction) -> Hits {
        let (a, b) = (a.parts(), b.parts());
        if (a.0.abs() + a.1) * (b.0.abs() + b.1) >= EXACT {
            return Hits::ALL;
        }
        let is_set = |bit: usize| (self.words[bit / 64] >> (bit % 64) & 1) as u8;
        Hits(self.bits(a, b).into_iter().rfold(0, |hits, bit| hits << 1 | is_set(bit)))
    }

    #[inline(always)]
    fn bits(&self, (a, b): (f64, f64), (c, d): (f64, f64)) -> [usize; 5] {
        let (ad, bc, bd) = (a * d, b * c, b * d);
        let bit = |value: f64| {
            let size = value.abs().to_bits();
            ((size ^ size >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
        };
        [bit((ad + bc) / bd), bit((ad - bc) / bd), bit(a * c / bd), bit(ad / bc), bit(bc / ad)]
    }
}
