//! Reading lists of numbers and spans, such as `1..9,25,50`.

use std::ops::RangeInclusive;

use super::error::PuzzleError;
use super::numbers::{take_number, worth};
use crate::cards::symbols::{self, Symbol};

const EXPECTED: &str = "a number or a rising span, as in 1..10 or 2,4,8";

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
        let span = parse_span(item).ok_or_else(|| PuzzleError::invalid(item, EXPECTED))?;
        // The ends are checked first, so that a huge span is refused at once.
        check(*span.start())?;
        check(*span.end())?;
        spans.push(span);
    }
    if spans.is_empty() {
        return Err(PuzzleError::invalid(text, EXPECTED));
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
