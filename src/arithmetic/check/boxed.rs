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

const OPERATORS: [&str; 11] =
    ["\\times", "\\cdot", "\\div", "\\ast", "\\pmod", "\\bmod", "\\mod", "mod ", "\\pm", "\\mp", "±"];

/// What makes more of a box by standing beside it.
const FACTORS: [&str; 13] = [
    "\\frac", "\\dfrac", "\\tfrac", "\\sqrt", "sqrt", "√", "∛", "\\log", "\\ln", "\\sin", "\\cos", "\\pi",
    "π",
];

#[rustfmt::skip]
const OPERATOR_WORDS: &[&str] = &[
    "plus", "minus", "times", "divided by", "multiplied by", "squared", "cubed", "factorial", "to the power",
    "root of", "half of", "twice",
];

const NUMBER_WORDS: &[&str] =
    &["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// A number beside one of these is part of a sum, and not of a phrase such as "4 cards" or "attempt 2".
#[rustfmt::skip]
const BESIDE_A_SUM: &[&str] = &[
    "is", "be", "equals", "gives", "makes", "yields", "which", "to", "we get", "so", "thus", "therefore", "then",
    "compute", "calculate", "take",
];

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
        let (mut before, mut after) = (&text[..self.start], &text[self.end..]);
        // A star on each side is italic type, unless a number comes first.
        if let (Some(lead), Some(tail)) = (before.strip_suffix('*'), after.strip_prefix('*'))
            && !lead.trim_end_matches([' ', ')']).ends_with(|c| c == '*' || is_digit(c))
        {
            (before, after) = (lead, tail);
        }
        let after_mark = after.trim_start_matches([' ', '}', ')']).strip_prefix('!');
        let is_factorial =
            after_mark.is_some_and(|rest| is_in_formula(before) || rest.trim_start().starts_with('='));
        is_factorial || ends_in_operation(before) || starts_with_operation(after)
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

fn is_dash(character: char) -> bool {
    Operator::of(character) == Some(Operator::Subtract) && character != '−'
}

/// Whether `before` leaves a formula of LaTeX open.
fn is_in_formula(before: &str) -> bool {
    before.replace("$$", "$").matches('$').count() % 2 == 1
        || before.rfind("\\(") > before.rfind("\\)")
        || before.rfind("\\[") > before.rfind("\\]")
}

fn starts_with_operation(after_box: &str) -> bool {
    let touching = after_box.trim_start_matches('}').trim_start_matches(['(', '{']);
    let rest = without_first_wrappers(after_box, [')', ']']);
    if touching.starts_with(is_digit) || FACTORS.iter().any(|factor| rest.starts_with(factor)) {
        return true;
    }
    if rest.starts_with(['\n', '\r']) {
        return rest.trim_start().lines().next().is_some_and(goes_on);
    }
    if rest.strip_prefix(is_dash).is_some_and(starts_with_phrase) {
        return false;
    }
    let after_command = OPERATORS.iter().find_map(|operator| rest.strip_prefix(operator));
    if let Some(operand) = after_command
        .or_else(|| rest.strip_prefix(|c| c == '%' || is_operator(c)))
        .or(rest.strip_prefix(": "))
    {
        let is_punctuation = rest.starts_with(':') && !after_box.starts_with(' ');
        let operand = without_first_wrappers(operand, ['(', '[', '-']);
        return !is_punctuation && starts_with_operand(operand);
    }
    // "Then add 1" goes on with the expression; "add them up to check" does not.
    let clause = rest.split(|c: char| is_digit(c) || ".:\n".contains(c)).next().unwrap_or_default();
    let words = Words::of(clause);
    let has_number = rest[clause.len()..].starts_with(is_digit) || words.end_in(NUMBER_WORDS);
    rest.starts_with(char::is_alphabetic) && words.has_at(0, OPERATOR_WORDS)
        || words.count() <= 4 && has_number && words.has_any(OPERATIONS)
}

/// Whether what follows a dash is like ` 4 cards, each used once`.
fn starts_with_phrase(after_dash: &str) -> bool {
    let rest = after_dash.trim_start_matches(|c: char| is_digit(c) || " ,%".contains(c));
    let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let words = Words::of(word);
    word.len() > 1
        && ![BESIDE_A_SUM, OPERATIONS, NUMBER_WORDS, &["sqrt"]].iter().any(|list| words.has_any(list))
}

/// A letter alone is a card or an unknown, unless it starts a phrase such as "a hard one".
fn starts_with_operand(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_letter = word.len() == 1 && !starts_with_phrase(&text[1..]);
    is_letter
        || NUMBER_WORDS.contains(&word)
        || text.starts_with(is_digit)
        || text.starts_with('\\')
        || FACTORS.iter().any(|factor| text.starts_with(factor))
}

fn ends_in_operation(before_box: &str) -> bool {
    let touching = before_box.trim_end_matches(['(', '{']).trim_end_matches('}');
    let is_negated =
        touching.strip_suffix(['-', '−']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    if is_negated || touching.ends_with(is_digit) {
        return true;
    }
    let rest = without_last_wrappers(before_box.rsplit(['\n', '\r']).next().unwrap_or_default());
    if OPERATORS.iter().chain(&FACTORS).any(|symbol| rest.ends_with(symbol)) {
        return true;
    }
    let Some(operand) = rest.strip_suffix(is_operator).filter(|_| last_word(rest).len() <= 1) else {
        return rest.ends_with(char::is_alphabetic) && Words::of_last_clause(rest).end_in(OPERATOR_WORDS);
    };
    // With no operand before it, an operator is a bullet or a dash.
    let operand = without_last_wrappers(operand).trim_end_matches(')');
    let is_operand = operand.ends_with(is_digit)
        || last_word(operand).len() == 1
        || FACTORS.iter().any(|factor| operand.ends_with(factor));
    is_operand && !(rest.ends_with(is_dash) && ends_in_phrase(operand))
}

/// Whether what comes before a dash is like `attempt 2` or `using 3, 3, 8, 8`.
fn ends_in_phrase(before_dash: &str) -> bool {
    let rest = before_dash.trim_end_matches(char::is_alphabetic);
    let rest = rest.trim_end_matches(|c: char| is_digit(c) || " ,#(".contains(c));
    let is_list = before_dash[rest.len()..].split([',', ' ']).filter(|item| !item.is_empty()).count() > 2;
    let words = Words::of(rest);
    is_list || last_word(rest).len() > 1 && !words.end_in(BESIDE_A_SUM) && !words.end_in(OPERATIONS)
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(|c: char| c.is_alphabetic() || "'’".contains(c)).len()..]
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
