//! The numbers that an answer may use.

use std::str::FromStr;

use crate::arithmetic::error::PuzzleError;
use crate::arithmetic::hand::Hand;
use crate::arithmetic::numbers::parse_numbers;

pub(super) const MOST_DEALT: usize = 16;

/// The one to sixteen numbers that an answer may use. They are parsed like a [`Hand`], but may be of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt(Vec<u64>);

impl Dealt {
    /// These numbers, in any order.
    pub fn new(numbers: &[u64]) -> Result<Self, PuzzleError> {
        match numbers.len() {
            1..=MOST_DEALT => Ok(Self(numbers.to_vec())),
            found => Err(PuzzleError::Count { expected: "1 to 16 numbers", found }),
        }
    }

    pub(super) fn numbers(&self) -> &[u64] {
        &self.0
    }
}

impl FromStr for Dealt {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::new(&parse_numbers(text)?)
    }
}

impl From<&Hand> for Dealt {
    fn from(hand: &Hand) -> Self {
        Self(hand.numbers().iter().map(|number| number.get().into()).collect())
    }
}
