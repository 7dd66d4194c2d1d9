//! The value that an answer must have.

use std::str::FromStr;

use crate::arithmetic::error::PuzzleError;
use crate::arithmetic::hand::Target;
use crate::arithmetic::numbers::parse_whole;
use crate::cards::symbols::plain;

/// The value that an answer must have: any whole number, unlike a [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal(i128);

impl Goal {
    pub(super) const fn get(self) -> i128 {
        self.0
    }
}

impl FromStr for Goal {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (sign, digits) = match text.trim().strip_prefix(|c| plain(c) == '-') {
            Some(digits) => (-1, digits),
            None => (1, text),
        };
        match parse_whole(digits) {
            Some(size) => Ok(Self(sign * i128::from(size))),
            None => Err(PuzzleError::invalid(text, "a whole number of at most 19 digits")),
        }
    }
}

impl From<i64> for Goal {
    fn from(whole: i64) -> Self {
        Self(whole.into())
    }
}

impl From<Target> for Goal {
    fn from(target: Target) -> Self {
        Self(target.get().into())
    }
}
