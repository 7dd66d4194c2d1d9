//! One cost for a hand from the costs of all its solutions.

use std::f64::consts::{LN_2, LOG2_E};

/// -ln Σ exp(-cost): a little under the least cost, and lower for each other that comes close.
#[derive(Clone)]
pub(crate) struct SoftMinimum {
    least: f64,
    /// Σ exp(least - cost). Measuring from the least cost keeps it from overflowing.
    total: f64,
}

impl SoftMinimum {
    pub(crate) fn new() -> Self {
        Self { least: f64::INFINITY, total: 0.0 }
    }

    /// The least cost so far.
    #[inline]
    pub(crate) fn least(&self) -> f64 {
        self.least
    }

    #[inline]
    pub(crate) fn add(&mut self, cost: f64) {
        let ratio = decay((cost - self.least).abs());
        if cost < self.least {
            self.total = self.total * ratio + 1.0;
            self.least = cost;
        } else {
            self.total += ratio;
        }
    }

    pub(crate) fn value(&self) -> f64 {
        self.least - libm::log(self.total)
    }
}

/// e^-700 is as good as zero, and still a normal `f64`.
const LARGEST_GAP: f64 = 700.0;

/// 1.5 × 2^52. A sum with it has no room for a fraction, so it is rounded to a whole number, which
/// then stands in its lowest bits. `f64::round` would be a function call on the default x86-64 target.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// An `f64` holds its exponent plus this bias, above this many bits of fraction.
const EXPONENT_BIAS: u64 = 1023;
const FRACTION_BITS: u32 = 52;

/// 1/0!, 1/1!, 1/2!, …: the Taylor series of e^x.
const TAYLOR: [f64; 12] = {
    let mut coefficients = [1.0; 12];
    let mut factorial = 1.0;
    let mut n = 1;
    while n < coefficients.len() {
        factorial *= n as f64;
        coefficients[n] = 1.0 / factorial;
        n += 1;
    }
    coefficients
};

/// e^-`gap` to about 13 digits, for a gap that is not negative.
///
/// It has no branch and no division. With `libm::exp` in its place, grading the hands of six cards
/// takes about a tenth longer. Like libm's, it gives the same result on every platform.
#[inline(always)]
pub(super) fn decay(gap: f64) -> f64 {
    // e^-gap = 2^power = 2^whole × e^rest, where `whole` is the whole number nearest to `power`.
    let power = -gap.min(LARGEST_GAP) * LOG2_E;
    let rounded = power + ROUNDER;
    let whole = rounded - ROUNDER;
    let two_to_the_whole = f64::from_bits(rounded.to_bits().wrapping_add(EXPONENT_BIAS) << FRACTION_BITS);
    exp_near_zero((power - whole) * LN_2) * two_to_the_whole
}

/// The series is taken in groups of four terms, which a processor works out side by side.
#[inline(always)]
fn exp_near_zero(x: f64) -> f64 {
    let x2 = x * x;
    let x4 = x2 * x2;
    let four_terms = |n: usize| (TAYLOR[n] + x * TAYLOR[n + 1]) + x2 * (TAYLOR[n + 2] + x * TAYLOR[n + 3]);
    four_terms(0) + x4 * four_terms(4) + x4 * x4 * four_terms(8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decay_agrees_with_the_exponential() {
        for gap in (0..700_000).map(|thousandths| f64::from(thousandths) / 1e3) {
            assert!((decay(gap) / libm::exp(-gap) - 1.0).abs() < 1e-12, "{gap}");
        }
        assert!(decay(f64::INFINITY) < 1e-300);
    }
}
