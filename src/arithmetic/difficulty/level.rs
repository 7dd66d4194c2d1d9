//! A puzzle's grade.

use std::fmt;
use std::str::FromStr;

use crate::arithmetic::parse::PuzzleError;
use crate::table::Cell;

/// The estimated median time to solve a puzzle. It prints as seconds with two decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty {
    hundredths: u64,
}

impl Difficulty {
    /// Rounds to the nearest hundredth.
    pub(crate) fn from_seconds(seconds: f64) -> Self {
        Self { hundredths: (100.0 * seconds + 0.5) as u64 }
    }

    pub(crate) const fn cell(self) -> Cell<'static> {
        Cell::Hundredths(self.hundredths)
    }

    /// The time in seconds.
    pub fn seconds(self) -> f64 {
        self.hundredths as f64 / 100.0
    }

    /// The level that this time falls in.
    pub const fn level(self) -> Level {
        match self.hundredths / 100 {
            ..7 => Level::Easy,
            7..10 => Level::Medium,
            10..20 => Level::Hard,
            20.. => Level::Expert,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

/// A band of [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Under 7 seconds.
    Easy,
    /// From 7 seconds to under 10.
    Medium,
    /// From 10 seconds to under 20.
    Hard,
    /// 20 seconds or more.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let named = Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| PuzzleError::invalid(text, "easy, medium, hard or expert"))
    }
}
