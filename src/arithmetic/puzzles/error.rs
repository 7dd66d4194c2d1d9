//! Why a game cannot give what was asked of it, and warnings about a result that is good all the same.

use std::fmt;

use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::fit::Fit;
use crate::arithmetic::hand::{HandSize, Target};
use crate::sweep::Cancelled;
use crate::table::grouped;

/// A fitted model may fall this far short of the built-in one's correlation by chance.
const CORRELATION_TOLERANCE: f64 = 0.05;

/// Why a game cannot give what was asked of it. The messages name the program's options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The work is estimated at more than a day of one core.
    #[error(
        "that is {} hands, about {} days of work for one core; ask for {}",
        grouped(.hands), grouped(.days), .work.smaller_request()
    )]
    #[non_exhaustive]
    TooMuchWork {
        /// What was asked for.
        work: WorkKind,
        /// How many hands it would visit.
        hands: u128,
        /// The estimate, rounded up.
        days: u64,
    },
    /// The puzzles would not fit in memory.
    #[error(
        "that is {} hands, and puzzles are sorted in memory from at most {}; ask for fewer --cards or --values, or a --count",
        grouped(.hands), grouped(.limit)
    )]
    #[non_exhaustive]
    TooManyToSort {
        /// How many hands would be graded.
        hands: u128,
        /// How many may be.
        limit: u128,
    },
    /// A draw of Countdown's games would not fit in memory.
    #[error("a draw has at most {} games; ask for a lower --count or fewer --sheets", grouped(.limit))]
    #[non_exhaustive]
    TooManyGames {
        /// How many it may have.
        limit: usize,
    },
    /// A draw asks for more puzzles than were found.
    #[error(
        "--count asks for {}, but there are only {} such puzzles{}",
        grouped(.wanted), grouped(.found), among(*.hands_drawn)
    )]
    #[non_exhaustive]
    TooFewPuzzles {
        /// How many were asked for.
        wanted: usize,
        /// How many were found.
        found: usize,
        /// How many hands were tried, unless all were.
        hands_drawn: Option<usize>,
    },
    /// A draw asks for more sheets than the puzzles that were found can fill.
    #[error(
        "{} sheets of {} take {} different puzzles, but there are only {} such puzzles{}",
        grouped(.sheets), grouped(.count), grouped(*.sheets as u128 * *.count as u128),
        grouped(.found), among(*.hands_drawn)
    )]
    #[non_exhaustive]
    TooFewForSheets {
        /// How many sheets were asked for.
        sheets: usize,
        /// How many puzzles each was to have.
        count: usize,
        /// How many were found.
        found: usize,
        /// How many hands were tried, unless all were.
        hands_drawn: Option<usize>,
    },
    /// No puzzle was found from which to tell the game's quarters.
    #[error(
        "--relative needs puzzles to compare with, but no hand of {size} cards from --values makes {target}{}",
        among(*.hands_drawn)
    )]
    #[non_exhaustive]
    NoQuarters {
        /// How many cards a hand has.
        size: HandSize,
        /// The number to make.
        target: Target,
        /// How many hands were tried, unless all were.
        hands_drawn: Option<usize>,
    },
    /// The deck has fewer cards than a hand.
    #[error("a deck of one value has four cards, not {size}; add to --values")]
    #[non_exhaustive]
    DeckTooSmall {
        /// How many cards a hand has.
        size: HandSize,
    },
    /// No hand that was dealt is a wanted one.
    #[error(
        "0 of the {} different hands dealt fit --level, --one-solution and --exclude under these rules; ask for less",
        grouped(.hands_dealt)
    )]
    #[non_exhaustive]
    NoWantedHand {
        /// How many different hands were tried.
        hands_dealt: usize,
    },
    /// Hands were chosen by their level or their count of solutions, for a sweep that finds neither.
    #[error("--level and --one-solution need the counting that --solvable-only skips")]
    ChoiceNeedsGrading,
    /// The work was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The kinds of work that can be too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorkKind {
    /// Counting and grading the solutions of every hand.
    GradedSweep,
    /// Finding one solution for every hand.
    SolvableSweep,
    /// Trying every hand against many targets.
    Targets,
    /// Listing or drawing puzzles.
    Puzzles,
}

impl WorkKind {
    /// Refuses more `hands` than one core gets through in a day.
    pub(super) fn check_limit(self, hands: u128, time: TimePerHand) -> Result<(), GameError> {
        let days = time.days_for(hands);
        if days > 1.0 {
            return Err(GameError::TooMuchWork { work: self, hands, days: days.ceil() as u64 });
        }
        Ok(())
    }

    const fn smaller_request(self) -> &'static str {
        match self {
            Self::GradedSweep => "fewer --cards or --values, or --solvable-only",
            Self::SolvableSweep | Self::Puzzles => "fewer --cards or --values",
            Self::Targets => "fewer --cards, --values or --targets",
        }
    }
}

/// Words to follow a count of puzzles, if only some of the game's hands were tried.
fn among(hands_drawn: Option<usize>) -> String {
    match hands_drawn {
        Some(hands) => format!(" among {} hands drawn", grouped(hands)),
        None => String::new(),
    }
}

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
