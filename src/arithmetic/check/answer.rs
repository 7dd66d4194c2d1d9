//! Choosing, among the things that a text marks as its answer, the one to judge.

use std::borrow::Cow;

use super::dealt::Dealt;
use super::decoration::{is_only_decoration, undecorated};
use super::equation::without_claim;
use super::evaluate::Reading;
use super::extract::{candidates, has_tag, without_bullet};
use super::faults::Unreadable;
use super::misused::MisusedNumbers;
use super::phrases::{after_phrases, first_clause};
use crate::arithmetic::rules::Rules;
use crate::cards::symbols::plain;

/// An expression that was found and read.
pub(super) struct Answer<'a> {
    /// With any value that it claims.
    pub(super) text: &'a str,
    pub(super) reading: Reading,
}

/// Bold type takes two `**`, so one alone is a power.
pub(super) fn with_plain_power(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let is_doubled = memchr::memchr_iter(b'*', bytes).any(|at| bytes.get(at + 1) == Some(&b'*'));
    if is_doubled && text.matches("**").count() == 1 { text.replace("**", "^").into() } else { text.into() }
}

pub(super) fn find_answer<'a>(text: &'a str, dealt: &Dealt, rules: Rules) -> Result<Answer<'a>, Unreadable> {
    let is_bare = text.trim_ascii().bytes().all(|byte| matches!(byte, b' ' | b'('..=b'9' | b'='));
    if is_bare {
        return read(text, rules);
    }
    // Only the case of ASCII letters differs, so offsets into one are offsets into the other.
    let lower_case = text.to_ascii_lowercase();
    let marked = candidates(&lower_case);
    let mut lone_number = None;
    if !has_tag(&lower_case) {
        // A phrase overrules an earlier box or label, but only with an expression.
        for span in after_phrases(&lower_case) {
            if marked.first().is_some_and(|mark| span.start < mark.end) {
                break;
            }
            match read_clause(&text[span], rules) {
                Ok(answer) if answer.reading.numbers.len() > 1 => return Ok(answer),
                Ok(answer) => lone_number = lone_number.or(Some(answer)),
                Err(_) => {}
            }
        }
    }
    if marked.is_empty() {
        return read_unmarked(text, dealt, rules).or_else(|error| lone_number.ok_or(error));
    }
    let mut first_error = None;
    let outermost = marked[0].clone();
    for span in marked {
        let is_enclosed = lower_case[..span.start].ends_with(['>', '{']);
        let read_span = if is_enclosed { read } else { read_clause };
        match read_span(&text[span], rules) {
            Ok(answer) => return Ok(answer),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    // A label may introduce a sentence: "Final Answer: The final answer is ...".
    if !has_tag(&lower_case)
        && let Some(span) =
            after_phrases(&lower_case).into_iter().find(|span| outermost.contains(&span.start))
        && let Ok(answer) = read_clause(&text[span], rules)
    {
        return Ok(answer);
    }
    Err(first_error.unwrap_or(Unreadable::Empty))
}

fn read(text: &str, rules: Rules) -> Result<Answer<'_>, Unreadable> {
    Ok(Answer { text, reading: Reading::of(without_claim(text)?, rules)? })
}

/// Reads `line`, or else as much of it as comes before some prose.
fn read_clause(line: &str, rules: Rules) -> Result<Answer<'_>, Unreadable> {
    read(line, rules)
        .or_else(|error| first_clause(line).and_then(|start| read(start, rules).ok()).ok_or(error))
}

/// The whole text is the answer, or else an expression alone on its last line.
fn read_unmarked<'a>(text: &'a str, dealt: &Dealt, rules: Rules) -> Result<Answer<'a>, Unreadable> {
    let has_right_numbers =
        |answer: &Answer<'_>| MisusedNumbers::find(&answer.reading.numbers, dealt, rules).is_none();
    let whole = read(text, rules);
    let mut lines = text.rsplit(['\n', '\r']).filter(|line| !is_only_decoration(line));
    let (Some(last_line), Some(line_before)) = (lines.next(), lines.next()) else { return whole };

    let is_operator = |c: char| "+-*/×÷=".contains(plain(c));
    let is_carried_over = undecorated(line_before).ends_with(|c| is_operator(c) || plain(c) == '(')
        && line_before.contains(|c: char| c.is_ascii_digit());
    let goes_on = undecorated(last_line).starts_with(is_operator);
    if is_carried_over || whole.as_ref().is_ok_and(|whole| goes_on || has_right_numbers(whole)) {
        return whole;
    }
    let Ok(last) = read(without_bullet(last_line), rules) else { return whole };
    // An equation of other numbers than those dealt is the last of several steps.
    let is_equation = last_line.contains(|c| plain(c) == '=');
    let is_answer = match (is_equation, rules.uses_every_card) {
        (false, _) => last.reading.numbers.len() > 1,
        (true, true) => has_right_numbers(&last),
        (true, false) => {
            has_right_numbers(&last) && (last.reading.numbers.len() > 2 || !line_before.contains('='))
        }
    };
    if is_answer { Ok(last) } else { whole }
}
