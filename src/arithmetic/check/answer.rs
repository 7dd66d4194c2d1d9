//! Finding the answer in a longer text, by the tag, box, label or phrase that marks it, and choosing among
//! several the one to judge.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;

use super::boxed::Boxed;
use super::decoration::{is_carried_over, is_only_decoration, undecorated, without_claim};
use super::evaluate::Reading;
use super::marking::MisusedNumbers;
use super::number::Rational;
use super::prose::conclusion;
use super::reply::starts_with;
use super::tokens::Unreadable;
use super::working::Puzzle;
use crate::arithmetic::rules::Rules;
use crate::cards::symbols::plain;

/// What a reply gives as its answer.
pub(super) enum Given<'a> {
    Expression(Answer<'a>),
    NoSolution,
}

/// An expression that was found and read.
pub(super) struct Answer<'a> {
    /// With any value that it claims.
    pub(super) text: &'a str,
    pub(super) reading: Reading,
}

impl Answer<'_> {
    pub(super) fn has_right_numbers(&self, puzzle: Puzzle<'_>) -> bool {
        MisusedNumbers::find(&self.reading.numbers, puzzle.dealt, puzzle.rules).is_none()
    }
}

/// The answer in `text`, which has no closed tag: it is a reply without one, or what stands in one.
pub(super) fn find_answer<'a>(text: &'a str, puzzle: Puzzle<'_>) -> Result<Given<'a>, Unreadable> {
    let is_bare = text.trim_ascii().bytes().all(|byte| matches!(byte, b' ' | b'('..=b'9' | b'='));
    if is_bare {
        return read(text, puzzle.rules).map(Given::Expression);
    }
    // Only the case of ASCII letters differs, so offsets into one are offsets into the other.
    let lower_case = text.to_ascii_lowercase();
    let mut marked = Marked::in_text(&lower_case, unclosed_tag(&lower_case));
    if marked.spans.is_empty() {
        marked.spans.extend(last_labelled(&lower_case, LabelPlace::Anywhere));
    }
    let phrases = after_phrases(&lower_case);
    let mut lone_number = None;
    // A phrase overrules an earlier box or label, but only with an expression.
    for span in
        phrases.iter().take_while(|span| marked.spans.first().is_none_or(|mark| span.start >= mark.end))
    {
        match read_clause(&text[span.clone()], puzzle) {
            Ok(answer) if answer.reading.numbers.len() > 1 => return Ok(Given::Expression(answer)),
            Ok(answer) => lone_number = lone_number.or(Some(Given::Expression(answer))),
            Err(_) => {}
        }
    }
    let Some(outermost) = marked.spans.first() else {
        return match read_unmarked(text, puzzle) {
            Ok(answer) => Ok(Given::Expression(answer)),
            Err(error) => conclusion(text, puzzle).or(lone_number).ok_or_else(|| cause(text, error)),
        };
    };
    marked.read(text, puzzle).or_else(|error| {
        // A label may introduce a sentence: "Final Answer: The final answer is ...".
        let span = phrases.into_iter().find(|span| outermost.contains(&span.start));
        span.and_then(|span| read_clause(&text[span], puzzle).ok()).map(Given::Expression).ok_or(error)
    })
}

/// That its first word is no part of an expression says nothing about a sentence with numbers in it.
fn cause(text: &str, error: Unreadable) -> Unreadable {
    let mut words = text.split(' ').filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
    let is_prose = matches!(error, Unreadable::UnknownWord(_)) && words.nth(1).is_some();
    if is_prose && text.contains(char::is_numeric) { Unreadable::NoConclusion } else { error }
}

/// The answer in a box or on an `Answer:` line of `text`, which follows a closed tag. One number alone only says
/// what the tag makes, and so does the end of a check, as in `8/(1/3) = \boxed{24}`.
pub(super) fn later_answer<'a>(text: &'a str, puzzle: Puzzle<'_>) -> Option<Given<'a>> {
    if text.trim_ascii().is_empty() {
        return None;
    }
    let lower = text.to_ascii_lowercase();
    let boxes_a_result = || Boxed::last_in(&lower).is_some_and(|boxed| boxed.equation(&lower).is_some());
    match Marked::in_text(&lower, None).read(text, puzzle).ok()? {
        Given::Expression(answer) if answer.reading.numbers.len() <= 1 => None,
        Given::Expression(answer) if !answer.has_right_numbers(puzzle) && boxes_a_result() => None,
        given => Some(given),
    }
}

/// The stretches of a text that are marked as its answer.
struct Marked {
    /// The one that ends last, then any within it.
    spans: Vec<Range<usize>>,
    /// What stands in a box that is only a part of an expression.
    operand: Option<Range<usize>>,
}

impl Marked {
    /// `text` is in lower case.
    fn in_text(text: &str, tag: Option<Range<usize>>) -> Self {
        let mut spans = Vec::from_iter(tag);
        let mut operand = None;
        if let Some(boxed) = Boxed::last_in(text) {
            spans.push(boxed.inside.clone());
            spans.extend(boxed.equation(text));
            operand = boxed.is_operand(text).then_some(boxed.inside);
        }
        spans.extend(last_labelled(text, LabelPlace::StartOfLine));
        spans.sort_by_key(|span| (Reverse(span.end), span.start));
        if let Some(outermost) = spans.first().cloned() {
            spans.retain(|span| span.start >= outermost.start);
        }
        Self { spans, operand }
    }

    fn read<'a>(&self, text: &'a str, puzzle: Puzzle<'_>) -> Result<Given<'a>, Unreadable> {
        let mut first_error = None;
        let mut lone_number = None;
        for span in &self.spans {
            if self.operand.as_ref() == Some(span) {
                return Err(Unreadable::BoxIsOperand);
            }
            let is_enclosed = text[..span.start].ends_with(['>', '{']);
            let marked = &text[span.clone()];
            match if is_enclosed { read(marked, puzzle.rules) } else { read_clause(marked, puzzle) } {
                // In "It is 8*3 = \boxed{24}", the sentence says more than the box.
                Ok(answer) if first_error.is_some() && answer.reading.numbers.len() == 1 => {
                    lone_number = lone_number.or(Some(Given::Expression(answer)));
                }
                Ok(answer) => return Ok(Given::Expression(answer)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let in_words = self.spans.iter().find_map(|span| conclusion(&text[span.clone()], puzzle));
        in_words.or(lone_number).ok_or(first_error.unwrap_or(Unreadable::Empty))
    }
}

/// Bold type takes two `**`, so one alone is a power.
pub(super) fn with_plain_power(text: &str) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let is_doubled = memchr::memchr_iter(b'*', bytes).any(|at| bytes.get(at + 1) == Some(&b'*'));
    if is_doubled && text.matches("**").count() == 1 { text.replace("**", "^").into() } else { text.into() }
}

pub(super) fn read(text: &str, rules: Rules) -> Result<Answer<'_>, Unreadable> {
    Ok(Answer { text, reading: Reading::of(without_claim(text)?, rules)? })
}

/// Reads `line`, or else as much of it as comes before some prose.
fn read_clause<'a>(line: &'a str, puzzle: Puzzle<'_>) -> Result<Answer<'a>, Unreadable> {
    let rules = puzzle.rules;
    // Nobody means a factorial after an expression that makes the target already.
    if let Some(exclaimed) = without_exclamation(line)
        && let Ok(answer) = read(exclaimed, rules)
        && answer.reading.value == Some(Rational::whole(puzzle.goal.get()))
    {
        return Ok(answer);
    }
    read(line, rules)
        .or_else(|error| first_clause(line).and_then(|start| read(start, rules).ok()).ok_or(error))
}

/// What comes before a `!` that ends `sentence`.
pub(super) fn without_exclamation(sentence: &str) -> Option<&str> {
    let marks = ['!', '！'];
    Some(sentence.trim_end().trim_end_matches('*').strip_suffix(marks)?.trim_end_matches(marks))
}

/// The whole text is the answer, or else an expression alone on its last line.
fn read_unmarked<'a>(text: &'a str, puzzle: Puzzle<'_>) -> Result<Answer<'a>, Unreadable> {
    let rules = puzzle.rules;
    let has_right_numbers = |answer: &Answer<'_>| answer.has_right_numbers(puzzle);
    let whole = read(text, rules);
    let mut lines = text.rsplit(['\n', '\r']).filter(|line| !is_only_decoration(line));
    let (Some(last_line), Some(line_before)) = (lines.next(), lines.next()) else { return whole };

    let goes_on = undecorated(last_line).starts_with(|c| "+-*/×÷=".contains(plain(c)));
    if is_carried_over(line_before) || whole.as_ref().is_ok_and(|whole| goes_on || has_right_numbers(whole)) {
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

const OPENING_TAG: &str = "<answer>";
const CLOSING_TAG: &str = "</answer>";
const LABEL: &str = "answer";

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const BULLETS: [&str; 3] = ["- ", "* ", "• "];

/// The words that may stand before a label on its line, as in "So the final answer:".
const LEAD_IN_WORDS: [&str; 10] =
    ["so", "thus", "therefore", "the", "my", "final", "correct", "answer", "text", "textbf"];

/// In bytes. Without a limit, a long line of labels would be read once for each of them.
const LONGEST_LEAD_IN: usize = 200;

/// Where `tag` stands in `text`, in any case.
fn places(text: &str, tag: &str) -> impl DoubleEndedIterator<Item = usize> {
    memchr::memchr_iter(b'<', text.as_bytes()).filter(move |&at| starts_with(&text[at..], tag))
}

/// What stands in the last `<answer>` tag that is closed, and what follows it.
pub(super) fn last_closed_tag(text: &str) -> Option<(&str, &str)> {
    let last_closing = places(text, CLOSING_TAG).next_back()?;
    let start = places(&text[..last_closing], OPENING_TAG).next_back()? + OPENING_TAG.len();
    let end = start + places(&text[start..], CLOSING_TAG).next()?;
    Some((&text[start..end], &text[end + CLOSING_TAG.len()..]))
}

/// What follows the last `<answer>`. After a closing tag, one that is never closed is only a mention.
fn unclosed_tag(text: &str) -> Option<Range<usize>> {
    if places(text, CLOSING_TAG).next().is_some() {
        return None;
    }
    Some(places(text, OPENING_TAG).next_back()? + OPENING_TAG.len()..text.len())
}

/// Where a label such as `Answer:` has to stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LabelPlace {
    /// After nothing but [`LEAD_IN_WORDS`]. As a heading, it needs no colon.
    StartOfLine,
    /// Even within a sentence.
    Anywhere,
}

/// The answer that follows the last label.
fn last_labelled(text: &str, place: LabelPlace) -> Option<Range<usize>> {
    for (start, _) in text.rmatch_indices(LABEL) {
        let Some(rest) = after_label(&text[start + LABEL.len()..], place) else { continue };
        if place == LabelPlace::Anywhere || ends_in_lead_in(&text[..start]) {
            return Some(answer_line(text, text.len() - rest.len()));
        }
    }
    None
}

/// Given what follows the word "answer": what follows the whole label, if the word begins one.
fn after_label(after_word: &str, place: LabelPlace) -> Option<&str> {
    let mut rest = after_word.trim_start_matches(['*', ' ', '}']);
    if let Some(after_is) = rest.strip_prefix("is") {
        rest = after_is.trim_start_matches(['*', ' ']);
    }
    if let Some(after_colon) = rest.strip_prefix([':', '：']) {
        return Some(after_colon.trim_start_matches([' ', '}']));
    }
    let is_heading = place == LabelPlace::StartOfLine && rest.starts_with(LINE_ENDS);
    is_heading.then_some(rest)
}

/// Whether the last line of `text` holds only what may stand before a label.
fn ends_in_lead_in(text: &str) -> bool {
    let last_bytes = text.bytes().rev().take(LONGEST_LEAD_IN + 1);
    let length = last_bytes.take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
    if length > LONGEST_LEAD_IN {
        return false;
    }
    let mut words = text[text.len() - length..].split(|c: char| !c.is_alphabetic());
    words.all(|word| word.is_empty() || LEAD_IN_WORDS.contains(&word))
}

/// The answer that follows a label. It may stand on a later line, perhaps in a formula, code or a list.
fn answer_line(text: &str, label_end: usize) -> Range<usize> {
    let mut rest = &text[label_end..];
    for line in rest.split_inclusive('\n') {
        if !is_only_decoration(line) {
            break;
        }
        rest = &rest[line.len()..];
    }
    // Right after the label, a dash is a minus sign.
    let is_later_line = text.len() - rest.len() > label_end;
    if is_later_line {
        rest = without_bullet(rest);
    }
    let start = text.len() - rest.len();
    let line = rest.split(LINE_ENDS).next().unwrap_or_default();
    start..start + line.find(CLOSING_TAG).unwrap_or(line.len())
}

pub(super) fn without_bullet(text: &str) -> &str {
    BULLETS.iter().find_map(|bullet| text.trim_start().strip_prefix(bullet)).unwrap_or(text)
}

/// Marks that may introduce an answer, but also occur in prose.
const PHRASES: [&str; 3] = ["answer is", "####", "答案"];

/// What may stand between a phrase and its answer.
const LINKS: [&str; 13] =
    ["应该", "就", "是", "为", "為", "如下", "】", ":", "：", "#", " ", "simply", "therefore"];

/// After these, the sentence is about an answer that was given already.
const COMMENTS: [&str; 7] = ["correct", "right", "valid", "verified", "indeed", "正确", "正確"];

/// Without a limit, a long row of `#` would be read once for every four of them.
const MOST_COMMENTS: usize = 8;

/// What ends an answer within its line.
const CLAUSE_ENDS: [&str; 9] =
    [". ", ", ", "。", "，", " which ", " because ", " since ", " as ", " and it "];

/// After these, a sentence doubts its expression or goes on with it in words.
const SECOND_THOUGHTS: [&str; 12] =
    ["or ", "actually", "no,", "no ", "wait", "但", "或", "不", "plus ", "minus ", "times ", "divided "];

/// What follows the last phrase of each kind in `text`, which is in lower case. The last comes first.
fn after_phrases(text: &str) -> Vec<Range<usize>> {
    let mut answers = Vec::from_iter(PHRASES.iter().filter_map(|phrase| after_last(text, phrase)));
    answers.sort_by_key(|answer| std::cmp::Reverse(answer.start));
    answers
}

fn after_last(text: &str, phrase: &str) -> Option<Range<usize>> {
    for start in memchr::memmem::rfind_iter(text.as_bytes(), phrase).take(MOST_COMMENTS) {
        let mut rest = &text[start + phrase.len()..];
        if let Some(after_bold) = rest.strip_prefix("**") {
            rest = after_bold;
        }
        while let Some(after_link) = LINKS.iter().find_map(|link| rest.strip_prefix(link)) {
            rest = after_link;
        }
        let is_disowned = ["wrong ", "incorrect ", "错误"].iter().any(|word| text[..start].ends_with(word));
        if !is_disowned && !COMMENTS.iter().any(|comment| rest.starts_with(comment)) {
            return Some(answer_line(text, text.len() - rest.len()));
        }
    }
    None
}

/// The `8*3` of `8*3, which uses both`. `None` if that is all of `line`, or if a second guess follows.
pub(super) fn first_clause(line: &str) -> Option<&str> {
    let end = CLAUSE_ENDS.iter().filter_map(|end| line.find(end)).min()?;
    let (clause, rest) = line.split_at(end);
    let rest = rest.trim_start_matches(['.', ',', '。', '，', ' ']).to_ascii_lowercase();
    let is_prose = rest.starts_with(char::is_alphabetic);
    let is_doubt = SECOND_THOUGHTS.iter().any(|word| rest.starts_with(word));
    (is_prose && !is_doubt).then_some(clause)
}
