//! Picking the equations out of working that has prose, numbering and decoration around them.

use super::decoration::undecorated;
use super::evaluate::Reading;
use super::number::Rational;
use super::reply::starts_with;
use super::respelling::ARROW;
use super::tokens::{is_mathematical_command, is_mathematical_word, is_symbol, leading_digits};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// Words between two numbers, and what they stand for. A space joins the parts of a mixed number.
#[rustfmt::skip]
const OPERATOR_WORDS: [(&str, &[&str]); 5] = [
    ("+", &["plus", "add", "más", "mais", "加", "加上"]),
    ("-", &["minus", "take away", "subtract", "moins", "menos", "减", "减去"]),
    ("*", &["times", "multiplied by", "multiply by", "mal", "fois", "por", "vezes", "乘", "乘以", "х"]),
    ("/", &["divided by", "divide by", "over", "durch", "geteilt durch", "divisé par", "dividido por", "entre", "除以"]),
    (" ", &["又"]),
];

/// Words that may stand for `=`. They also occur in plans, as in "6*4 is 24, so look for a 6".
const EQUALS_WORDS: [&str; 12] =
    ["is", "gives", "makes", "yields", "to get", "which is", "ist", "ergibt", "font", "es", "son", "得"];

/// What may stand between a step that has no result and the next.
const LINKING_WORDS: [&str; 6] = ["and", "then", "next", "now", "finally", "so"];

/// After these come the steps that the one before rests on.
const REASON_WORDS: [&str; 4] = ["because", "since", "as", "where"];

/// Joined formulas grow no longer than this many bytes, which bounds the work of joining them.
const LONGEST_JOINED: usize = 400;

/// One step as it is written.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Equation {
    /// There is at least one. A step with only one has no result.
    pub(super) sides: Vec<String>,
    /// If so, its first number may be the end of a label, as in `Move 2:6-4=2`.
    pub(super) follows_words: bool,
    /// Whether it has no `=` of its own, and may only tell of a plan: "Aim for 6*4 → 24".
    pub(super) may_be_plan: bool,
    /// What was not understood before it, if that may have cut off its start: the `by` of `8 by 3 = 24`.
    pub(super) cut_by: Option<String>,
    /// What was not understood after it, which may stand in place of a result: the `≠` of `8*3 ≠ 24`.
    pub(super) followed_by: Option<String>,
    /// Whether it follows a word such as "because".
    pub(super) is_reason: bool,
}

/// A stretch of text that holds nothing but mathematics.
struct Formula<'a> {
    text: String,
    follows_words: bool,
    /// What stands between it and the formula before it on its line.
    gap: Option<&'a str>,
    /// The gap, or else the start of its line, with any bullet or numbering.
    before: &'a str,
    /// The rest of its line.
    after: &'a str,
    /// Whether an arrow or a word in it was read as `=`.
    is_joined: bool,
}

/// All the mathematics in `text`, which is respelled: equations, operations with no result, and lone numbers.
pub(super) fn equations(text: &str, reads_equals_words: bool) -> Vec<Equation> {
    let mut equations: Vec<Equation> = Vec::new();
    for formula in joined(formulas(text), reads_equals_words) {
        let mut sides = sides(&formula.text);
        if let Some(carried) = equations.last().and_then(|last| carried_on(last, &formula, &sides)) {
            sides[0] = carried;
        }
        let Some(first) = sides.first() else { continue };
        let follows_number = equations.last().is_some_and(|last| last.sides.len() == 1);
        let is_end_only = !has_operation(first) || first.starts_with(['+', '/', '×', '÷']);
        let gap = formula.gap.filter(|gap| follows_number && is_end_only && !gap.contains([',', ';']));
        let word_before = formula.before.trim_end().rsplit(' ').next().filter(|_| formula.follows_words);
        // In "increase it by 7 = 8", the operation is in the words.
        let is_in_words = !sides.iter().any(|side| has_operation(side));
        equations.push(Equation {
            cut_by: gap.or(word_before.filter(|_| is_in_words)).map(|words| words.trim().to_owned()),
            followed_by: unread_start(formula.after).map(str::to_owned),
            is_reason: word_before.is_some_and(|word| REASON_WORDS.contains(&word)),
            may_be_plan: formula.is_joined && formula.follows_words,
            follows_words: formula.follows_words,
            sides,
        });
    }
    equations
}

/// The whole first side of a step that goes on from the result of the `last`, as `+7 = 8` and `add 7 = 8` do.
fn carried_on(last: &Equation, formula: &Formula<'_>, sides: &[String]) -> Option<String> {
    let [_, .., so_far] = &last.sides[..] else { return None };
    let (first, result) = match sides {
        [first, result] if is_value(result) => (first, Some(result)),
        [first] if matches!(formula.after, "" | ".") => (first, None),
        _ => return None,
    };
    let number = first.trim_start_matches(|c| c == ' ' || Operator::of(c).is_some());
    if !is_value(so_far) || leading_digits(number) < number.len() {
        return None;
    }
    let (signs, _) = formula.text.split_once(number)?;
    let before = format!("{}{signs}", formula.before).to_lowercase();
    let before = before.trim_end();
    let last_word = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    let is_named =
        |words: &[&str]| words.iter().any(|word| before.ends_with(word) && word.ends_with(last_word));
    let operator = match OPERATOR_WORDS.iter().find(|(_, words)| is_named(words)) {
        Some((symbol, _)) => symbol.chars().next(),
        None => before.chars().next_back().filter(|&c| last_word.len() <= 1 && !":•".contains(c)),
    };
    let operator = Operator::of(operator?)?;
    // `- 24 = 24` has a bullet.
    let is_bullet = operator == Operator::Subtract
        && result.is_none_or(|result| number == result.trim_start_matches('-'));
    (!is_bullet).then(|| format!("({so_far}){}{number}", operator.symbol()))
}

/// The first word or sign in `after` a formula, unless the sentence ends or leads on to another step.
fn unread_start(after: &str) -> Option<&str> {
    let mut rest = after;
    loop {
        rest =
            rest.trim_start_matches(|c: char| c.is_whitespace() || ARROW.contains(c) || ",?✓✔✅".contains(c));
        let is_end = rest.starts_with(['.', ';', '|']) || rest.starts_with("</") || rest.starts_with("left:");
        if rest.is_empty() || is_end || formula_length(rest) > 0 {
            return None;
        }
        let (word, later) = rest.split_at(prose_length(rest));
        if !LINKING_WORDS.contains(&word) && !starts_with(word, "step") {
            return Some(word);
        }
        rest = later;
    }
}

/// A formula that starts with `=` goes on with the last.
fn formulas(text: &str) -> Vec<Formula<'_>> {
    let mut formulas: Vec<Formula<'_>> = Vec::new();
    let mut may_go_on = false;
    for line in text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()) {
        let mut rest = without_numbering(line);
        let mut gap_start = None;
        while !rest.is_empty() {
            let start = line.len() - rest.len();
            let follows_words = line[..start].ends_with(char::is_alphabetic);
            let (formula, after) = rest.split_at(formula_length(rest));
            let formula = formula.trim();
            match formulas.last_mut() {
                Some(last) if may_go_on && formula.starts_with('=') => {
                    last.text += formula;
                    last.after = after;
                }
                _ if formula.is_empty() => {}
                _ => {
                    let gap = gap_start.map(|gap_start| &line[gap_start..start]);
                    let text = without_numbering(formula);
                    let text_start = line[..line.len() - after.len()].trim_end().len() - text.len();
                    formulas.push(Formula {
                        text: text.to_owned(),
                        before: &line[gap_start.unwrap_or(0)..text_start],
                        after,
                        follows_words,
                        gap,
                        is_joined: false,
                    });
                }
            }
            if !formula.is_empty() {
                gap_start = Some(line.len() - after.len());
            }
            may_go_on = after.is_empty() && !formula.is_empty();
            rest = &after[prose_length(after)..];
        }
    }
    formulas
}

/// Joins the formulas that have an operator in words between them, and then those that have an `=` in disguise.
fn joined(formulas: Vec<Formula<'_>>, reads_equals_words: bool) -> Vec<Formula<'_>> {
    let with_operators = join(formulas, |left, gap, right| {
        let (symbol, _) = OPERATOR_WORDS.iter().find(|(_, words)| words.contains(&gap))?;
        let is_between_numbers = left.ends_with(|c: char| c.is_ascii_digit() || ")}AJQK".contains(c))
            && right.starts_with(|c: char| c.is_ascii_digit() || "(\\AJQK".contains(c));
        is_between_numbers.then_some(*symbol)
    });
    join(with_operators, |left, gap, right| {
        let may_be_equals = gap == ARROW || reads_equals_words && EQUALS_WORDS.contains(&gap);
        (may_be_equals && is_result_of(left, right)).then_some("=")
    })
}

/// `link` gives the symbol that a gap stands for, from the gap and the formulas on its two sides.
fn join<'a>(
    formulas: Vec<Formula<'a>>,
    link: impl Fn(&str, &str, &str) -> Option<&'static str>,
) -> Vec<Formula<'a>> {
    let mut joined: Vec<Formula<'a>> = Vec::new();
    for formula in formulas {
        if let (Some(last), Some(gap)) = (joined.last_mut(), formula.gap)
            && last.text.len() + formula.text.len() <= LONGEST_JOINED
            && let Some(symbol) = link(&last.text, gap.trim(), &formula.text)
        {
            last.after = formula.after;
            last.is_joined |= symbol == "=";
            last.text.extend([symbol, &formula.text]);
        } else {
            joined.push(formula);
        }
    }
    joined
}

/// Whether `right` is what `left` comes to, and not the next step or the numbers that are left.
fn is_result_of(left: &str, right: &str) -> bool {
    let (left, right) = (sides(left), sides(right));
    let (Some(operation), Some(result)) = (left.last(), right.first()) else { return false };
    let has_result = left.len() > 1 && is_value(operation);
    if has_result || !has_operation(operation) || operation.starts_with(['+', '×']) {
        return false;
    }
    // In `4+8 → 12 6-4 → 2`, the next step follows the result after a space.
    let leads_on = result.split_once(' ').is_some_and(|(value, next)| {
        is_value(value)
            && leading_digits(next) > 0
            && !is_value(next)
            && has_operation(next)
            && Reading::of(next, Rules::CLASSIC).is_ok()
    });
    let is_lone_result = right.len() == 1 && (is_value(result) || leads_on);
    is_lone_result || value_of(operation).is_some_and(|value| value_of(result) == Some(value))
}

fn value_of(expression: &str) -> Option<Rational> {
    Reading::of(expression, Rules::CLASSIC).ok()?.value
}

/// Whether `side` is one number, which may be a fraction or a mixed number.
pub(super) fn is_value(side: &str) -> bool {
    let side = side.replace("\\dfrac", " ").replace("\\frac", " ").replace("}{", "/");
    let unsigned = side.trim_start_matches(['(', '-', ' ']);
    let fractions = unsigned.matches('/').count();
    unsigned.chars().all(|c| c.is_ascii_digit() || " ./(){}".contains(c))
        && fractions <= 1
        && unsigned.split_whitespace().count() <= 1 + fractions
}

/// Drops a bullet, `A)`, `1)` or `(1)`. A `1.` needs no help, since a full stop ends a formula.
pub(super) fn without_numbering(line: &str) -> &str {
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

/// A leading minus is a sign, and a backslash starts one of LaTeX's operators.
pub(super) fn has_operation(text: &str) -> bool {
    text.trim_start_matches('-').contains(|c| c == '\\' || Operator::of(c).is_some())
}
