//! A puzzle's parts: its numbers and its target.

use std::fmt;
use std::str::FromStr;

use arrayvec::{ArrayString, ArrayVec};

use super::parse::{EXPECTED_NUMBER, PuzzleError, parse_cards, parse_spans, parse_whole};

pub(super) const MOST_CARDS: usize = 7;

/// Declares a whole number with limits that its constructor and parser enforce.
macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident($inner:ty), $range:expr, $expected:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(super) $inner);

        impl $name {
            pub(super) const EXPECTED: &str = $expected;

            /// Refuses a value beyond its limits.
            pub fn new(value: u64) -> Result<Self, PuzzleError> {
                if !$range.contains(&value) {
                    return Err(PuzzleError::invalid(value, Self::EXPECTED));
                }
                Ok(Self(value as $inner))
            }

            /// The plain number.
            #[inline]
            pub const fn get(self) -> $inner {
                self.0
            }
        }

        impl FromStr for $name {
            type Err = PuzzleError;

            fn from_str(text: &str) -> Result<Self, PuzzleError> {
                Self::new(parse_whole(text).ok_or_else(|| PuzzleError::invalid(text, Self::EXPECTED))?)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

bounded! {
    /// The value of one card or tile, from 0 to 1,000.
    Number(u16), 0..=1_000, EXPECTED_NUMBER
}

bounded! {
    /// The number to make, from 1 to 1,000,000.
    Target(u32), 1..=1_000_000, "a whole number from 1 to 1,000,000"
}

bounded! {
    /// How many cards a hand has, from 2 to 7.
    HandSize(usize), 2..=MOST_CARDS as u64, "a whole number from 2 to 7"
}

bounded! {
    /// What a jack, a queen and a king each count, where they are not 11, 12 and 13.
    Faces(u16), 0..=1_000, EXPECTED_NUMBER
}

impl Target {
    /// 24.
    pub const CLASSIC: Self = Self(24);
}

impl Number {
    /// Appends its digits. With `write!` for each number, printing takes twice the instructions.
    #[inline]
    pub(super) fn push_digits<const CAPACITY: usize>(self, text: &mut ArrayString<CAPACITY>) {
        for unit in [1_000, 100, 10] {
            if self.0 >= unit {
                text.push(char::from(b'0' + (self.0 / unit % 10) as u8));
            }
        }
        text.push(char::from(b'0' + (self.0 % 10) as u8));
    }
}

impl HandSize {
    /// Four cards.
    pub const CLASSIC: Self = Self(4);
}

/// Some targets, at least one. They are parsed from spans and lists: `1..100`, `10,24`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Targets(Vec<Target>);

impl Targets {
    /// Each of them once, ascending.
    pub fn list(&self) -> &[Target] {
        &self.0
    }
}

impl From<Target> for Targets {
    fn from(target: Target) -> Self {
        Self(vec![target])
    }
}

impl FromStr for Targets {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        parse_spans(text, Target::new).map(Self)
    }
}

/// Two to seven numbers, in ascending order. It prints as `1 5 11 11`.
///
/// When it is parsed, `A T J Q K` are 1, 10, 11, 12 and 13, suits are allowed and ignored,
/// and a run of digits is one number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand(ArrayVec<Number, MOST_CARDS>);

impl Hand {
    /// The hand of these numbers, in any order.
    pub fn new(numbers: &[Number]) -> Result<Self, PuzzleError> {
        if !(2..=MOST_CARDS).contains(&numbers.len()) {
            return Err(PuzzleError::Count { expected: "2 to 7 numbers", found: numbers.len() });
        }
        Ok(Self::collect(numbers.iter().copied()))
    }

    /// The caller knows that there are two to seven.
    pub(super) fn collect(numbers: impl Iterator<Item = Number>) -> Self {
        let mut numbers: ArrayVec<Number, MOST_CARDS> = numbers.collect();
        numbers.sort_unstable();
        Self(numbers)
    }

    /// Its numbers, ascending.
    #[inline]
    pub fn numbers(&self) -> &[Number] {
        &self.0
    }
}

impl FromStr for Hand {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        parse_cards(text)?.hand(None)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A width applies to each number.
        if f.width().is_some() {
            for (index, number) in self.0.iter().enumerate() {
                f.write_str(if index > 0 { " " } else { "" })?;
                number.fmt(f)?;
            }
            return Ok(());
        }
        let mut text = ArrayString::<{ "1000 ".len() * MOST_CARDS }>::new();
        for (index, number) in self.0.iter().enumerate() {
            if index > 0 {
                text.push(' ');
            }
            number.push_digits(&mut text);
        }
        f.write_str(&text)
    }
}
