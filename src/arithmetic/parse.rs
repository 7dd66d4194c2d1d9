//! Reading numbers, hands and spans such as `1..9,25,50` from text, and why a puzzle is refused.

use std::ops::RangeInclusive;

use super::faces::WrittenCards;
use crate::cards::symbols::{self, Symbol};
use crate::cards::{Rank, describe_character, quote};

pub(super) const EXPECTED_NUMBER: &str = "a whole number from 0 to 1,000";

const EXPECTED_SPAN: &str = "a number or a rising span, as in 1..10 or 2,4,8";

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

/// What a card is worth in the 24 game.
pub(super) fn worth(rank: Rank) -> u64 {
    if rank == Rank::Ace { 1 } else { rank as u64 + 2 }
}

pub(super) fn is_face(rank: Rank) -> bool {
    matches!(rank, Rank::Jack | Rank::Queen | Rank::King)
}

/// One whole number as people and spreadsheets write it: `24`, ` 24.0`, `1,000`.
pub(super) fn parse_whole(text: &str) -> Option<u64> {
    let text: String = text.trim().chars().map(symbols::plain).collect();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, "0"));
    let mut groups = whole.split([',', '_']);
    let grouped_well =
        groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|group| group.len() == 3);
    if !grouped_well || !is_zero_fraction(decimals) {
        return None;
    }
    whole.replace([',', '_'], "").parse().ok()
}

/// `8.0` and `8.00` are whole, but `8.000` is eight thousand in much of the world.
fn is_zero_fraction(decimals: &str) -> bool {
    !matches!(decimals.len(), 0 | 3) && decimals.bytes().all(|digit| digit == b'0')
}

/// The numbers in `text`, in the order they are written.
pub(super) fn parse_numbers(text: &str) -> Result<Vec<u64>, PuzzleError> {
    Ok(parse_cards(text)?.numbers)
}

pub(super) fn parse_cards(text: &str) -> Result<WrittenCards, PuzzleError> {
    let cards = match inside_brackets(text) {
        // As Python prints a tuple, or a list of strings.
        Some(list) => HandReader::read(&list.replace(['\'', '"'], " "))?,
        None => HandReader::read(text)?,
    };
    match cards.numbers[..] {
        // A lone `3388` was meant as four cards.
        [run] if run >= 100 && run != 1_000 => Err(run_together(run)),
        _ => Ok(cards),
    }
}

fn inside_brackets(text: &str) -> Option<&str> {
    let text = text.trim();
    match text.strip_prefix('(') {
        Some(rest) => rest.strip_suffix(')'),
        None => text.strip_prefix('[')?.strip_suffix(']'),
    }
}

/// Where a hand's text stands as to suits, which may come before a value or after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SuitState {
    /// A suit here would begin a card.
    BetweenCards,
    /// The value just read could still take a suit.
    AfterValue,
    /// A suit awaits its value.
    AfterSuit,
}

struct HandReader<'a> {
    text: &'a str,
    rest: &'a str,
    previous: Symbol,
    suit_state: SuitState,
    cards: WrittenCards,
}

impl<'a> HandReader<'a> {
    fn read(text: &'a str) -> Result<WrittenCards, PuzzleError> {
        let mut reader = Self {
            text,
            rest: text,
            previous: Symbol::Gap,
            suit_state: SuitState::BetweenCards,
            cards: WrittenCards::default(),
        };
        loop {
            let from_symbol = reader.rest;
            let Some(symbol) = symbols::take(&mut reader.rest) else { break };
            reader.accept(symbol, from_symbol)?;
            reader.previous = symbol;
        }
        reader.refuse_lone_suit()?;
        Ok(reader.cards)
    }

    /// `from_symbol` is the text from `symbol` on.
    fn accept(&mut self, symbol: Symbol, from_symbol: &'a str) -> Result<(), PuzzleError> {
        match symbol {
            Symbol::Unknown(character) => return Err(PuzzleError::UnknownCharacter(character)),
            Symbol::Letter(rank) => self.push_rank(rank),
            Symbol::Digit(_) => {
                self.rest = from_symbol;
                let number = take_number(&mut self.rest)?;
                // Beside a card's letter, as in `A234`, so many digits are several cards.
                if number > worth(Rank::King) && self.is_beside_letter() {
                    return Err(run_together(number));
                }
                self.push(number);
            }
            Symbol::Card(card) => {
                self.refuse_lone_suit()?;
                self.push_rank(card.rank());
            }
            Symbol::Suit(_) => {
                self.refuse_lone_suit()?;
                let ends_card = self.suit_state == SuitState::AfterValue;
                self.suit_state = if ends_card { SuitState::BetweenCards } else { SuitState::AfterSuit };
            }
            Symbol::Gap | Symbol::Dash => {
                self.refuse_lone_suit()?;
                // A dash straight after a card only separates it from the next.
                if matches!(symbol, Symbol::Dash) && matches!(self.previous, Symbol::Gap | Symbol::Dash) {
                    return Err(self.refusal("a card: a minus sign cannot be part of a hand"));
                }
                self.suit_state = SuitState::BetweenCards;
            }
        }
        Ok(())
    }

    fn push_rank(&mut self, rank: Rank) {
        if is_face(rank) {
            self.cards.face_places.push(self.cards.numbers.len());
        }
        self.push(worth(rank));
    }

    fn push(&mut self, number: u64) {
        self.cards.numbers.push(number);
        let has_suit = self.suit_state == SuitState::AfterSuit;
        self.suit_state = if has_suit { SuitState::BetweenCards } else { SuitState::AfterValue };
    }

    fn is_beside_letter(&self) -> bool {
        let mut ahead = self.rest;
        matches!(self.previous, Symbol::Letter(_))
            || matches!(symbols::take(&mut ahead), Some(Symbol::Letter(_)))
    }

    fn refuse_lone_suit(&self) -> Result<(), PuzzleError> {
        if self.suit_state == SuitState::AfterSuit {
            return Err(self.refusal("a card: a suit needs a value beside it, as in 8s"));
        }
        Ok(())
    }

    fn refusal(&self, expected: &'static str) -> PuzzleError {
        PuzzleError::invalid(symbols::word_before(self.text, self.rest), expected)
    }
}

/// Reads the digits at the start of `rest`, and moves past them.
fn take_number(rest: &mut &str) -> Result<u64, PuzzleError> {
    let after = rest.trim_start_matches(|c: char| matches!(symbols::plain(c), '0'..='9' | '.'));
    let written = &rest[..rest.len() - after.len()];
    *rest = after;
    let digits: String = written.chars().map(symbols::plain).take_while(char::is_ascii_digit).collect();
    // `1,000` would otherwise pass for a 1 and a 0.
    if digits.len() >= 3 && digits.starts_with('0') {
        return Err(PuzzleError::invalid(written, "a number: write it without commas or leading zeros"));
    }
    parse_whole(written).ok_or_else(|| PuzzleError::invalid(written, EXPECTED_NUMBER))
}

fn run_together(run: u64) -> PuzzleError {
    let text = run.to_string();
    let apart: Vec<String> = text.chars().map(String::from).collect();
    PuzzleError::RunTogether { suggestion: apart.join(" ").replace("1 0", "10"), text }
}

/// The values that `text` lists, ascending and each once. `check` makes each into a `T`.
pub(super) fn parse_spans<T>(
    text: &str,
    check: fn(u64) -> Result<T, PuzzleError>,
) -> Result<Vec<T>, PuzzleError> {
    let mut spans = read_spans(text, check)?;
    spans.sort_unstable_by_key(|span| *span.start());
    let mut values = Vec::new();
    let mut lowest_unseen = 0;
    for span in spans {
        for value in lowest_unseen.max(*span.start())..=*span.end() {
            values.push(check(value)?);
            lowest_unseen = value + 1;
        }
    }
    Ok(values)
}

/// The spans of `text` as they were written, if `check` allows their ends.
/// Both ends belong to a span, which may also be written `1..=9` or `1-9`.
pub(super) fn read_spans<T>(
    text: &str,
    check: fn(u64) -> Result<T, PuzzleError>,
) -> Result<Vec<RangeInclusive<u64>>, PuzzleError> {
    let text: String = text.chars().map(symbols::plain).collect();
    let mut spans = Vec::new();
    for item in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty()) {
        let span = parse_span(item).ok_or_else(|| PuzzleError::invalid(item, EXPECTED_SPAN))?;
        // The ends are checked first, so that a huge span is refused at once.
        check(*span.start())?;
        check(*span.end())?;
        spans.push(span);
    }
    if spans.is_empty() {
        return Err(PuzzleError::invalid(text, EXPECTED_SPAN));
    }
    Ok(spans)
}

fn parse_span(item: &str) -> Option<RangeInclusive<u64>> {
    let ends = ["..=", "..", "-"].iter().find_map(|dots| item.split_once(dots));
    let (first, last) = ends.unwrap_or((item, item));
    let (first, last) = (parse_end(first)?, parse_end(last)?);
    (first <= last).then_some(first..=last)
}

/// A number or a card's letter, with nothing after it.
fn parse_end(text: &str) -> Option<u64> {
    let mut rest = text;
    match symbols::take(&mut text.trim())? {
        Symbol::Letter(rank) if text.len() == 1 => Some(worth(rank)),
        Symbol::Digit(_) => {
            let number = take_number(&mut rest).ok()?;
            rest.is_empty().then_some(number)
        }
        _ => None,
    }
}
