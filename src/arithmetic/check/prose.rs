//! Finding the answer in sentences that do not mark it: "So the expression is 8*3", or "There is no solution".
//!
//! Which sentence counts never depends on what its expression makes, so a list of guesses gains nothing.

use std::cell::LazyCell;

use super::answer::{Answer, Given, first_clause, read, without_bullet, without_exclamation};
use super::decoration::{goes_on, is_carried_over, is_only_decoration, undecorated};
use super::no_solution::{names_target, says_no_solution};
use super::wording::{Words, tail_unsettles};
use super::working::Puzzle;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::cards::symbols::plain;

/// These bound the work on a long reply. The length is in bytes.
const MOST_SENTENCES: usize = 24;
const LONGEST_SENTENCE: usize = 600;

/// What may end an expression within its sentence, besides the end of a clause.
#[rustfmt::skip]
const VERBS: &[&str] = &[
    " equals ", " is ", " gives ", " makes ", " yields ", " produces ", " evaluates ", " simplifies ", " results ",
    " comes ", " reaches ", " solves ", " works", " will ", " to get ", " to make ", " to reach ", " using ",
    " uses ", " without ", " with no ", " and no ", "等于",
];

/// The answer that `text` ends on, unless its later sentences take it back.
pub(super) fn conclusion<'a>(text: &'a str, puzzle: Puzzle<'_>) -> Option<Given<'a>> {
    let sentences = last_sentences(text);
    let is_claim = |sentence: &str| {
        sentence.len() <= LONGEST_SENTENCE
            && says_no_solution(sentence, &Words::of(sentence), &sentences, puzzle)
    };
    let has_claim = LazyCell::new(|| sentences.iter().any(|sentence| is_claim(sentence)));
    // What the sentences after the one in hand have held.
    let mut has_working = false;
    let mut is_rejected = false;
    let mut is_continued = false;
    for (index, &sentence) in sentences.iter().enumerate() {
        if sentence.len() > LONGEST_SENTENCE || goes_on(sentence) {
            return None;
        }
        if undecorated(sentence).starts_with('=') {
            continue;
        }
        let words = Words::of(sentence);
        // Beside "no solution", a sum that is said to make something else is a reason, and no second answer.
        let falls_short = sentence.contains('=') && !names_target(sentence, puzzle.goal);
        let is_near_miss = words.tells_of_a_near_miss() || falls_short && *has_claim;
        let is_working = has_operation(sentence) && !is_near_miss;
        if says_no_solution(sentence, &words, &sentences, puzzle)
            && (!is_working || words.has_any(&["because", "since"]))
        {
            return (!has_working).then_some(Given::NoSolution);
        }
        let earlier = &sentences[index + 1..];
        if has_operation(sentence)
            && let Some(found) = Introduced::find(sentence, earlier.first().copied(), puzzle)
            && (is_working || found.is_named)
        {
            let stands_alone = found.is_alone && !earlier.iter().any(|other| has_operation(other));
            let is_answer = if has_working {
                found.is_named && found.is_whole
            } else {
                found.is_whole || found.is_named || stands_alone
            };
            if is_answer {
                return (!is_rejected && !is_continued).then_some(Given::Expression(found.answer));
            }
        }
        if words.retracts() {
            return None;
        }
        has_working |= is_working;
        is_rejected |= words.rejects();
        is_continued = words.start_with_operation() && !is_working;
    }
    None
}

/// The last comes first.
fn last_sentences(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut end = text.len();
    for (at, mark) in text.rmatch_indices(['\n', '\r', '.', '!', '?', '。', '！', '？']) {
        let start = at + mark.len();
        if ends_sentence(&text[..at], mark, &text[start..]) {
            if !is_only_decoration(&text[start..end]) {
                sentences.push(text[start..end].trim());
            }
            end = start;
        }
        if sentences.len() == MOST_SENTENCES {
            return sentences;
        }
    }
    if !is_only_decoration(&text[..end]) {
        sentences.push(text[..end].trim());
    }
    sentences
}

fn ends_sentence(before: &str, mark: &str, after: &str) -> bool {
    match mark {
        "." => after.starts_with(' ') && !before.ends_with('.') && !before.ends_with("e.g"),
        "?" => after.starts_with(' '),
        // Between numbers it is a factorial.
        "!" => after.strip_prefix(' ').is_some_and(|next| {
            next.starts_with(char::is_alphabetic) || before.ends_with(char::is_alphabetic)
        }),
        _ => true,
    }
}

/// Whether an operator stands between two numbers.
pub(super) fn has_operation(text: &str) -> bool {
    if text.contains("frac") && text.contains("}{")
        || ["\\times", "\\cdot", "\\div"].iter().any(|name| text.contains(name))
    {
        return true;
    }
    let is_operand = |c: char| c.is_ascii_digit() || "AJQK".contains(c);
    let mut last_two = [' '; 2];
    for character in text.chars().map(plain).filter(|&c| !" ()[]{}".contains(c)) {
        let [left, between] = last_two;
        if is_operand(left) && (between == '^' || Operator::of(between).is_some()) && is_operand(character) {
            return true;
        }
        last_two = [between, character];
    }
    false
}

/// An expression that a sentence puts forward.
struct Introduced<'a> {
    answer: Answer<'a>,
    /// Whether it is called the solution, the expression or the like.
    is_named: bool,
    /// Whether its numbers show that it is more than one of several steps.
    is_whole: bool,
    /// Whether its sentence has no other expression.
    is_alone: bool,
}

impl<'a> Introduced<'a> {
    /// The last in `sentence` that is whole, or else the last of all.
    fn find(sentence: &'a str, previous: Option<&str>, puzzle: Puzzle<'_>) -> Option<Self> {
        let rules = puzzle.rules;
        let sentence = without_exclamation(sentence).unwrap_or(sentence);
        let mut last = None;
        for start in starts(sentence).into_iter().rev() {
            let (mut lead_in, rest) = sentence.split_at(start);
            let Some(answer) = read_start(if start == 0 { without_bullet(rest) } else { rest }, rules) else {
                continue;
            };
            let tail = rest.split_once(answer.text).map_or("", |(_, tail)| tail);
            let is_alone = !has_operation(lead_in) && !has_operation(tail);
            // On a line of its own, it is introduced by the line before.
            if let Some(previous) = previous.filter(|previous| start == 0 && !previous.ends_with(['.', '!']))
            {
                if is_carried_over(previous) {
                    continue;
                }
                lead_in = previous;
            }
            let before = Words::of_last_clause(lead_in);
            let is_question = tail.contains('?') || answer.text.contains('?');
            if is_question || before.unsettle_an_expression() || tail_unsettles(tail) {
                continue;
            }
            let is_named = before.names_an_answer();
            let is_long = rules.uses_every_card || is_named || answer.reading.numbers.len() > 2;
            let is_whole = is_long && answer.has_right_numbers(puzzle);
            let found = Self { answer, is_named, is_whole, is_alone };
            if is_whole {
                return Some(found);
            }
            last = last.or(Some(found));
        }
        last
    }
}

/// Where an expression may start: at once, after a label, or after a word that leads in to it.
fn starts(sentence: &str) -> Vec<usize> {
    let mut starts = vec![0];
    for (at, character) in sentence.char_indices() {
        let (before, mut rest) = (&sentence[..at], &sentence[at + character.len_utf8()..]);
        let follows_word = before.trim_end_matches(['*', ' ', '}']).ends_with(char::is_alphabetic);
        let is_start = match character {
            '：' => true,
            // A division has the same spacing on both sides, as the colon of "To make 24: 8*3" has not.
            ':' => follows_word || !before.ends_with(' ') && rest.starts_with([' ', '*']),
            // Elsewhere a dash is a minus sign.
            '-' | '–' | '—' => {
                rest.starts_with(' ')
                    && Words::of(before.trim_end().rsplit(' ').next().unwrap_or_default()).names_an_answer()
            }
            '=' => follows_word && !has_operation(before),
            _ if character.is_alphabetic() && !rest.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                let word_start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
                Words::of(&sentence[word_start..sentence.len() - rest.len()]).ends_in_lead_in()
            }
            _ => false,
        };
        if is_start && sentence[..sentence.len() - rest.len()].contains(char::is_alphabetic) {
            rest = rest.trim_start_matches([',', '，', '}']);
            starts.push(sentence.len() - rest.len());
        }
    }
    starts
}

/// The expression that `text` starts with, if it is more than one number.
fn read_start(text: &str, rules: Rules) -> Option<Answer<'_>> {
    let before_verb = VERBS.iter().filter_map(|verb| text.find(verb)).min().map(|end| &text[..end]);
    let before_remark = text
        .rsplit_once(" (")
        .filter(|(_, remark)| remark.bytes().take(2).all(|byte| byte.is_ascii_lowercase()))
        .map(|(start, _)| start);
    let mut stretches = [Some(text), first_clause(text), before_verb, before_remark].into_iter().flatten();
    stretches.find_map(|stretch| read(stretch, rules).ok()).filter(|answer| answer.reading.numbers.len() > 1)
}
