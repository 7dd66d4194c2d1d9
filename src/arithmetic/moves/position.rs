//! The numbers on the table, part of the way through a puzzle.

use std::str::FromStr;

use num_rational::Ratio;

use super::reach::size;
use crate::arithmetic::error::PuzzleError;
use crate::arithmetic::hand::{Hand, MOST_CARDS};
use crate::arithmetic::numbers::parse_numbers;
use crate::arithmetic::step::Exact;
use crate::cards::symbols::plain;

/// With the largest target, this still fits an `i128`.
const LARGEST_SIZE: i128 = 10i128.pow(32);

const EXPECTED_SIZE: &str = "small enough: together the numbers may have about 32 digits";
const EXPECTED_VALUE: &str = "a number such as 8, -3, 8/3 or 2.5";

/// Two to seven numbers, which may be fractions, zero or negative. It is parsed from text such as
/// `8/3 -2 0.5 K`, in which a decimal is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Vec<Exact>);

impl Position {
    /// These numbers, in any order. The product of their |numerator| + denominator may be up to 10^32.
    pub fn new(numbers: &[Ratio<i128>]) -> Result<Self, PuzzleError> {
        if !(2..=MOST_CARDS).contains(&numbers.len()) {
            return Err(PuzzleError::Count { expected: "2 to 7 numbers", found: numbers.len() });
        }
        let refusal = |expected| PuzzleError::invalid(spaced(numbers), expected);
        if numbers.iter().any(|number| *number.denom() <= 0) {
            return Err(refusal("a list of fractions with positive denominators"));
        }
        if size(numbers).is_none_or(|size| size > LARGEST_SIZE) {
            return Err(refusal(EXPECTED_SIZE));
        }
        let mut numbers = Vec::from_iter(numbers.iter().map(Ratio::reduced));
        numbers.sort_unstable();
        Ok(Self(numbers))
    }

    /// Its numbers, ascending.
    pub fn numbers(&self) -> &[Ratio<i128>] {
        &self.0
    }
}

impl From<&Hand> for Position {
    fn from(hand: &Hand) -> Self {
        Self(hand.numbers().iter().map(|number| i128::from(number.get()).into()).collect())
    }
}

impl FromStr for Position {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let text: String = text.chars().map(plain).collect();
        let mut numbers = Vec::new();
        for word in text.split(|c: char| c.is_whitespace() || ",;()[]'\"".contains(c)) {
            let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
            // `1,000` would otherwise pass for a 1 and a 0.
            if unsigned.len() >= 3 && unsigned.starts_with('0') && is_digits(unsigned) {
                return Err(PuzzleError::invalid(word, "a number: write it without commas or leading zeros"));
            }
            if is_digits(unsigned) || unsigned != word || word.contains(['.', '/']) {
                let number =
                    parse_unsigned(unsigned).map_err(|expected| PuzzleError::invalid(word, expected))?;
                numbers.push(if word.starts_with('-') { -number } else { number });
            } else {
                numbers.extend(parse_numbers(word)?.into_iter().map(|card| Exact::from(i128::from(card))));
            }
        }
        Self::new(&numbers)
    }
}

pub(super) fn spaced(numbers: &[Exact]) -> String {
    Vec::from_iter(numbers.iter().map(Exact::to_string)).join(" ")
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The error says what would be right.
fn parse_unsigned(text: &str) -> Result<Exact, &'static str> {
    let whole = |digits: &str| {
        if is_digits(digits) {
            digits.parse::<i128>().map_err(|_| EXPECTED_SIZE)
        } else {
            Err(EXPECTED_VALUE)
        }
    };
    if let Some((above, below)) = text.split_once('/') {
        return match whole(below)? {
            0 => Err("a number: it divides by zero"),
            below => Ok(Exact::new(whole(above)?, below)),
        };
    }
    let (units, decimals) = text.split_once('.').unwrap_or((text, ""));
    let numerator = whole(&format!("{units}{decimals}"))?;
    Ok(Exact::new(numerator, whole(&format!("1{}", "0".repeat(decimals.len())))?))
}
