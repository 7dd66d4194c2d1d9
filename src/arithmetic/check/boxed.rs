//! LaTeX's `\boxed`: what stands in it, and whether that is all of the expression.
//!
//! Every text here is in lower case.

use std::ops::Range;

use super::decoration::{Side, goes_on};
use super::wording::{OPERATIONS, Words};
use crate::arithmetic::operator::Operator;

const BOX: &str = "\\boxed";

/// What may stand between a box and the rest of its formula. A lone `*` is an operator.
const WRAPPERS: [&str; 20] = [
    " ", "\t", "$", "**", "`", "~", "\\(", "\\)", "\\[", "\\]", "\\,", "\\;", "\\!", "\\ ", "\\left",
    "\\right", "\\quad", "\\text", "{", "}",
];

const OPERATOR_COMMANDS: [&str; 4] = ["\\times", "\\cdot", "\\div", "\\ast"];
const OPERAND_COMMANDS: [&str; 5] = ["\\frac", "\\dfrac", "\\tfrac", "\\sqrt", BOX];

pub(super) struct Boxed {
    /// Where its command starts.
    start: usize,
    pub(super) inside: Range<usize>,
    /// Just past its closing brace, if it has one.
    end: usize,
}

impl Boxed {
    pub(super) fn last_in(text: &str) -> Option<Self> {
        let start = text.rfind(BOX)?;
        let after_command = text[start + BOX.len()..].trim_start();
        let Some(rest) = after_command.strip_prefix('{') else {
            let first = text.len() - after_command.len();
            let end = first + length_without_braces(after_command)?;
            return Some(Self { start, inside: first..end, end });
        };
        let first = text.len() - rest.len();
        let mut depth = 1;
        for (length, byte) in rest.bytes().enumerate() {
            match byte {
                b'{' => depth += 1,
                b'}' if depth == 1 => {
                    return Some(Self { start, inside: first..first + length, end: first + length + 1 });
                }
                b'}' => depth -= 1,
                _ => {}
            }
        }
        Some(Self { start, inside: first..text.len(), end: text.len() })
    }

    /// In `1*2*3*4 = \boxed{24}` the box holds only the claimed value, and the answer is the whole line.
    pub(super) fn equation(&self, text: &str) -> Option<Range<usize>> {
        let before = text[..self.start].trim_end();
        let is_cut_off = text[..self.inside.start].ends_with('{') && self.inside.end == text.len();
        if is_cut_off || !before.ends_with('=') || Side::of(&text[self.inside.clone()]) != Side::Number {
            return None;
        }
        let line_start = before.rfind(['\n', '\r']).map_or(0, |line_end| line_end + 1);
        // A label or a tag on the line marks the answer more closely.
        if before[line_start..].contains("answer") {
            return None;
        }
        Some(line_start..self.end)
    }

    /// Whether something is done to it, as in `\boxed{8*3}+1` or `2\boxed{12}`.
    pub(super) fn is_operand(&self, text: &str) -> bool {
        ends_in_operation(&text[..self.start]) || starts_with_operation(&text[self.end..])
    }
}

/// A `\boxed` that has no braces holds the rest of its formula or line.
fn length_without_braces(after_command: &str) -> Option<usize> {
    if !after_command.starts_with(|c: char| c.is_ascii_digit() || "([-\\".contains(c)) {
        return None;
    }
    let ends = ["$", "\n", "\r", "\\)", "\\]", "</answer>"].iter().filter_map(|end| after_command.find(end));
    Some(ends.min().unwrap_or(after_command.len()))
}

/// After a box or a number, a colon or a dot is more often punctuation.
fn is_operator(character: char) -> bool {
    character == '^' || !":：•".contains(character) && Operator::of(character).is_some()
}

fn is_digit(character: char) -> bool {
    character.is_numeric()
}

fn starts_with_operation(after_box: &str) -> bool {
    let touching = after_box.trim_start_matches('}').trim_start_matches(['(', '{']);
    if touching.starts_with(is_digit) {
        return true;
    }
    let rest = without_first_wrappers(after_box, [')', ']']);
    if rest.starts_with(['\n', '\r']) {
        return rest.trim_start().lines().next().is_some_and(goes_on);
    }
    let after_command = OPERATOR_COMMANDS.iter().find_map(|command| rest.strip_prefix(command));
    if let Some(operand) =
        after_command.or_else(|| rest.strip_prefix(is_operator)).or(rest.strip_prefix(": "))
    {
        let is_punctuation = rest.starts_with(':') && !after_box.starts_with(' ');
        return !is_punctuation && starts_with_operand(without_first_wrappers(operand, ['(', '[', '-']));
    }
    // "Plus 1" goes on with the expression; "add them up to check" does not.
    let words = rest.split(|c: char| is_digit(c) || ".:\n".contains(c)).next().unwrap_or_default();
    let is_short = words.split_whitespace().count() <= 3;
    is_short && rest[words.len()..].starts_with(is_digit) && Words::of(words).has_any(OPERATIONS)
}

fn starts_with_operand(text: &str) -> bool {
    let is_card = text.starts_with(['a', 'j', 'q', 'k'])
        && !text[1..].trim_start_matches(' ').starts_with(char::is_alphabetic);
    is_card || text.starts_with(is_digit) || OPERAND_COMMANDS.iter().any(|command| text.starts_with(command))
}

fn ends_in_operation(before_box: &str) -> bool {
    let touching = before_box.trim_end_matches(['(', '{']).trim_end_matches('}');
    let is_negated =
        touching.strip_suffix(['-', '−']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    if is_negated || touching.ends_with(is_digit) {
        return true;
    }
    let rest = without_last_wrappers(before_box);
    if OPERATOR_COMMANDS.iter().chain(&OPERAND_COMMANDS[..4]).any(|command| rest.ends_with(command)) {
        return true;
    }
    // With no number before it, an operator is a bullet or a dash.
    let operand = rest.strip_suffix(is_operator).map(without_last_wrappers);
    operand.is_some_and(|operand| operand.ends_with(|c| is_digit(c) || c == ')'))
}

fn without_first_wrappers<const N: usize>(mut text: &str, brackets: [char; N]) -> &str {
    while let Some(rest) =
        WRAPPERS.iter().find_map(|wrapper| text.strip_prefix(wrapper)).or_else(|| text.strip_prefix(brackets))
    {
        text = rest;
    }
    text
}

fn without_last_wrappers(mut text: &str) -> &str {
    while let Some(rest) = WRAPPERS
        .iter()
        .find_map(|wrapper| text.strip_suffix(wrapper))
        .or_else(|| text.strip_suffix(['(', '[']))
    {
        text = rest;
    }
    text
}
