//! What can be wrong with a range. Advice that a shell would change is quoted.

use crate::cards::{Card, CardError, Rank, describe_character, quote};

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
    #[error("short deck has no {0}: its cards run from the six up")]
    CardNotInDeck(Card),
    #[error("short deck has no {0}: its cards run from the six up, so write 66+, A6s+ or 99-66")]
    RankNotInDeck(Rank),
    #[error("a pair is neither suited nor offsuit")]
    SuitedPair,
    #[error("a span runs over pairs, kickers or hands with one gap, as in TT-77, A5s-A2s or T9s-65s")]
    NotASpan,
    #[error(
        "both ends of a span must be suited, offsuit or neither, or have the same suits, as in Th9h-7h6h"
    )]
    MixedSpan,
    #[error("to take hands out, write '!{0}', or give them no weight, as in '{0}:0'")]
    Exclusion(String),
    #[error("a percentage is above 0 and at most 100, as in 15% or 5%-10%")]
    Percentage,
    #[error("a weight after ':' is from 0 to 1, and not between 0 and 1e-12; for a percentage, write AKs@50")]
    FractionWeight,
    #[error(
        "after @ or in square brackets stands a percentage from 0 to 100, as in AKs@50 or '[50]AKs[/50]'"
    )]
    PercentWeight,
    #[error("the comma after it may be a decimal one; write a point, or a space after the comma")]
    DecimalComma,
    #[error("it has a weight of its own within a weighted group; keep one")]
    TwoWeights,
    #[error("this weight is never closed; write '[50]AKs,AQs[/50]'")]
    NeverClosed,
    #[error("the weight that is open must be closed first, by the same number, as in '[50]AKs[/50]'")]
    StillOpen,
    #[error("no weight is open here")]
    NotOpen,
    #[error("a range needs at least one holding with a weight above 0")]
    Empty,
    #[error("it names no holding")]
    NamesNothing,
    #[error("the suit could be that of one card or of both; write KhA for one, or AhKh for both")]
    WhoseSuit,
    #[error("tools differ on x as a suit; write AKs, AKo or AK, or AhK for a king of any suit")]
    SuitVariable,
    #[error(
        "+ and - follow hands such as TT, ATs, AhTh or QX, with no '*', and no named suit unless both cards are named"
    )]
    OpenPattern,
    #[error(
        "a weight follows its hands, as in AKs@50; @FILE works only as a whole argument on the command line"
    )]
    WeightAlone,
    #[error("this bracket is never closed by '{0}'")]
    UnclosedBracket(char),
    #[error("no bracket is open here")]
    UnopenedBracket,
    #[error("brackets go at most {0} deep")]
    TooDeep(usize),
    #[error(
        "only a weight stands before a bracket, as in '0.8(QQ+)' or, with no space, '80%(QQ+)'; after hands, put a comma"
    )]
    BeforeBracket,
    #[error("after a bracket comes a comma, a '!' or a weight, as in '(QQ+,AKs):0.5'")]
    AfterBracket,
    #[error("there is nothing before it to take hands out of; for all hands but aces, write '*!AA'")]
    NothingBefore,
    #[error("the hands to take out must follow the '!', as in 'TT+!AA'")]
    NothingAfter,
    #[error("hands that are taken out have no weight")]
    WeightedExclusion,
    #[error("a heading is a percentage from 0 to 100 with hands after it, as in '75: AQs'")]
    Heading,
    #[error("this could be a fraction or a percentage; write '50%: AQs' or '0.5(AQs)'")]
    FractionHeading,
    #[error(
        "either number could be the weight; write it from 0 to 1 after the hand, as in 99:0.75, or as 99@75"
    )]
    HandOrHeading,
    #[error("after 'Weights:', each item needs a weight, as in AQs:75%")]
    NoWeight,
    #[error(
        "only some of these hands come before 'Weights:', so the others may or may not be meant; name them apart"
    )]
    PartlyListed,
}

/// Why a range was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} at character {} of {}: {problem}", quote(.item), .position, quote(.range))]
pub struct RangeError {
    range: String,
    item: String,
    position: usize,
    problem: String,
}

impl RangeError {
    /// `item` counts the characters of `range` from 0.
    pub(crate) fn new(range: &str, item: std::ops::Range<usize>, problem: impl std::fmt::Display) -> Self {
        Self {
            range: range.to_owned(),
            item: range.chars().skip(item.start).take(item.len()).collect(),
            position: item.start + 1,
            problem: problem.to_string(),
        }
    }

    pub(super) fn says(&self, words: &str) -> bool {
        self.problem.contains(words)
    }

    pub(super) fn with_advice(mut self, advice: &str) -> Self {
        self.problem += "; ";
        self.problem += advice;
        self
    }

    /// Where the item that is wrong begins, counting characters from 1.
    pub fn position(&self) -> usize {
        self.position
    }
}
