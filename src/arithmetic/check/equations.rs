//! Picking the equations out of working that has prose, numbering and decoration around them.

use super::decoration::undecorated;
use super::reply::starts_with;
use super::tokens::{is_mathematical_command, is_mathematical_word, is_symbol, leading_digits};
use crate::arithmetic::operator::Operator;
use crate::cards::symbols::plain;

/// Spellings that are replaced before anything else is read, in this order. A semicolon ends a formula.
const RESPELLINGS: [(&str, &str); 22] = [
    ("\\\\", "\n"),
    ("\\]", "\n"),
    ("\\)", "\n"),
    ("$ $", "\n"),
    ("\\quad", "\n"),
    ("\\qquad", "\n"),
    ("\\approx", "="),
    ("≈", "="),
    ("≒", "="),
    ("~=", "="),
    ("等于", "="),
    (" equals ", "="),
    ("…", "..."),
    ("\\ldots", "..."),
    ("\\dots", "..."),
    ("=>", ";"),
    ("->", ";"),
    ("!=", ";"),
    ("<=", ";"),
    (">=", ";"),
    ("**", " "),
    ("&", " "),
];

/// LaTeX's spaces and its marks around a formula, and Markdown's for code.
const BLANKS: [&str; 9] = ["\\(", "\\[", "\\,", "\\;", "\\:", "\\!", "\\ ", "$", "`"];

/// One step as it is written.
#[derive(PartialEq, Eq)]
pub(super) struct Equation {
    /// There is at least one.
    pub(super) sides: Vec<String>,
    /// If so, its first number may be the end of a label, as in `Move 2:6-4=2`.
    pub(super) follows_words: bool,
}

/// A stretch of text that holds nothing but mathematics.
struct Formula {
    text: String,
    follows_words: bool,
}

/// The equations in `text`. Each has at least two sides.
pub(super) fn equations(text: &str) -> Vec<Equation> {
    let mut equations = Vec::new();
    for formula in formulas(&respelled(text)) {
        let sides = sides(&formula.text);
        if sides.len() > 1 {
            equations.push(Equation { sides, follows_words: formula.follows_words });
        }
    }
    equations
}

fn respelled(text: &str) -> String {
    // A full-width colon is never a division.
    let mut text: String = text.chars().map(|c| if "：。".contains(c) { ';' } else { plain(c) }).collect();
    text = with_powers_spelled_out(&text);
    for (spelling, meaning) in RESPELLINGS.into_iter().chain(BLANKS.map(|blank| (blank, " "))) {
        if text.contains(spelling) {
            text = text.replace(spelling, meaning);
        }
    }
    text
}

/// Between two digits `**` is a power, and not bold type.
fn with_powers_spelled_out(text: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut spelled = String::with_capacity(text.len());
    for (index, piece) in text.split("**").enumerate() {
        if index > 0 {
            spelled += if spelled.ends_with(is_digit) && piece.starts_with(is_digit) { "^" } else { "**" };
        }
        spelled += piece;
    }
    spelled
}

/// A formula that starts with `=` goes on with the last.
fn formulas(text: &str) -> Vec<Formula> {
    let mut formulas: Vec<Formula> = Vec::new();
    let mut may_go_on = false;
    for line in text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
        let mut rest = without_numbering(line);
        while !rest.is_empty() {
            let follows_words = line[..line.len() - rest.len()].ends_with(char::is_alphabetic);
            let (formula, after) = rest.split_at(formula_length(rest));
            let formula = formula.trim();
            match formulas.last_mut() {
                Some(last) if may_go_on && formula.starts_with('=') => last.text += formula,
                _ if formula.is_empty() => {}
                _ => formulas.push(Formula { text: without_numbering(formula).to_owned(), follows_words }),
            }
            may_go_on = after.is_empty() && !formula.is_empty();
            rest = &after[prose_length(after)..];
        }
    }
    formulas
}

/// Drops a bullet, `A)`, `1)` or `(1)`. A `1.` needs no help, since a full stop ends a formula.
fn without_numbering(line: &str) -> &str {
    let line = line.trim_start();
    let line =
        ["- ", "* ", "+ ", "•", "A)"].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
    let number = line.strip_prefix('(').unwrap_or(line);
    let after_number = number.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_number.strip_prefix(')') {
        Some(rest)
            if rest.trim_start().starts_with(|c: char| c.is_ascii_digit()) || rest.starts_with(" (") =>
        {
            rest
        }
        Some(rest) if number.len() == line.len() => rest,
        _ => line,
    }
}

fn letters(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

fn formula_length(text: &str) -> usize {
    let mut length = 0;
    while let Some(more) = symbol_length(&text[..length], &text[length..]) {
        length += more;
    }
    length
}

/// The length of the mathematics that `rest` starts with, if it starts with any.
fn symbol_length(before: &str, rest: &str) -> Option<usize> {
    let first = rest.chars().next()?;
    let after = &rest[first.len_utf8()..];
    let follows_digit = before.ends_with(|c: char| c.is_ascii_digit());
    let belongs = match first {
        'a'..='z' | 'A'..='Z' => return is_mathematical_word(letters(rest)).then_some(letters(rest).len()),
        '\\' if !letters(after).is_empty() => {
            return is_mathematical_command(letters(after)).then_some(1 + letters(after).len());
        }
        '.' if follows_digit && rest.starts_with("...") => return Some("...".len()),
        '.' => leading_digits(after) > 0 && !before.is_empty(),
        ',' => follows_digit && leading_digits(after) == 3 && !is_between_steps(before, &after[3..]),
        // A division has the same spacing on both sides, as the colon of "3 and 8: 3*8" has not.
        ':' => !before.trim_end().is_empty() && before.ends_with(' ') == after.starts_with(' '),
        '0'..='9' | '=' | '\\' => true,
        _ => is_symbol(first),
    };
    belongs.then_some(first.len_utf8())
}

/// Whether a comma before three digits is that of `4*25=100,100+2=102`, and not one between thousands.
fn is_between_steps(before: &str, after_digits: &str) -> bool {
    before.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end().ends_with('=')
        && after_digits.trim_start().starts_with(|c| Operator::of(c).is_some())
}

/// The length of the word or character that ended a formula.
fn prose_length(text: &str) -> usize {
    if starts_with(text, "step") {
        let number = text[letters(text).len()..].trim_start();
        let after = &number[leading_digits(number)..];
        if after.len() < number.len() {
            return text.len() - after.trim_start_matches([' ', ':', '.', ')']).len();
        }
    }
    // The list of `(left: 4 6)` is no part of a step that follows it on the line.
    if let Some(list) = text.strip_prefix("left:")
        && let Some(after) =
            list.trim_start_matches(|c: char| c.is_ascii_digit() || " ,-/.".contains(c)).strip_prefix(')')
    {
        return text.len() - after.len();
    }
    let first = text.chars().next().map_or(0, char::len_utf8);
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '\\');
    if is_word { first + letters(&text[first..]).len() } else { first }
}

fn sides(formula: &str) -> Vec<String> {
    let mut sides = Vec::from_iter(formula.split('=').map(str::trim));
    if let Some(last) = sides.last_mut() {
        *last = without_list(last);
    }
    let has_number = |side: &&str| side.contains(|c: char| c.is_ascii_digit() || "AJQK".contains(c));
    sides.into_iter().filter(has_number).map(|side| trimmed(side).to_owned()).collect()
}

/// Drops the numbers that are left from `12 (4 6 12)`.
fn without_list(side: &str) -> &str {
    let Some((value, list)) = side.split_once(" (").or_else(|| side.split_once(" [")) else { return side };
    let is_list = list.chars().all(|c| c.is_ascii_digit() || " -/.)]".contains(c));
    if is_list && value.ends_with(|c: char| c.is_ascii_digit()) { value } else { side }
}

/// Drops what belongs to the prose on either side: brackets that have no partner, a dash or a `!`.
fn trimmed(side: &str) -> &str {
    let side = side.trim_end_matches(['(', '[', '{', '-', '*', '!', ' ']);
    let mut side = undecorated(side.trim_start_matches([')', ']', '}', '*', ' ']));
    // What is left of `\text{(left: ...)}`.
    side = side.trim_end_matches("\\text").trim_end();
    side = side.strip_prefix("\\boxed").unwrap_or(side);
    for (open, close) in [('(', ')'), ('[', ']'), ('{', '}')] {
        let (opened, closed) = (side.matches(open).count(), side.matches(close).count());
        if opened > closed {
            side = side.strip_prefix(open).unwrap_or(side);
        } else if closed > opened {
            side = side.strip_suffix(close).unwrap_or(side);
        }
    }
    side
}

/// A second reading of working that is written too tightly to be sure of: `1.4+8=12 2.6-4=2`.
/// It is `equations`, if a space may end a step, and a number before a `.` or `:` may belong to a label.
pub(super) fn spread_out(equations: &[Equation]) -> Vec<Equation> {
    let mut steps = Vec::from_iter(equations.iter().flat_map(split_at_spaces));
    let mut next_number = 1;
    for step in &mut steps {
        let first = &step.sides[0];
        let (number, rest) = first.split_at(leading_digits(first));
        let is_next = number == next_number.to_string();
        let is_label = is_next && rest.starts_with(['.', ':']) || step.follows_words && rest.starts_with(':');
        if is_label && has_operation(&rest[1..]) {
            step.sides[0] = rest[1..].to_owned();
            next_number += usize::from(is_next);
        }
    }
    // The full stop of `1. 4+8=12 2. 6-4=2` leaves each step's number at the end of the step before.
    for index in 1..steps.len() {
        if let Some(result) = steps[index - 1].sides.last_mut()
            && let Some((value, number)) = split_after_value(result)
            && number == (index + 1).to_string()
        {
            *result = value.to_owned();
        }
    }
    steps
}

/// In `4+8=12 6-4=2`, the middle side is the end of one step and the start of the next.
fn split_at_spaces(equation: &Equation) -> Vec<Equation> {
    let mut steps = Vec::new();
    let mut step = Equation { sides: Vec::new(), follows_words: equation.follows_words };
    for (index, side) in equation.sides.iter().enumerate() {
        let is_middle = index > 0 && index + 1 < equation.sides.len();
        match split_after_value(side) {
            Some((value, next)) if is_middle && starts_a_step(next) => {
                step.sides.push(value.to_owned());
                steps.push(step);
                step = Equation { sides: vec![without_numbering(next).to_owned()], follows_words: false };
            }
            _ => step.sides.push(side.clone()),
        }
    }
    steps.push(step);
    steps
}

/// The number that `side` starts with, and what follows it after a space.
fn split_after_value(side: &str) -> Option<(&str, &str)> {
    let (value, rest) = side.split_once(char::is_whitespace)?;
    let unsigned = value.trim_matches(['(', ')']).trim_start_matches('-');
    let is_value =
        leading_digits(unsigned) > 0 && unsigned.chars().all(|c| c.is_ascii_digit() || "./".contains(c));
    is_value.then_some((value, rest.trim_start()))
}

fn starts_a_step(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    unsigned.starts_with(|c: char| c.is_ascii_digit() || "([AJQK".contains(c)) && has_operation(unsigned)
}

/// A leading minus is a sign, and a backslash starts one of LaTeX's operators.
fn has_operation(text: &str) -> bool {
    text.trim_start_matches('-').contains(|c| c == '\\' || Operator::of(c).is_some())
}
