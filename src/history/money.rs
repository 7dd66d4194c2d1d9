//! Exact amounts of money or chips, and their currencies.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use arrayvec::ArrayString;
use num_integer::Integer;

/// Further decimals are only the noise of a float, and are rounded away.
const DECIMALS: u32 = 8;
const PARTS: i128 = 10i128.pow(DECIMALS);
const PARTS_OF_A_CENT: i64 = PARTS as i64 / 100;

/// Before the point. No sum of such amounts can overflow.
const MOST_DIGITS: usize = 13;

const SIGNS: [(char, &str); 5] = [('$', "USD"), ('€', "EUR"), ('£', "GBP"), ('¥', "CNY"), ('₹', "INR")];

/// In hundred-millionths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Money(i128);

impl Money {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const CENT: Self = Self(PARTS / 100);
    pub(super) const ONE: Self = Self(PARTS);
    /// More than any hand can bet.
    pub(super) const ENDLESS: Self = Self(i128::MAX / 1_000);

    /// As in `1500`, `$0.5` or `€1,694.48`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let number = text.strip_prefix(is_currency_sign).unwrap_or(text).as_bytes();
        let point = number.iter().position(|&byte| byte == b'.').unwrap_or(number.len());
        let (whole, decimals) = number.split_at(point);
        let (mut units, mut digits) = (0u64, 0);
        for (place, &byte) in whole.iter().enumerate() {
            // Any other comma may be a decimal one.
            let marks_thousands = byte == b',' && units > 0 && (whole.len() - place) % 4 == 0;
            if byte.is_ascii_digit() && digits < MOST_DIGITS {
                units = 10 * units + u64::from(byte - b'0');
                digits += 1;
            } else if !marks_thousands {
                return None;
            }
        }
        let (mut parts, mut worth) = (0, PARTS as u64);
        for &byte in decimals.iter().skip(1) {
            let digit = u64::from(char::from(byte).to_digit(10)?);
            parts += if worth == 1 { u64::from(digit >= 5) } else { digit * (worth / 10) };
            worth /= 10;
        }
        (digits > 0 && decimals.len() != 1).then(|| Self(i128::from(units) * PARTS + i128::from(parts)))
    }

    /// The nearest float, which prints as the amount itself if that has up to fifteen digits.
    pub(super) fn to_f64(self) -> f64 {
        match i64::try_from(self.0) {
            Ok(parts) if parts % PARTS_OF_A_CENT == 0 => (parts / PARTS_OF_A_CENT) as f64 / 100.0,
            Ok(parts) => parts as f64 / PARTS as f64,
            Err(_) => (self.0 / Self::CENT.0) as f64 / 100.0,
        }
    }

    /// The largest amount of which both are multiples.
    pub(super) fn common_chip(self, other: Self) -> Self {
        Self(self.0.gcd(&other.0))
    }

    /// How many of that `chip` it is; the most that can be counted, if it is more.
    pub(super) fn in_chips(self, chip: Self) -> u64 {
        u64::try_from(self.0 / chip.0).unwrap_or(u64::MAX)
    }

    pub(super) fn times(self, count: u64) -> Self {
        Self(self.0 * i128::from(count))
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Money {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Money {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Self::add)
    }
}

pub(super) fn is_currency_sign(character: char) -> bool {
    Currency::of_sign(character).is_some()
}

/// A code such as `USD`, or `chips`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Currency(ArrayString<8>);

impl Currency {
    pub(super) fn chips() -> Self {
        Self(ArrayString::from("chips").expect("it is short"))
    }

    /// Of up to eight letters and digits, or a sign.
    pub(super) fn of_code(code: &str) -> Option<Self> {
        if let Some(currency) = code.parse().ok().and_then(Self::of_sign) {
            return Some(currency);
        } else if code.eq_ignore_ascii_case("chips") {
            return Some(Self::chips());
        }
        let mut code = ArrayString::from(code).ok()?;
        code.make_ascii_uppercase();
        (!code.is_empty() && code.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(Self(code))
    }

    pub(super) fn of_sign(character: char) -> Option<Self> {
        let (_, code) = SIGNS.iter().find(|(sign, _)| *sign == character)?;
        ArrayString::from(code).ok().map(Self)
    }

    pub(super) fn is_chips(self) -> bool {
        self == Self::chips()
    }

    pub(super) fn code(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_exactly_or_not_at_all() {
        for (text, value) in [
            ("$0.5", 0.5),
            ("€1,694.48", 1694.48),
            ("9,999,999,999,999.99", 9_999_999_999_999.99),
            ("0.30000000000000004", 0.3),
            ("0.999999999", 1.0),
            ("0.00001", 0.00001),
        ] {
            assert_eq!(Money::parse(text).map(Money::to_f64), Some(value));
        }
        for text in ["", "$", "0,05", "0,500", "1,50", "1.500,00", "1.", ".5", "-1", "1e3", "10000000000000"]
        {
            assert_eq!(Money::parse(text), None, "{text}");
        }
    }
}
