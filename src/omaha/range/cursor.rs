//! A reader's place in a range's text, the tokens that it takes, and what can be wrong there.

use std::ops::Range as Span;

use crate::cards::symbols::Symbol;
use crate::cards::{Card, CardError, Rank, Suit, describe_character, symbols};
use crate::poker::RangeError;
use crate::sweep::Cancelled;

/// A place in a range's text.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The first byte not yet read.
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub(super) fn next(&mut self) -> Option<Token> {
        let mut rest = &self.text[self.at..];
        let character = symbols::plain(rest.chars().next()?);
        let token = match symbols::take(&mut rest)? {
            Symbol::Letter(rank) => Token::Rank(rank),
            Symbol::Digit(pips @ 2..) => Token::Rank(Rank::ALL[usize::from(pips - 2)]),
            Symbol::Digit(1) if rest.chars().next().map(symbols::plain) == Some('0') => {
                symbols::take(&mut rest);
                Token::Rank(Rank::Ten)
            }
            Symbol::Suit(suit) => Token::Suit(suit),
            Symbol::Card(card) => Token::Card(card),
            _ if matches!(character, '\n' | '\r') => Token::Sign('\n'),
            _ if character.is_whitespace() => Token::Sign(' '),
            _ => Token::Sign(character.to_ascii_lowercase()),
        };
        self.at = self.text.len() - rest.len();
        Some(token)
    }

    pub(super) fn peek(mut self) -> Option<Token> {
        self.next()
    }

    /// The next character as it was written.
    pub(super) fn character(self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    pub(super) fn is_before(self, signs: &str) -> bool {
        matches!(self.peek(), Some(Token::Sign(sign)) if signs.contains(sign))
    }

    /// Reads one of `signs`, if it comes next.
    pub(super) fn take(&mut self, signs: &str) -> bool {
        self.is_before(signs) && self.next().is_some()
    }

    /// Reads as many of `signs` as come next.
    pub(super) fn skip(&mut self, signs: &str) {
        while self.take(signs) {}
    }

    /// Reads one of `signs`, if it is next but for white space. If not, the space is left unread too.
    pub(super) fn take_after_spaces(&mut self, signs: &str) -> bool {
        let mut ahead = *self;
        ahead.skip(" \n");
        let is_there = ahead.take(signs);
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// Reads characters while they are wanted, and gives them in their plain form and in lower case.
    pub(super) fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while let Some(character) = self.character()
            && is_wanted(symbols::plain(character))
        {
            taken.push(symbols::plain(character).to_ascii_lowercase());
            self.at += character.len_utf8();
        }
        taken
    }

    pub(super) fn take_number(&mut self) -> String {
        self.take_while(|character| character.is_ascii_digit() || character == '.')
    }

    /// What has been read since `start`.
    fn since(self, start: usize) -> Span<usize> {
        start..self.at
    }

    pub(super) fn text_since(self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }

    /// A fault in what has been read since `start`.
    pub(super) fn fault(self, start: usize, problem: Problem) -> Fault {
        problem.at(self.since(start))
    }

    /// A fault in the next token.
    pub(super) fn fault_ahead(mut self, problem: Problem) -> Fault {
        let start = self.at;
        self.next();
        self.fault(start, problem)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Rank(Rank),
    Suit(Suit),
    /// A Unicode playing card.
    Card(Card),
    /// Anything else, in its plain form and in lower case. All white space is `' '` or `'\n'`.
    Sign(char),
}

/// A problem, and the part of the text that has it.
pub(super) struct Fault {
    problem: Problem,
    bytes: Span<usize>,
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

const EXPECTED: &str = "expected hands such as AsAhKsKh, AA, AxAyxy, KK+, '$ds', 15% or random";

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
        "this is {found} cards, but a hand has {size}: a suit with no rank of its own is one more card. For the suits of a whole hand, write 'AAKK$ds', 'AAKK$ss' or AAKK:xxyy"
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
    #[error(
        "the macros are '$ds', '$ss', '$np', '$op', '$tp', '$nt', '$0g', '$1g' and '$2g', and for one card '$B', '$M', '$Z', '$L', '$N', '$F', '$R' and '$W'"
    )]
    UnknownMacro,
    #[error(
        "expected hands after ':'; a shell drops '$ds' unless the range is in single quotes, as in 'AA:$ds'"
    )]
    NothingAfterColon,
    #[error(
        "a list holds cards or spans with commas between them, as in '[A,K]', '[A-J]', '[As,Kd]' or '[QQ+]'"
    )]
    NotAList,
    #[error("this could be one card or all of them; write '[K,Q]' for either, or KQ for both")]
    OneCardOrAll,
    #[error("the ace could be high or low; write '[5+]' for five and up, or '[A,2-5]' for ace to five")]
    AceHighOrLow,
    #[error(
        "a span moves named ranks by equal steps and keeps the suits, as in KK+, JT98-, JT98-6543 or AA55-AA22"
    )]
    NotASpan,
    #[error(
        "this could move the last rank or all of them; write a list, as in 'A[T-K]', or both ends, as in AQ-T8"
    )]
    KickerOrAll,
    #[error("a percentage is above 0 and at most 100, as in 15% or 5%-10%")]
    Percentage,
    #[error("only 6h may follow a percentage, for a table of six, as in 15%6h")]
    UnknownOrder,
    #[error("percentages are for hands of four cards only; a weight stands after @, as in AA@50")]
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
    #[error("there is nothing before it to take hands out of; write '*!AA', or '(KK,QQ)!AA'")]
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
