//! What can be wrong with an Omaha range.

use std::ops::Range as Span;

use crate::cards::{CardError, describe_character};
use crate::poker::RangeError;
use crate::sweep::Cancelled;

const EXPECTED: &str = "expected hands such as AsAhKsKh, AA, AxAyxy, KK+, $ds, 15% or random";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("an Omaha hand has 4, 5 or 6 cards, not {0}")]
    HandSize(usize),
    #[error("a range has at most {0} bytes")]
    TooLong(usize),
    #[error("a range has at most {0} patterns, counting each step of a span; a run of exact hands is one")]
    TooManyPatterns(usize),
    #[error("brackets go at most {0} deep")]
    TooDeep(usize),
    #[error("{EXPECTED}")]
    NoHands,
    #[error("{} does not belong here; {EXPECTED}", describe_character(*.0))]
    StrayCharacter(char),
    #[error(transparent)]
    Cards(CardError),
    #[error("this is {found} cards, but a hand has {size}; --cards sets the size of a hand")]
    TooManyCards { found: usize, size: usize },
    #[error(
        "this is {found} cards, but a hand has {size}: a suit with no rank of its own is one more card. For the suits of a whole hand, write AAKK$ds, AAKK$ss or AAKK:xxyy"
    )]
    TooManySuits { found: usize, size: usize },
    #[error(
        "o and r do not mean offsuit and rainbow in Omaha; write AxKy for two suits, AK:wxyz for four, or AKR, with a capital, for another rank"
    )]
    Offsuit,
    #[error("in a range, the rank comes before its suit")]
    SuitFirst,
    #[error("spaces stand only within an exact hand; write AAKK for both, or AA,KK for either")]
    Space,
    #[error("before this, put ',' for or, ':' for and, or '!' for but not")]
    NoOperator,
    #[error("the shapes are $ds, $ss and $np")]
    UnknownShape,
    #[error("a list stands for one card, as in [A,K], [A-J], [T+] or [As,Kd]")]
    NotAList,
    #[error("the ace could be high or low; write [5+] for five and up, or [A,2-5] for ace to five")]
    AceHighOrLow,
    #[error(
        "a span moves named ranks by equal steps and keeps the suits, as in KK+, JT98-, JT98-6543 or AA55-AA22"
    )]
    NotASpan,
    #[error(
        "this could move the last rank or all of them; write a list, as in A[T-K], or both ends, as in AQ-T8"
    )]
    KickerOrAll,
    #[error("a percentage is above 0 and at most 100, as in 15% or 5%-10%")]
    Percentage,
    #[error("percentages are for hands of four cards only")]
    PercentageOfLargerHands,
    #[error("after @ stands a percentage from 0 to 100, as in AA@50")]
    Weight,
    #[error("':' means and in Omaha; for a weight, write AA@50")]
    ColonWeight,
    #[error("the comma after it may be a decimal one; write a point, or a space after the comma")]
    DecimalComma,
    #[error("these hands have a weight already; keep one")]
    TwoWeights,
    #[error("hands that are taken out have no weight")]
    WeightedExclusion,
    #[error("there is nothing before it to take hands out of; write *!AA, or (KK,QQ)!AA")]
    NothingBefore,
    #[error("this bracket is never closed by '{0}'")]
    UnclosedBracket(char),
    #[error("no bracket is open here")]
    UnopenedBracket,
    #[error("it names no hand")]
    NamesNothing,
    #[error("a range needs at least one hand with a weight above 0")]
    Empty,
    #[error(transparent)]
    Cancelled(Cancelled),
}

impl Problem {
    pub(super) fn at(self, bytes: Span<usize>) -> Fault {
        Fault { problem: self, bytes }
    }
}

/// A problem, and the part of the text that has it.
pub(super) struct Fault {
    pub(super) problem: Problem,
    pub(super) bytes: Span<usize>,
}

impl Fault {
    pub(super) fn in_text(self, text: &str) -> RangeError {
        let characters_before = |byte: usize| text[..byte].chars().count();
        RangeError::new(
            text,
            characters_before(self.bytes.start)..characters_before(self.bytes.end),
            self.problem,
        )
    }
}
