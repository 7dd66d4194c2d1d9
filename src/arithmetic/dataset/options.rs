//! What a data set is to be like, and why it may not be possible.

use std::fmt;
use std::str::FromStr;

use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::hand::{Hand, HandSize, Targets};
use crate::arithmetic::parse::{PuzzleError, parse_spans};
use crate::sweep::Cancelled;
use crate::table::grouped;

/// What a data set is to be like.
#[derive(Clone, Debug, PartialEq)]
pub struct DatasetOptions {
    pub(super) count: usize,
    pub(super) seed: u64,
    pub(super) sizes: HandSizes,
    pub(super) targets: Option<Targets>,
    pub(super) test: Share,
    pub(super) hold_out: HoldOut,
    pub(super) unsolvable: Share,
    /// None stand for all.
    levels: Vec<Level>,
    pub(super) excluded: foldhash::HashSet<Hand>,
}

impl DatasetOptions {
    /// `count` solvable puzzles of four cards and the game's own target, all for training.
    pub fn new(count: usize, seed: u64) -> Self {
        Self {
            count,
            seed,
            sizes: HandSize::CLASSIC.into(),
            targets: None,
            test: Share::NONE,
            hold_out: HoldOut::Numbers,
            unsolvable: Share::NONE,
            levels: Vec::new(),
            excluded: Default::default(),
        }
    }

    /// Spreads the puzzles evenly over these hand sizes.
    #[must_use]
    pub fn with_sizes(self, sizes: HandSizes) -> Self {
        Self { sizes, ..self }
    }

    /// Draws from these targets instead of the game's own.
    #[must_use]
    pub fn with_targets(self, targets: Targets) -> Self {
        Self { targets: Some(targets), ..self }
    }

    /// Holds out about this share of the puzzles for testing.
    #[must_use]
    pub fn with_test(self, test: Share, hold_out: HoldOut) -> Self {
        Self { test, hold_out, ..self }
    }

    /// Makes this share of the puzzles ones that have no solution.
    #[must_use]
    pub fn with_unsolvable(self, unsolvable: Share) -> Self {
        Self { unsolvable, ..self }
    }

    /// Keeps only solvable puzzles of these levels, which are then the quarters of a larger draw. An empty list sets
    /// no limit.
    #[must_use]
    pub fn with_levels(self, levels: &[Level]) -> Self {
        Self { levels: levels.to_vec(), ..self }
    }

    /// Draws none of these sets of numbers, with any target.
    #[must_use]
    pub fn without_hands(mut self, hands: impl IntoIterator<Item = Hand>) -> Self {
        self.excluded.extend(hands);
        self
    }

    pub(super) fn wants(&self, level: Level) -> bool {
        self.levels.is_empty() || self.levels.contains(&level)
    }

    pub(super) fn level_count(&self) -> usize {
        Level::ALL.into_iter().filter(|&level| self.wants(level)).count()
    }
}

/// Some hand sizes, at least one. They are parsed from spans and lists: `3..4`, `3,6`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandSizes(Vec<HandSize>);

impl HandSizes {
    /// Each of them once, ascending.
    pub fn list(&self) -> &[HandSize] {
        &self.0
    }
}

impl From<HandSize> for HandSizes {
    fn from(size: HandSize) -> Self {
        Self(vec![size])
    }
}

impl FromStr for HandSizes {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        parse_spans(text, HandSize::new).map(Self)
    }
}

/// A part of a data set, from 0 to 1. It is parsed from `0.1` or `10%`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Share(f64);

impl Share {
    /// No part at all.
    pub const NONE: Self = Self(0.0);

    const EXPECTED: &str = "a share from 0 to 1, such as 0.1 or 10%";

    /// Refuses a value below 0 or above 1.
    pub fn new(share: f64) -> Result<Self, PuzzleError> {
        if !(0.0..=1.0).contains(&share) {
            return Err(PuzzleError::invalid(share, Self::EXPECTED));
        }
        Ok(Self(share))
    }

    /// The plain number.
    pub const fn get(self) -> f64 {
        self.0
    }

    /// This share of `count` rows, to the nearest row.
    pub(super) fn of(self, count: usize) -> usize {
        (self.0 * count as f64).round() as usize
    }
}

impl FromStr for Share {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (digits, whole) = match text.trim().strip_suffix('%') {
            Some(percent) => (percent, 100.0),
            None => (text, 1.0),
        };
        let share = digits.trim().parse().ok().and_then(|number: f64| Self::new(number / whole).ok());
        share.ok_or_else(|| PuzzleError::invalid(text, Self::EXPECTED))
    }
}

/// What the training rows and the test rows never have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HoldOut {
    /// A set of numbers, in any order.
    Numbers,
    /// A target, with any count of numbers.
    Target,
    /// A set of numbers, whose split follows from them and the share alone: so also between sets of any seed, size or
    /// release.
    Stable,
}

impl HoldOut {
    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Target => "target",
            Self::Stable => "stable",
        }
    }
}

impl fmt::Display for HoldOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for HoldOut {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut all = [Self::Numbers, Self::Target, Self::Stable].into_iter();
        let named = all.find(|hold_out| hold_out.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| PuzzleError::invalid(text, "numbers, target or stable"))
    }
}

/// Why a data set cannot be drawn. The messages name the program's options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DatasetError {
    /// The rows would not fit in memory, or would take one core more than a day to grade.
    #[error("--count asks for {}, but with these --cards a data set has at most {} rows", grouped(.wanted), grouped(.limit))]
    #[non_exhaustive]
    TooManyRows {
        /// How many were asked for.
        wanted: usize,
        /// How many may be.
        limit: usize,
    },
    /// The game has fewer puzzles of one size than were asked for.
    #[error(
        "--count asks for {} {} puzzles of {size} numbers, but there are only {}; ask for fewer, or for other --values or --targets",
        grouped(.wanted), kind(*.solvable), grouped(.existing)
    )]
    #[non_exhaustive]
    TooFewExist {
        /// The size of their hands.
        size: HandSize,
        /// Whether they were to be solvable.
        solvable: bool,
        /// How many were asked for.
        wanted: usize,
        /// How many there are.
        existing: u64,
    },
    /// The game is too large to go through, and random tries found too few puzzles of one size.
    #[error(
        "--count asks for {} {} puzzles of {size} numbers, but only {} were found in {} tries; ask for fewer, or for other --values or --targets",
        grouped(.wanted), kind(*.solvable), grouped(.found), grouped(.tries)
    )]
    #[non_exhaustive]
    TooFewFound {
        /// The size of their hands.
        size: HandSize,
        /// Whether they were to be solvable.
        solvable: bool,
        /// How many were asked for.
        wanted: usize,
        /// How many were found.
        found: usize,
        /// How many tries were made.
        tries: u64,
    },
    /// The wanted levels have too few puzzles of one size.
    #[error(
        "--count asks for {} puzzles of {size} numbers, but --level leaves only {}; ask for fewer, or for other --values or --targets",
        grouped(.wanted), grouped(.existing)
    )]
    #[non_exhaustive]
    TooFewOfLevels {
        /// The size of their hands.
        size: HandSize,
        /// How many were asked for.
        wanted: usize,
        /// How many there are.
        existing: usize,
    },
    /// More games of Countdown were asked for than there are, or than a set may have.
    #[error("--count asks for {} {} games, but with these options there can be only {}", grouped(.wanted), kind(*.solvable), grouped(.most))]
    #[non_exhaustive]
    TooManyGames {
        /// Whether they were to be solvable.
        solvable: bool,
        /// How many were asked for.
        wanted: usize,
        /// How many may be.
        most: usize,
    },
    /// All the puzzles share what is held out, so they cannot be split.
    #[error(
        "--test cannot split puzzles that all have the same {hold_out}; ask for more, or change --hold-out"
    )]
    #[non_exhaustive]
    NothingToHoldOut {
        /// What they share.
        hold_out: HoldOut,
    },
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

const fn kind(solvable: bool) -> &'static str {
    if solvable { "solvable" } else { "unsolvable" }
}
