//! What stands around an expression: Markdown, LaTeX and prose, and the value that it is claimed to have,
//! as in `1*2*3*4 = 24`.

use super::evaluate::Reading;
use super::respelling::with_fractions_spelled_out;
use super::tokens::{Unreadable, tokens};
use super::written_step::{number_count, without_mixed_numbers};
use crate::arithmetic::rules::Rules;
use crate::cards::symbols::plain;

const CODE_FENCE: &str = "```";
const END_MARKS: [&str; 4] = ["</s>", "<eos>", "<end_of_turn>", "<｜end▁of▁sentence｜>"];
const QUOTES: [char; 8] = ['`', '$', '"', '\'', '“', '”', '‘', '’'];

/// LaTeX that may stand around a claimed value.
const VALUE_COMMANDS: [&str; 6] = ["\\boxed", "\\mathbf", "\\textbf", "\\text", "\\dfrac", "\\frac"];

/// Characters that may stand around a claimed value.
const VALUE_ORNAMENTS: &str = "{}$!?✓✔✅";

/// Shorter words in brackets may be cards or functions.
const SHORTEST_WORD_OF_A_REMARK: usize = 4;

/// `text` without bold type, quotes, code marks, a final full stop or a model's end mark.
pub(super) fn undecorated(mut text: &str) -> &str {
    let is_plain_end = |c: char| c.is_ascii_digit() || c == '(' || c == ')';
    let trimmed = text.trim_ascii();
    if trimmed.starts_with(is_plain_end) && trimmed.ends_with(is_plain_end) && !trimmed.ends_with("\\)") {
        return trimmed;
    }
    // They may be nested in any order, so go round until nothing more comes off.
    loop {
        let length_before = text.len();
        text = without_full_stop(text.trim());
        text = without_opening_fence(text);
        text = text.trim_matches(QUOTES).trim_end_matches([';', ',']);
        text = without_end_mark(text);
        text = text.trim_start_matches("\\(").trim_start_matches("\\[");
        text = text.trim_end_matches("\\)").trim_end_matches("\\]");
        // A power has an operand on each side, so at either end this is bold type, even unpaired.
        text = text.trim_start_matches("**").trim_end_matches("**");
        if text.len() == length_before {
            return text;
        }
    }
}

/// Whether `line` has nothing of an answer on it, like the `\[` that opens a formula.
pub(super) fn is_only_decoration(line: &str) -> bool {
    undecorated(line).is_empty() || line.trim().strip_prefix(CODE_FENCE).is_some_and(is_language_name)
}

/// Several dots stay: they say that something was left out.
fn without_full_stop(text: &str) -> &str {
    match text.strip_suffix(|c| plain(c) == '.') {
        Some(rest) if !rest.ends_with('.') => rest,
        _ => text,
    }
}

/// Drops the first line of a block of code, which may name a language.
fn without_opening_fence(text: &str) -> &str {
    if let Some(fenced) = text.strip_prefix(CODE_FENCE)
        && let Some((language, code)) = fenced.split_once('\n')
        && is_language_name(language.trim())
    {
        return code;
    }
    text
}

fn is_language_name(text: &str) -> bool {
    text.chars().all(char::is_alphabetic)
}

/// Drops a final token such as `<|im_end|>`.
fn without_end_mark(text: &str) -> &str {
    if let Some(before) = END_MARKS.iter().find_map(|mark| text.strip_suffix(mark)) {
        return before;
    }
    if let Some(unclosed) = text.strip_suffix("|>")
        && let Some((before, _)) = unclosed.rsplit_once("<|")
    {
        return before;
    }
    text
}

/// Whether `line` stops in the middle of an expression.
pub(super) fn is_carried_over(line: &str) -> bool {
    undecorated(line).ends_with(|c| "+-*/×÷=(".contains(plain(c)))
        && line.contains(|c: char| c.is_ascii_digit())
}

/// Whether `line` only adds to the expression before it, as `+ 1` does. With more on it, it has a bullet.
pub(super) fn goes_on(line: &str) -> bool {
    let Some(rest) = undecorated(line).strip_prefix(|c| "+-*/×÷^".contains(plain(c))) else { return false };
    let number = rest.split('=').next().unwrap_or_default().trim();
    !number.is_empty() && is_number(number)
}

/// The expression in `text`, without any value that it is claimed to have. Of a chain, it is the first side,
/// unless that is the value: `24 = 6*4 = (1+2+3)*4` may run either way, and the longer end is the expression.
pub(super) fn without_claim(text: &str) -> Result<&str, Unreadable> {
    let is_equals_sign = |c| plain(c) == '=' || c == '≈';
    let mut sides = undecorated(text).split(is_equals_sign).map(undecorated).filter(|side| !side.is_empty());
    let left = sides.next().ok_or(Unreadable::Empty)?;
    let Some(right) = sides.next() else { return Ok(left) };
    let (left_side, right_side) = (Side::of(left), Side::of(right));
    let mut others = sides.peekable();
    if others.peek().is_none() && (left_side, right_side) != (Side::Expression, Side::Expression) {
        return Ok(if left_side > right_side { right } else { left });
    }
    if left.contains(['\n', '\r']) || !is_side_of_chain(right) || !others.clone().all(is_side_of_chain) {
        return Err(Unreadable::SeveralEquations);
    }
    if left_side != Side::Number {
        return Ok(left);
    }
    let length = |side| number_count(&tokens(side).unwrap_or_default());
    Ok(others.last().filter(|&last| length(last) > length(right)).unwrap_or(right))
}

/// In a list of steps, what stands between two `=` is the end of one step and the start of the next.
fn is_side_of_chain(side: &str) -> bool {
    let is_expression = || {
        let tokens = tokens(&with_fractions_spelled_out(side));
        tokens
            .and_then(|tokens| Reading::with_results(without_mixed_numbers(&tokens), Rules::CLASSIC))
            .is_ok()
    };
    let is_value = Side::of(side) != Side::Expression && !side.contains(", ");
    !side.contains(['\n', '\r']) && (is_value || is_expression())
}

/// What one side of an equation looks like. Of two sides, the greater is the claimed value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Expression,
    Fraction,
    Number,
}

impl Side {
    pub(super) fn of(text: &str) -> Self {
        // The usual sides, which need no copy.
        if is_number(text) {
            return Self::Number;
        }
        let text = without_remark(text);
        if text.contains(['+', '(']) {
            return Self::Expression;
        }
        let bare = without_ornaments(text);
        let unsigned = bare.trim_start_matches('-');
        match unsigned.split_once('/') {
            None if is_number(unsigned) => Self::Number,
            Some((above, below)) if is_number(above) && is_number(below) => Self::Fraction,
            _ => Self::Expression,
        }
    }
}

/// Drops the words in brackets from `24 (each card once)`.
fn without_remark(text: &str) -> &str {
    let Some((value, words)) = text.split_once(" (") else { return text };
    let is_remark = words.ends_with(')')
        && words.starts_with(char::is_alphabetic)
        && words.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= SHORTEST_WORD_OF_A_REMARK);
    if is_remark { value } else { text }
}

/// Turns `\boxed{\frac{49}{2}}!` into `49/2`.
fn without_ornaments(text: &str) -> String {
    let stars_are_bold_type = text.contains("**");
    let is_ornament =
        |c: char| c.is_whitespace() || VALUE_ORNAMENTS.contains(c) || (c == '*' && stars_are_bold_type);
    let mut text = text.to_owned();
    for command in VALUE_COMMANDS {
        text = text.replace(command, "");
    }
    text.replace("}{", "/").chars().map(plain).filter(|&c| !is_ornament(c)).collect()
}

fn is_number(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',')
}
