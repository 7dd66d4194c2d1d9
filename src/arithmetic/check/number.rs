//! The numbers in an answer: as they are written, and their exact values.

use std::fmt;

use num_rational::{BigRational, Ratio};
use num_traits::{Signed, ToPrimitive, Zero};

use crate::arithmetic::expression::Exact;
use crate::arithmetic::operator::Operator;

/// An answer with more digits than this cannot have the right numbers, and is not worked out.
pub(super) const MOST_DIGITS: usize = 1_000;

/// Parts stay below this, so that the sum of two products of them fits an `i64`.
const SMALL_LIMIT: u64 = 1 << 31;

/// A rational number of any size. It is `Big` only if it must be, so the usual answer allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rational {
    Small(Ratio<i64>),
    Big(Box<BigRational>),
}

impl Rational {
    pub(super) fn whole(number: i128) -> Self {
        if number.unsigned_abs() < SMALL_LIMIT.into() {
            return Self::Small((number as i64).into());
        }
        Self::Big(Box::new(BigRational::from_integer(number.into())))
    }

    fn from_small(value: Ratio<i64>) -> Self {
        let (numerator, denominator) = value.into_raw();
        if numerator.unsigned_abs() < SMALL_LIMIT && denominator.unsigned_abs() < SMALL_LIMIT {
            return Self::Small(value);
        }
        Self::Big(Box::new(Self::Small(value).to_big()))
    }

    fn from_big(value: BigRational) -> Self {
        match (value.numer().to_i64(), value.denom().to_i64()) {
            (Some(numerator), Some(denominator)) => Self::from_small(Ratio::new_raw(numerator, denominator)),
            _ => Self::Big(Box::new(value)),
        }
    }

    fn to_big(&self) -> BigRational {
        match self {
            Self::Small(value) => Ratio::new_raw((*value.numer()).into(), (*value.denom()).into()),
            Self::Big(value) => (**value).clone(),
        }
    }

    pub(super) fn to_exact(&self) -> Option<Exact> {
        let value = self.to_big();
        Some(Exact::new_raw(value.numer().to_i128()?, value.denom().to_i128()?))
    }

    /// The caller knows that a divisor is not zero.
    pub(super) fn apply(&self, operator: Operator, other: &Self) -> Self {
        match (self, other) {
            (Self::Small(left), Self::Small(right)) => Self::from_small(operator.apply(*left, *right)),
            _ => Self::from_big(operator.apply(self.to_big(), other.to_big())),
        }
    }

    pub(super) fn negated(&self) -> Self {
        Self::whole(0).apply(Operator::Subtract, self)
    }

    pub(super) fn is_zero(&self) -> bool {
        matches!(self, Self::Small(value) if value.is_zero())
    }

    pub(super) fn is_integer(&self) -> bool {
        match self {
            Self::Small(value) => value.is_integer(),
            Self::Big(value) => value.is_integer(),
        }
    }

    pub(super) fn is_positive(&self) -> bool {
        match self {
            Self::Small(value) => value.is_positive(),
            Self::Big(value) => value.is_positive(),
        }
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(value) => value.fmt(f),
            Self::Big(value) => value.fmt(f),
        }
    }
}

/// A whole number as an answer has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Numeral {
    Short(u64),
    /// The digits of one that is too large to have been dealt, with no leading zeros.
    Long(String),
}

impl Numeral {
    /// `digits` may have commas between their thousands.
    pub(super) fn of(digits: &str) -> Self {
        if let Ok(number) = digits.parse() {
            return Self::Short(number);
        }
        let digits = digits.replace(',', "");
        digits.parse().map_or_else(|_| Self::Long(digits.trim_start_matches('0').to_owned()), Self::Short)
    }

    pub(super) fn digit_count(&self) -> usize {
        match self {
            Self::Short(number) => number.checked_ilog10().unwrap_or(0) as usize + 1,
            Self::Long(digits) => digits.len(),
        }
    }

    /// `None` beyond [`MOST_DIGITS`].
    pub(super) fn value(&self) -> Option<Rational> {
        match self {
            Self::Short(number) => Some(Rational::whole((*number).into())),
            Self::Long(digits) if digits.len() <= MOST_DIGITS => digits.parse().ok().map(Rational::from_big),
            Self::Long(_) => None,
        }
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Short(number) => number.fmt(f),
            Self::Long(digits) => f.write_str(digits),
        }
    }
}

/// A number with a decimal point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Decimal {
    pub(super) text: String,
    /// Whether dots follow it, as in `2.666...`.
    pub(super) is_cut_short: bool,
}

impl Decimal {
    /// Its value as written, and that of a 1 in its last place.
    fn value_and_unit(&self) -> Option<(BigRational, BigRational)> {
        let (units, decimals) = self.text.split_once('.')?;
        let digits = Numeral::of(&format!("0{units}{decimals}")).value()?.to_big();
        let scale = Numeral::of(&format!("1{}", "0".repeat(decimals.len()))).value()?.to_big();
        Some((digits / &scale, scale.recip()))
    }

    pub(super) fn value(&self) -> Option<Rational> {
        self.value_and_unit().map(|(value, _)| Rational::from_big(value))
    }

    /// Whether it is `value` rounded, or the first digits of `value` with dots for the rest.
    pub(super) fn stands_for(&self, value: &Rational) -> bool {
        let Some((written, unit)) = self.value_and_unit() else { return false };
        let value = value.to_big();
        let excess = &value - written;
        let is_rounded = (&excess + &excess).abs() <= unit;
        let is_start = self.is_cut_short && excess.is_positive() && excess < unit;
        !value.is_negative() && (is_rounded || is_start)
    }
}
