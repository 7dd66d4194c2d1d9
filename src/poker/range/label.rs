//! Push charts print a range's size beside it, as in `9.5%, 22+ A2s+`. To the grammar, that is one more item.

use super::text::decimal;
use super::weights::Range;

/// A chart may round to a whole percent, or be a hand or two out.
const LEAST_TOLERANCE: f64 = 0.5;
const RELATIVE_TOLERANCE: f64 = 0.1;

/// A percentage at either end of a range's text, and all the rest.
pub(super) struct Label<'a> {
    percentage: f64,
    pub(super) rest: &'a str,
}

impl<'a> Label<'a> {
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let separates = |character: char| character.is_whitespace() || matches!(character, ',' | '，' | ';');
        let text = text.trim();
        let text =
            text.strip_prefix(['{', '(']).and_then(|rest| rest.strip_suffix(['}', ')'])).unwrap_or(text);
        let (first, after) = text.split_once('%')?;
        if let Some(percentage) = decimal(first.trim())
            && let Some(rest) = after.strip_prefix(|next| separates(next) || next == ':')
        {
            return Some(Self { percentage, rest });
        }
        let (rest, last) =
            text.trim_end_matches(separates).strip_suffix('%')?.trim_end().rsplit_once(separates)?;
        Some(Self { percentage: decimal(last)?, rest })
    }

    /// Whether it is about the size of `range`, in a deck with `all` holdings.
    pub(super) fn is_size_of(&self, range: &Range, all: usize) -> bool {
        let tolerance = LEAST_TOLERANCE.max(RELATIVE_TOLERANCE * self.percentage);
        let is_near = |size: f64| (100.0 * size / all as f64 - self.percentage).abs() <= tolerance;
        is_near(range.combos()) || is_near(range.holdings().len() as f64)
    }
}
