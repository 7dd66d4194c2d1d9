//! What a user should know about a result that is good all the same.

use std::fmt;

use super::error::among;
use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::fit::timings::Fit;

/// A fitted model may fall this far short of the built-in one's correlation by chance.
const CORRELATION_TOLERANCE: f64 = 0.05;

/// Something that a user should know about a result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A draw found fewer puzzles of one level than its share, and took more of the others.
    #[non_exhaustive]
    TooFewOfLevel {
        /// The level that ran out.
        level: Level,
        /// How many puzzles it has.
        found: usize,
        /// How many hands were tried, unless all were.
        hands_drawn: Option<usize>,
    },
    /// A fitted model orders the timed hands clearly worse than the built-in one does.
    PoorFit,
}

impl Warning {
    /// The warning that `fit` calls for, if any.
    pub fn of_fit(fit: &Fit) -> Option<Self> {
        (fit.correlation + CORRELATION_TOLERANCE < fit.correlation_before).then_some(Self::PoorFit)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooFewOfLevel { level, found, hands_drawn } => {
                write!(
                    f,
                    "too few {level} puzzles{} ({found}); other levels make up the count",
                    among(hands_drawn)
                )
            }
            Self::PoorFit => f.write_str(
                "the built-in model orders these hands better; time more hands before using this one",
            ),
        }
    }
}
