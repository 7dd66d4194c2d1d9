//! Telling a claim that the puzzle has no solution from giving up, and from talk of something else.
//!
//! The lists hold phrases as [`Words::of`] cuts them.

use super::marking::{Dealt, Goal};
use super::prose::has_operation;
use super::wording::{NEGATIONS, RETRACTIONS, SUPPOSITIONS, Words};
use super::working::Puzzle;

/// These can only be about the puzzle.
#[rustfmt::skip]
const NO_SOLUTION: &[&str] = &[
    "no solution", "no solutions", "nosolution", "no possible solution", "no possible solutions",
    "not have a solution", "not have any solution", "not any solution", "solution does not exist", "answer is none",
    "none exists", "unsolvable", "insoluble", "not solvable",
    "keine lösung", "unlösbar", "nicht lösbar", "pas de solution", "aucune solution", "sin solución",
    "no hay solución", "no tiene solución", "sem solução", "нет решения", "решения нет", "无 解", "無 解", "没 有 解",
];

/// These may be about anything, as in "host unreachable".
#[rustfmt::skip]
const IMPOSSIBLE: &[&str] = &[
    "impossible", "not possible", "unreachable", "not reachable", "not achievable", "no way to", "no possible way to",
    "no expression", "no equation", "no combination", "no possible combination",
    "can not be", "can not make", "can not reach", "can not get", "can not form",
    "imposible", "不 可 能", "无 法 得", "无 法 算", "无 法 凑", "无 法 组", "不 能 得", "不 能 算", "不 能 凑",
];

const PUZZLE: &[&str] =
    &["puzzle", "target", "numbers", "cards", "tiles", "hand", "operations", "maximum", "closest"];

/// Verbs that speak of the puzzle by themselves.
const SOLVING: &[&str] = &["solve", "solved", "solves", "done", "exists", "works"];

/// Verbs that do so beside the puzzle or its target. "It is impossible to say" claims nothing.
#[rustfmt::skip]
const MAKING: &[&str] = &[
    "make", "made", "get", "reach", "reached", "obtain", "obtained", "form", "formed", "achieve", "achieved",
    "create", "produce", "use", "used", "combine", "combined", "arrive", "construct", "find", "write", "express",
    "do", "this", "the",
];

/// With only these beside it, a phrase stands alone: "So it is impossible".
#[rustfmt::skip]
const SMALL_WORDS: &[&str] = &[
    "it", "this", "that", "there", "is", "s", "so", "thus", "hence", "therefore", "sorry", "unfortunately", "simply",
    "i", "think", "believe", "conclude", "one", "here", "possible", "mathematically", "boxed", "textbf",
    "the", "final", "answer", "to", "do",
];

/// With one of these, a claim is about less than the whole puzzle.
#[rustfmt::skip]
const LIMITS: &[&str] = &[
    "yet", "so far", "this way", "that way", "from here", "for me", "to me", "i can not", "zero", "nothing is",
    "was provided", "was given", "was submitted", "我 无 法", "我 不 能",
];

/// So it is with these, but for "even with fractions".
const KINDS_OF_NUMBER: &[&str] = &["fractions", "whole numbers", "integers"];

/// Whether `sentence`, which has `words` and is one of `reply`, asserts that the puzzle has no solution. To have
/// found none is another matter.
pub(super) fn says_no_solution(sentence: &str, words: &Words, reply: &[&str], puzzle: Puzzle<'_>) -> bool {
    if sentence.contains(['?', '？']) {
        return false;
    }
    if words.count() == 1 && words.has_any(&["none"]) {
        return true;
    }
    if !words.has_any(NO_SOLUTION) && !words.has_any(IMPOSSIBLE) {
        return false;
    }
    let is_limited = words.has_any(LIMITS) || words.has_any(KINDS_OF_NUMBER) && !words.has_any(&["even"]);
    if is_limited || words.has_any(SUPPOSITIONS) {
        return false;
    }
    // A phrase that stands alone is about whatever the reply is about.
    let may_stand_alone = reply.iter().all(|other| stands_alone(&Words::of(other)))
        || reply.iter().any(|other| has_operation(other) || names_puzzle(other, puzzle));
    let mut is_claimed = false;
    for clause in sentence.split([',', ';', '，', '；']).flat_map(|clause| clause.split(" but ")) {
        let words = Words::of(clause);
        if is_claimed && words.has_any(RETRACTIONS) {
            return false;
        }
        let is_about_puzzle = words.has_any(NO_SOLUTION)
            || words.has_any(SOLVING)
            || names_puzzle(clause, puzzle)
            || names_deal(sentence, puzzle.dealt)
            || may_stand_alone && stands_alone(&words);
        is_claimed |= is_about_puzzle && is_claim(&words);
    }
    is_claimed
}

fn numbers(text: &str) -> impl Iterator<Item = u128> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

pub(super) fn names_target(text: &str, goal: Goal) -> bool {
    numbers(text).any(|number| number == goal.get().unsigned_abs())
}

fn names_deal(text: &str, dealt: &Dealt) -> bool {
    let is_dealt = |number: &u128| dealt.numbers().iter().any(|&card| u128::from(card) == *number);
    numbers(text).filter(is_dealt).count() >= dealt.numbers().len()
}

fn names_puzzle(text: &str, puzzle: Puzzle<'_>) -> bool {
    names_target(text, puzzle.goal) || names_deal(text, puzzle.dealt) || Words::of(text).has_any(PUZZLE)
}

fn stands_alone(words: &Words) -> bool {
    let phrase = words.find(IMPOSSIBLE).unwrap_or_default();
    (0..words.count()).all(|place| phrase.contains(&place) || words.has_at(place, SMALL_WORDS))
}

fn is_claim(clause: &Words) -> bool {
    let phrases = [NO_SOLUTION, IMPOSSIBLE].into_iter().filter_map(|phrases| clause.find(phrases));
    let Some(phrase) = phrases.min_by_key(|phrase| phrase.start) else { return false };
    let is_denied = (0..phrase.start).any(|place| clause.has_at(place, NEGATIONS))
        || (phrase.end..clause.count()).any(|place| clause.has_at(place, &["wrong", "incorrect", "false"]));
    let verb = if clause.has_at(phrase.end - 1, &["to", "be"]) {
        Some(phrase.end)
    } else {
        clause.has_at(phrase.end, &["to"]).then_some(phrase.end + 1)
    };
    !is_denied && verb.is_none_or(|verb| clause.has_at(verb, SOLVING) || clause.has_at(verb, MAKING))
}
