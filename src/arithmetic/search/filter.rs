//! A quick test that some cards cannot be worth a value: a Bloom filter with one hash. It never
//! turns away a value that they can make; the few that it lets through wrongly cost a search that
//! finds nothing.
//!
//! A value is hashed by the `f64` nearest to it, its sign aside. That is one correctly rounded
//! division of two whole numbers that an `f64` holds exactly, so equal values hash alike however
//! they were reached, and no gcd is needed.

use crate::arithmetic::fraction::{EXACT_IN_F64, Fraction};

/// 2^64 over the golden ratio, the usual multiplier for spreading keys over a table.
const HASH_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The five results of joining `a` and `b`, signs aside.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Sum,
    Difference,
    Product,
    /// `a / b`.
    Quotient,
    /// `b / a`.
    InverseQuotient,
}

const OUTCOMES: usize = 5;

/// The outcomes that may be in a filter, one bit for each.
#[derive(Clone, Copy)]
pub(super) struct Hits(u8);

impl Hits {
    pub(super) const ALL: Self = Self((1 << OUTCOMES) - 1);

    #[inline]
    pub(super) fn has(self, outcome: Outcome) -> bool {
        self.0 & (1 << outcome as u8) != 0
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

pub(super) struct Filter {
    words: Box<[u64]>,
    /// Cuts a hash down to the index of a bit.
    shift: u32,
}

impl Filter {
    /// Room for the values of two to four cards, at about one false hit in twenty.
    pub(super) fn new(cards: usize) -> Self {
        let bits = 4 * 8usize.pow(cards as u32);
        Self { words: vec![0; bits / 64].into(), shift: u64::BITS - bits.ilog2() }
    }

    /// Adds all that one step makes of two values of at most four cards between them.
    #[inline]
    pub(super) fn add_results(&mut self, a: Fraction, b: Fraction) {
        for result in results(a, b) {
            let bit = self.bit_of(result);
            self.words[bit / 64] |= 1 << (bit % 64);
        }
    }

    /// Which results of one step on two values may be here.
    #[inline(always)]
    pub(super) fn test_results(&self, a: Fraction, b: Fraction) -> Hits {
        if !results_are_exact(a, b) {
            return Hits::ALL;
        }
        let mut hits = 0;
        for result in results(a, b).into_iter().rev() {
            hits = 2 * hits + u8::from(self.may_contain(result));
        }
        Hits(hits)
    }

    #[inline(always)]
    fn may_contain(&self, value: f64) -> bool {
        let bit = self.bit_of(value);
        self.words[bit / 64] & (1 << (bit % 64)) != 0
    }

    #[inline(always)]
    fn bit_of(&self, value: f64) -> usize {
        // A small whole number differs from the next only in its high bytes, so those are brought down.
        (value.abs().to_bits().swap_bytes().wrapping_mul(HASH_MULTIPLIER) >> self.shift) as usize
    }
}

/// Whether every numerator and denominator in [`results`] fits an `f64` exactly.
#[inline(always)]
fn results_are_exact(first: Fraction, second: Fraction) -> bool {
    let (a, b) = first.parts_as_f64();
    let (c, d) = second.parts_as_f64();
    (a.abs() + b) * (c.abs() + d) < EXACT_IN_F64 as f64
}

/// What one step makes of `a/b` and `c/d`, in the order of [`Outcome`].
#[inline(always)]
fn results(first: Fraction, second: Fraction) -> [f64; OUTCOMES] {
    let (a, b) = first.parts_as_f64();
    let (c, d) = second.parts_as_f64();
    let (ad, bc, bd) = (a * d, b * c, b * d);
    [(ad + bc) / bd, (ad - bc) / bd, a * c / bd, ad / bc, bc / ad]
}
