//! What can be wrong with a range, or surprising about it.

use std::fmt;

use crate::cards::{CardError, describe_character, quote};

const EXPECTED: &str = "expected a hand such as AhKh, AKs, TT+, A5s-A2s, 15% or random";

/// What is wrong with one item of a range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("{EXPECTED}")]
    NotAHand,
    #[error(transparent)]
    Cards(CardError),
    #[error("{} is no rank or suit", describe_character(*.0))]
    NoRankOrSuit(char),
    #[error("{} does not belong here; {EXPECTED}", describe_character(*.0))]
    StrayCharacter(char),
    #[error("a pair is neither suited nor offsuit")]
    SuitedPair,
    #[error("a span runs over pairs (TT-77), kickers (A5s-A2s) or hands with one gap (T9s-65s)")]
    NotASpan,
    #[error("both ends of a span must be suited, offsuit or neither")]
    MixedSpan,
    #[error("to take hands out, give them no weight, as in {0}:0")]
    Exclusion(String),
    #[error("a percentage is above 0 and at most 100")]
    Percentage,
    #[error("a weight after ':' is from 0 to 1; for a percentage, write AKs@50")]
    FractionWeight,
    #[error("after @ or in [ ] stands a percentage from 0 to 100, as in AKs@50 or [50]AKs[/50]")]
    PercentWeight,
    #[error("the comma after it may be a decimal one; write a point, or a space after the comma")]
    DecimalComma,
    #[error("it has a weight of its own within a weighted group; keep one")]
    TwoWeights,
    #[error("this weight is never closed; write [50]AKs,AQs[/50]")]
    NeverClosed,
    #[error("the weight that is open must be closed first, by the same number, as in [50]AKs[/50]")]
    StillOpen,
    #[error("no weight is open here")]
    NotOpen,
    #[error("a range needs at least one holding with a weight above 0")]
    Empty,
}

/// Why a range was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} at character {} of {}: {problem}", quote(.item), .position, quote(.range))]
pub struct RangeError {
    pub(super) range: String,
    pub(super) item: String,
    pub(super) position: usize,
    pub(super) problem: Problem,
}

impl RangeError {
    /// Where the item that is wrong begins, counting characters from 1.
    pub fn position(&self) -> usize {
        self.position
    }
}

/// An item, such as `T9s+`, that other tools read differently.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RangeWarning {
    pub(super) hand: String,
}

impl fmt::Display for RangeWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hand, suits) = (&self.hand, &self.hand[2..]);
        write!(
            f,
            "{hand}+ raises only the kicker, so it is just {hand}; other tools differ, and raise both cards. For that, write AK{suits}-{hand}"
        )
    }
}
