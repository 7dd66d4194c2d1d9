//! A range's text: where its items end, and the weights and percentages in them.

use std::ops::Range as Span;

use super::error::{Problem, RangeError};
use super::names::HandName;
use super::warning::{Doubt, Warnings};
use crate::cards::{Card, symbols};
use crate::poker::holding::Holding;

/// No spelling of one card has more characters.
const LONGEST_CARD: usize = 7;

/// As in `10h 10d`.
const LONGEST_NAME: usize = 2 * LONGEST_CARD + 1;

/// Ten such weights multiplied are still far from underflow.
const SMALLEST_WEIGHT: f64 = 1e-12;

/// Places in it count characters.
pub(super) struct Text<'a> {
    original: &'a str,
    /// One for each character of the original, in its plain form. Only line ends keep apart from spaces.
    characters: Vec<char>,
}

impl<'a> Text<'a> {
    pub(super) fn new(original: &'a str) -> Self {
        let plain = |character: char| match character {
            '\n' | '\r' => '\n',
            _ if character.is_whitespace() => ' ',
            _ => symbols::plain(character),
        };
        Self { original, characters: original.chars().map(plain).collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.characters.len()
    }

    pub(super) fn get(&self, at: usize) -> Option<char> {
        self.characters.get(at).copied()
    }

    /// A stretch of the text, on one line.
    pub(super) fn string(&self, at: Span<usize>) -> String {
        self.characters[at].iter().map(|&character| if character == '\n' { ' ' } else { character }).collect()
    }

    pub(super) fn error(&self, at: Span<usize>, problem: Problem) -> RangeError {
        RangeError::new(self.original, at, problem)
    }

    /// The place of the first wanted character from `start` on, or else the end.
    pub(super) fn find(&self, start: usize, is_wanted: impl Fn(char) -> bool) -> usize {
        (start..self.len()).find(|&at| is_wanted(self.characters[at])).unwrap_or(self.len())
    }

    pub(super) fn after_spaces(&self, start: usize) -> usize {
        self.find(start, |character| !is_space(character))
    }

    /// An item ends at a comma, a bracket or a space, unless the space is within a holding
    /// (`Ah Kh`), within `any two cards`, or beside a sign (`TT - 77`).
    pub(super) fn item_end(&self, start: usize) -> usize {
        if self.get(start) == Some('[') {
            return (self.find(start, |character| character == ']') + 1).min(self.len());
        }
        let mut end = start;
        loop {
            end = self.find(end, ends_word);
            let next = self.after_spaces(end);
            let goes_on = match self.get(next) {
                None => false,
                Some(character) if ends_word(character) => false,
                Some('-' | ':' | '@' | '+' | '%') => true,
                Some(_) => match self.characters[end - 1] {
                    '-' => !self.is_open_span(start..end - 1, next),
                    ':' | '@' => true,
                    _ => self.is_one_card(start..end) || self.goes_on_any_two(start..end, next),
                },
            };
            if !goes_on {
                return end;
            }
            end = next;
        }
    }

    fn is_one_card(&self, at: Span<usize>) -> bool {
        // In `Th 9h - 7h 6h`, the second holding begins after the dash.
        let last_few = at.end.saturating_sub(LONGEST_CARD + 1).max(at.start)..at.end;
        let start =
            last_few.rev().find(|&place| self.characters[place] == '-').map_or(at.start, |dash| dash + 1);
        at.end - start <= LONGEST_CARD && self.string(start..at.end).parse::<Card>().is_ok()
    }

    /// Whether the word at `next` goes on with the `words` before it in `any two cards`.
    fn goes_on_any_two(&self, words: Span<usize>, next: usize) -> bool {
        if !matches!(self.get(words.start), Some('a' | 'A'))
            || !matches!(self.get(words.start + 1), Some('n' | 'N'))
        {
            return false;
        }
        let end = self.find(next, |character| !character.is_ascii_alphanumeric());
        let phrase = self.string(words.start..end).replace(' ', "").to_ascii_lowercase();
        end > next && matches!(phrase.as_str(), "anytwo" | "any2" | "anytwocards" | "any2cards")
    }

    /// Whether the hand before a dash makes no span with the word at `next`: `66- AKs`, but not `66- 33`.
    fn is_open_span(&self, hand: Span<usize>, next: usize) -> bool {
        if hand.len() > LONGEST_NAME {
            return false;
        }
        let written = self.string(hand);
        let Ok(first) = HandName::parse(&written) else {
            return written.contains(['x', 'X']);
        };
        let word_end = self.find(next, |character| ends_word(character) || matches!(character, ':' | '@'));
        // In `Th 9h - 7h 6h`, the next word is only half of the other end.
        if written.parse::<Holding>().is_ok() && self.is_one_card(next..word_end) {
            return false;
        }
        HandName::parse(&self.string(next..word_end)).and_then(|last| first.span(last)).is_err()
    }

    /// Whether `item` is a percentage that only spaces part from another item, as if it were its weight:
    /// `AKs 50%` or `50% AKs`.
    pub(super) fn is_percentage_beside_item(&self, item: Span<usize>) -> bool {
        let written = self.string(item.clone());
        if written.trim_end().strip_suffix('%').and_then(|number| decimal(number.trim_end())).is_none() {
            return false;
        }
        let before = self.characters[..item.start].iter().rfind(|&&character| character != ' ');
        let after = self.characters[item.end..].iter().find(|&&character| character != ' ');
        before.is_some_and(|&last| !is_separator(last) && !matches!(last, '(' | '{' | ']' | ':'))
            || after.is_some_and(|&first| !ends_word(first))
    }

    /// `KK:0,75` and `AKs@12,5%` would otherwise pass for two items each.
    pub(super) fn has_decimal_comma(&self, item: &str, end: usize) -> bool {
        let [',', after @ ..] = &self.characters[end..] else { return false };
        let digits = after.iter().take_while(|character| character.is_ascii_digit()).count();
        match after[digits..] {
            _ if digits == 0 => false,
            // The weight of what follows, as in `62,5: AA` and `62,5%(AA)`.
            [':' | '(', ..] | ['%', ':' | '(', ..] if digits == 1 && item.parse::<u8>().is_ok() => {
                self.string(end + 1..self.item_end(end + 1)).split_once(':').is_none_or(|(_, rest)| {
                    // `22,5%:0.5` is a pair, and the best 5% at half weight.
                    rest.trim_matches([' ', '%']).parse::<f64>().is_err()
                })
            }
            [] => item.ends_with(":0"),
            [next, ..] if is_separator(next) || matches!(next, ')' | '}') => item.ends_with(":0"),
            ['%', ..] => item.contains('@') && !item.contains(['.', '%']),
            _ => false,
        }
    }
}

pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\n')
}

pub(super) fn is_separator(character: char) -> bool {
    is_space(character) || matches!(character, ',' | ';')
}

fn ends_word(character: char) -> bool {
    is_separator(character) || matches!(character, '[' | '(' | ')' | '{' | '}' | '!')
}

/// A number with no sign that is not infinite.
pub(crate) fn decimal(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    (number.is_finite() && !text.starts_with(['+', '-'])).then_some(number)
}

/// The number in `75` or `75%`.
pub(super) fn without_percent_sign(text: &str) -> &str {
    text.trim().trim_end_matches('%').trim_end()
}

/// A weight written as `0.75` or `75%`.
pub(super) fn parse_weight(text: &str) -> Result<f64, Problem> {
    if text.ends_with('%') {
        return percent_weight(text);
    }
    decimal(text.trim()).filter(|&weight| is_weight(weight)).ok_or(Problem::FractionWeight)
}

/// A weight written as `75` or `75%`.
pub(super) fn percent_weight(text: &str) -> Result<f64, Problem> {
    let digits = without_percent_sign(text);
    decimal(digits).ok_or(Problem::PercentWeight)?;
    // Moving the point in the text makes `@33.3` the very same number as `:0.333`.
    match format!("{digits}e-2").parse() {
        Ok(weight) if is_weight(weight) => Ok(weight),
        _ => Err(Problem::PercentWeight),
    }
}

/// The same, for a grammar with errors of its own.
pub(crate) fn weight_of_percentage(text: &str) -> Option<f64> {
    percent_weight(text).ok()
}

/// The same, with a warning if a fraction was probably meant.
pub(super) fn checked_percent_weight(text: &str, warnings: &mut Warnings) -> Result<f64, Problem> {
    let weight = percent_weight(text)?;
    if weight > 0.0 && weight < 0.01 && !text.ends_with('%') {
        warnings.add(Doubt::UnderOnePercent);
    }
    Ok(weight)
}

fn is_weight(weight: f64) -> bool {
    weight == 0.0 || (SMALLEST_WEIGHT..=1.0).contains(&weight)
}
