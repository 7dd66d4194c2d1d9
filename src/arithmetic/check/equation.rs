//! Telling an expression from the value that it is claimed to have, as in `1*2*3*4 = 24`.

use super::decoration::undecorated;
use super::faults::Unreadable;
use crate::cards::symbols::plain;

/// LaTeX that may stand around a claimed value.
const VALUE_COMMANDS: [&str; 6] = ["\\boxed", "\\mathbf", "\\textbf", "\\text", "\\dfrac", "\\frac"];

/// Characters that may stand around a claimed value.
const VALUE_ORNAMENTS: &str = "{}$!?✓✔✅";

/// Shorter words in brackets may be cards or functions.
const SHORTEST_WORD_OF_A_REMARK: usize = 4;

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

/// The expression in `text`, without any value that it is claimed to have.
pub(super) fn without_claim(text: &str) -> Result<&str, Unreadable> {
    let mut sides =
        undecorated(text).split(|c| plain(c) == '=').map(undecorated).filter(|side| !side.is_empty());
    let left = sides.next().ok_or(Unreadable::Empty)?;
    let Some(right) = sides.next() else { return Ok(left) };
    if sides.next().is_some() {
        return Err(Unreadable::ChainOfEquations);
    }
    match (Side::of(left), Side::of(right)) {
        (Side::Expression, Side::Expression) => Err(Unreadable::ChainOfEquations),
        (left_side, right_side) if left_side > right_side => Ok(right),
        _ => Ok(left),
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
