//! The search's own exact numbers, which spare it a gcd at every step.
//!
//! For anything made of some cards, |numerator| + denominator is at most the product of
//! (card + 1) over them, even unreduced. For six cards that is below 2^60, and all seven matter
//! only where they make a target. A value too large for 64 bits is therefore neither a target
//! nor a step towards one, and `None` for it loses nothing.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use num_integer::Integer;

use super::hand::{Number, Target};
use super::operator::Operator;

/// Below this, whole numbers are exact in an `f64`.
pub(super) const EXACT_IN_F64: i128 = 1 << 53;

/// Parts stay below this, so that the sum of two products of them fits an `i128`.
const PART_LIMIT: i128 = 1 << 62;

/// A rational number with a positive denominator, not always in lowest terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Fraction {
    pub(super) const ZERO: Self = Self { numerator: 0, denominator: 1 };
    pub(super) const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// `None` for a division by zero, or a result beyond any cards' reach.
    #[inline(always)]
    pub(super) fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let (a, b) = (i128::from(self.numerator), i128::from(self.denominator));
        let (c, d) = (i128::from(other.numerator), i128::from(other.denominator));
        match operator {
            Operator::Add => Self::narrow(a * d + c * b, b * d),
            Operator::Subtract => Self::narrow(a * d - c * b, b * d),
            Operator::Multiply => Self::narrow(a * c, b * d),
            Operator::Divide if c > 0 => Self::narrow(a * d, b * c),
            Operator::Divide if c < 0 => Self::narrow(-(a * d), -(b * c)),
            Operator::Divide => None,
        }
    }

    /// The sum of two values that were worked forwards from at most six cards between them, and so
    /// need no check for overflow.
    #[inline(always)]
    pub(super) fn small_sum(self, other: Self) -> Self {
        let numerator = self.numerator * other.denominator + other.numerator * self.denominator;
        Self { numerator, denominator: self.denominator * other.denominator }
    }

    /// The product of two such values.
    #[inline(always)]
    pub(super) fn small_product(self, other: Self) -> Self {
        Self {
            numerator: self.numerator * other.numerator,
            denominator: self.denominator * other.denominator,
        }
    }

    #[inline]
    pub(super) fn negated(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }

    /// One over it, which the caller knows is not zero.
    #[inline]
    pub(super) fn reciprocal(self) -> Self {
        Self { numerator: self.denominator * self.numerator.signum(), denominator: self.numerator.abs() }
    }

    /// Reduces the fraction only if its parts are too large to be exact in an `f64`.
    #[inline(always)]
    fn narrow(numerator: i128, denominator: i128) -> Option<Self> {
        // Shifted up, a small numerator of either sign is a small unsigned number. One comparison
        // then tests both parts, on the path that every step of the search takes.
        let shifted_numerator = (numerator + EXACT_IN_F64 / 2) as u128;
        if (shifted_numerator | denominator as u128) < EXACT_IN_F64 as u128 {
            Some(Self { numerator: numerator as i64, denominator: denominator as i64 })
        } else {
            Self::in_lowest_terms(numerator, denominator)
        }
    }

    #[cold]
    fn in_lowest_terms(numerator: i128, denominator: i128) -> Option<Self> {
        let common = numerator.gcd(&denominator);
        let (numerator, denominator) = (numerator / common, denominator / common);
        if numerator.abs() >= PART_LIMIT || denominator >= PART_LIMIT {
            return None;
        }
        Some(Self { numerator: numerator as i64, denominator: denominator as i64 })
    }

    /// The nearest `f64`. Equal fractions give the very same one: their parts are either
    /// exact in an `f64` or in lowest terms.
    #[inline]
    pub(super) fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// Its value without its sign, rounded.
    #[inline]
    pub(super) fn magnitude(self) -> f32 {
        self.abs().to_f64() as f32
    }

    /// Numerator and denominator.
    #[inline]
    pub(super) fn parts_as_f64(self) -> (f64, f64) {
        (self.numerator as f64, self.denominator as f64)
    }

    #[inline]
    pub(super) fn is_zero(self) -> bool {
        self.numerator == 0
    }

    #[inline]
    pub(super) fn is_positive(self) -> bool {
        self.numerator > 0
    }

    #[inline]
    pub(super) fn is_negative(self) -> bool {
        self.numerator < 0
    }

    #[inline]
    pub(super) fn abs(self) -> Self {
        Self { numerator: self.numerator.abs(), ..self }
    }

    #[inline]
    pub(super) fn is_one(self) -> bool {
        self.numerator == self.denominator
    }

    /// Whether it is `numerator` divided by `denominator`, which it is not if that is zero.
    #[inline(always)]
    pub(super) fn is_ratio(self, numerator: i64, denominator: i64) -> bool {
        (denominator != 0) & (self == Self { numerator, denominator })
    }

    /// Its value, if that is a whole number.
    #[inline]
    pub(super) fn whole(self) -> Option<i64> {
        if self.denominator == 1 {
            return Some(self.numerator);
        }
        (self.numerator % self.denominator == 0).then(|| self.numerator / self.denominator)
    }

    /// Its numerator once both fractions are over the product of their denominators.
    #[inline]
    fn cross_multiply(self, other: Self) -> i128 {
        i128::from(self.numerator) * i128::from(other.denominator)
    }
}

impl From<i64> for Fraction {
    #[inline]
    fn from(whole: i64) -> Self {
        Self { numerator: whole, denominator: 1 }
    }
}

impl From<Number> for Fraction {
    #[inline]
    fn from(number: Number) -> Self {
        i64::from(number.get()).into()
    }
}

impl From<Target> for Fraction {
    #[inline]
    fn from(target: Target) -> Self {
        i64::from(target.get()).into()
    }
}

impl Hash for Fraction {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_f64().to_bits().hash(state);
    }
}

impl Eq for Fraction {}

impl PartialEq for Fraction {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cross_multiply(*other) == other.cross_multiply(*self)
    }
}

impl PartialOrd for Fraction {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cross_multiply(*other).cmp(&other.cross_multiply(*self)))
    }
}
