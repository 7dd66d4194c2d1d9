//! What can be wrong with a puzzle.

use crate::cards::{describe_character, quote};

/// Why some numbers, a target or rules were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A character that is no digit, card letter, suit or separator.
    #[error("{} is not part of a number or a card (A, T, J, Q, K)", describe_character(*.0))]
    UnknownCharacter(char),
    /// Digits that were probably meant as several cards.
    #[error("{} is read as one number; write the cards apart: {suggestion}", quote(.text))]
    #[non_exhaustive]
    RunTogether {
        /// The digits as they were written.
        text: String,
        /// The same digits, apart.
        suggestion: String,
    },
    /// Text that is not what its place calls for.
    #[error("{} is not {expected}", quote(.text))]
    #[non_exhaustive]
    Invalid {
        /// The text.
        text: String,
        /// What would be right, such as "a whole number from 0 to 1,000".
        expected: &'static str,
    },
    /// Too few or too many numbers.
    #[error("expected {expected}, but found {found}")]
    #[non_exhaustive]
    Count {
        /// What would be right, such as "2 to 7 numbers".
        expected: &'static str,
        /// How many there were.
        found: usize,
    },
    /// A deck names one value too often.
    #[error("{value} is named more than {limit} times, and each time is four more cards")]
    #[non_exhaustive]
    TooManyRepeats {
        /// The value.
        value: u16,
        /// How often it may be named.
        limit: usize,
    },
}

impl PuzzleError {
    pub(super) fn invalid(text: impl ToString, expected: &'static str) -> Self {
        Self::Invalid { text: text.to_string(), expected }
    }
}
