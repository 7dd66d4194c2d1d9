//! Reading a hand's numbers from text.

use super::{Number, PuzzleError};
use crate::cards::Rank;
use crate::cards::symbols::{self, Symbol};

/// What a card is worth in the 24 game.
pub(super) fn worth(rank: Rank) -> u64 {
    if rank == Rank::Ace { 1 } else { rank as u64 + 2 }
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
    // As Python prints a tuple, or a list of strings.
    if let Some(list) = [('(', ')'), ('[', ']')]
        .iter()
        .find_map(|&(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close))
    {
        return parse_plain_numbers(&list.replace(['\'', '"'], " "));
    }
    parse_plain_numbers(text)
}

fn parse_plain_numbers(text: &str) -> Result<Vec<u64>, PuzzleError> {
    let mut numbers = Vec::new();
    let mut rest = text;
    let (mut after_card, mut after_letter) = (false, false);
    // Whether the number just read could still take a suit, and whether a suit awaits a number.
    let (mut suitless, mut suit_first) = (false, false);
    loop {
        let before = rest;
        let symbol = symbols::take(&mut rest);
        let refuse =
            |expected: &'static str| Err(PuzzleError::invalid(symbols::word_before(text, rest), expected));
        let number = match symbol {
            Some(Symbol::Unknown(character)) => return Err(PuzzleError::UnknownCharacter(character)),
            Some(Symbol::Letter(rank)) => Some(worth(rank)),
            Some(Symbol::Digit(_)) => {
                rest = before;
                let number = take_number(&mut rest)?;
                // Beside a card's letter, as in `A234`, so many digits are several cards.
                if number > 13
                    && (after_letter || matches!(symbols::take(&mut { rest }), Some(Symbol::Letter(_))))
                {
                    return Err(run_together(number));
                }
                Some(number)
            }
            _ if suit_first => return refuse("a card: a suit needs a value beside it, as in 8s"),
            Some(Symbol::Card(card)) => Some(worth(card.rank())),
            Some(Symbol::Dash) if !after_card => {
                return refuse("a card: a minus sign cannot be part of a hand");
            }
            Some(Symbol::Suit(_)) => {
                suit_first = !suitless;
                None
            }
            Some(Symbol::Gap | Symbol::Dash) => None,
            None => break,
        };
        after_card = !matches!(symbol, Some(Symbol::Gap | Symbol::Dash));
        after_letter = matches!(symbol, Some(Symbol::Letter(_)));
        suitless = number.is_some() && !std::mem::take(&mut suit_first);
        numbers.extend(number);
    }
    match numbers[..] {
        [run] if run >= 100 && run != 1_000 => Err(run_together(run)),
        _ => Ok(numbers),
    }
}

fn take_number(rest: &mut &str) -> Result<u64, PuzzleError> {
    let after = rest.trim_start_matches(|c: char| matches!(symbols::plain(c), '0'..='9' | '.'));
    let written = &rest[..rest.len() - after.len()];
    *rest = after;
    let digits: String = written.chars().map(symbols::plain).take_while(char::is_ascii_digit).collect();
    // `1,000` would otherwise pass for a 1 and a 0.
    if digits.len() >= 3 && digits.starts_with('0') {
        return Err(PuzzleError::invalid(written, "a number: write it without commas or leading zeros"));
    }
    parse_whole(written).ok_or_else(|| PuzzleError::invalid(written, Number::EXPECTED))
}

fn run_together(run: u64) -> PuzzleError {
    let text = run.to_string();
    let apart: Vec<String> = text.chars().map(String::from).collect();
    PuzzleError::RunTogether { suggestion: apart.join(" ").replace("1 0", "10"), text }
}

/// The values of a list of numbers and spans, such as `1..9,25,50`, each checked by `check`.
/// Both ends belong to a span, which may also be written `1..=9` or `1-9`.
pub(super) fn parse_spans<T>(
    text: &str,
    check: fn(u64) -> Result<T, PuzzleError>,
) -> Result<Vec<T>, PuzzleError> {
    const EXPECTED: &str = "a number or a rising span, as in 1..10 or 2,4,8";
    let text: String = text.chars().map(symbols::plain).collect();
    let mut spans = Vec::new();
    for item in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty()) {
        let end = |mut end: &str| match symbols::take(&mut end.trim()) {
            Some(Symbol::Letter(rank)) if end.len() == 1 => Ok(worth(rank)),
            Some(Symbol::Digit(_)) => take_number(&mut end).ok().filter(|_| end.is_empty()).ok_or(()),
            _ => Err(()),
        };
        let (first, last) =
            ["..=", "..", "-"].iter().find_map(|dots| item.split_once(dots)).unwrap_or((item, item));
        match (end(first), end(last)) {
            (Ok(first), Ok(last)) if first <= last => {
                check(first).and(check(last))?;
                spans.push((first, last));
            }
            _ => return Err(PuzzleError::invalid(item, EXPECTED)),
        }
    }
    if spans.is_empty() {
        return Err(PuzzleError::invalid(text, EXPECTED));
    }
    spans.sort_unstable();
    let mut unseen = 0;
    let fresh = |(first, last): (u64, u64)| {
        let first = first.max(unseen);
        unseen = unseen.max(last + 1);
        first..=last
    };
    spans.into_iter().flat_map(fresh).map(check).collect()
}
