//! What the words of a sentence say: that an answer follows, or that it is in doubt.
//!
//! The lists hold phrases as [`Words::of`] cuts them: `can't` is "can not", and a Chinese character is a word.

use std::ops::Range;

/// An expression may follow one of these without a colon.
#[rustfmt::skip]
const LEAD_INS: &[&str] = &[
    "is", "s", "be", "as", "so", "thus", "hence", "therefore", "finally", "get", "got", "have", "found", "use",
    "using", "with", "gives", "yields", "obtain", "becomes", "do", "take", "write", "compute", "calculate",
    "namely", "simply", "by", "solution", "expression", "equation", "formula", "yes", "sure",
    "but", "however", "example", "instance",
    "ist", "lautet", "est", "es", "是", "为", "以", "得",
];

/// What an answer is called.
const NAMES: &[&str] = &["solution", "expression", "equation", "formula", "lösung", "solución", "解", "式"];

#[rustfmt::skip]
pub(super) const NEGATIONS: &[&str] = &[
    "not", "no", "never", "nor", "wrong", "incorrect", "invalid", "false", "fails", "failed", "doubt",
    "nicht", "falsch", "pas", "不", "错",
];

/// These turn down an expression that came before.
#[rustfmt::skip]
const REJECTIONS: &[&str] = &[
    "not work", "not right", "not correct", "not true", "not it", "not equal", "not make", "not give", "not reach",
    "not allowed", "not use all", "not the answer", "not a answer", "not an answer", "not a solution",
    "not the solution", "fails", "failed", "invalid", "false", "doubt", "falsch",
];

/// What follows one of these is not asserted.
#[rustfmt::skip]
pub(super) const SUPPOSITIONS: &[&str] = &[
    "if", "whether", "suppose", "assume", "maybe", "perhaps", "probably", "possibly", "likely", "might", "may",
    "try", "attempt", "example", "e g", "format", "either", "如 果", "也 许",
];

/// These take back what was said before.
#[rustfmt::skip]
pub(super) const RETRACTIONS: &[&str] = &[
    "wait", "actually", "oops", "hmm", "wrong", "incorrect", "mistake", "maybe", "perhaps", "instead", "give up",
    "不 对",
];

#[rustfmt::skip]
pub(super) const OPERATIONS: &[&str] = &[
    "plus", "minus", "times", "add", "added", "subtract", "subtracted", "multiply", "multiplied", "divide",
    "divided", "over", "twice", "double", "half", "square", "squared", "root", "negative", "加", "减", "乘",
];

/// An expression with one of these shows how near one can come, and is no answer.
const NEAR_MISSES: &[&str] =
    &["closest", "nearest", "largest", "highest", "biggest", "maximum", "max", "at most", "best"];

/// These change nothing, as in "no valid solution".
const FILLERS: &[&str] = &["valid", "exact", "such", "legal", "feasible", "text", "mathrm"];

const CLAUSE_MARKS: [char; 4] = [',', ';', '，', '；'];

/// After an expression, these start a clause without a comma.
const CLAUSE_OPENERS: [&str; 8] =
    ["(", " which ", " and ", " using ", " uses ", " with", " because ", " since "];

/// The words of some text, in lower case. Numbers and punctuation are left out.
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(text: &str) -> Self {
        let mut spaced = String::with_capacity(text.len());
        for character in text.chars() {
            match character {
                '\u{4e00}'..='\u{9fff}' => spaced.extend([' ', character, ' ']),
                '\'' | '’' => spaced.push('\''),
                _ if character.is_alphabetic() => spaced.extend(character.to_lowercase()),
                _ => spaced.push(' '),
            }
        }
        let spaced = spaced.replace("can't", "can not").replace("cannot", "can not").replace("n't", " not");
        // These suppose nothing.
        let spaced = spaced.replace("for example", "namely").replace("even if", "even");
        let words = spaced.split([' ', '\'']).filter(|word| !word.is_empty() && !FILLERS.contains(word));
        Self(words.map(str::to_owned).collect())
    }

    /// The words after the last comma, semicolon or "but".
    pub(super) fn of_last_clause(text: &str) -> Self {
        let mut clauses = text.rsplit(CLAUSE_MARKS);
        let mut words =
            Self::of(clauses.find(|clause| clause.contains(char::is_alphabetic)).unwrap_or_default());
        words.0.drain(..words.0.iter().rposition(|word| word == "but").unwrap_or(0));
        words
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// How many words `phrase` has, if it stands at `place`.
    fn length_at(&self, place: usize, phrase: &str) -> Option<usize> {
        if !phrase.starts_with(self.0.get(place)?.as_str()) {
            return None;
        }
        let mut length = 0;
        for word in phrase.split(' ') {
            if self.0.get(place + length)? != word {
                return None;
            }
            length += 1;
        }
        Some(length)
    }

    pub(super) fn has_at(&self, place: usize, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.length_at(place, phrase).is_some())
    }

    pub(super) fn has_any(&self, phrases: &[&str]) -> bool {
        (0..self.count()).any(|place| self.has_at(place, phrases))
    }

    pub(super) fn end_in(&self, phrases: &[&str]) -> bool {
        let is_last = |place, phrase| self.length_at(place, phrase) == Some(self.count() - place);
        (0..self.count()).any(|place| phrases.iter().any(|phrase| is_last(place, phrase)))
    }

    pub(super) fn ends_in_lead_in(&self) -> bool {
        self.0.last().is_some_and(|word| LEAD_INS.contains(&word.as_str()))
    }

    pub(super) fn names_an_answer(&self) -> bool {
        self.has_any(NAMES)
    }

    pub(super) fn rejects(&self) -> bool {
        self.0 == ["no"] || self.has_at(0, &["no that", "no it", "nope"]) || self.has_any(REJECTIONS)
    }

    pub(super) fn retracts(&self) -> bool {
        self.has_at(0, &["or", "或"]) || self.has_any(RETRACTIONS)
    }

    pub(super) fn tells_of_a_near_miss(&self) -> bool {
        self.has_any(NEAR_MISSES)
    }

    /// Whether they go on with an expression that came before, as "Then add 1" does.
    pub(super) fn start_with_operation(&self) -> bool {
        self.has_at(usize::from(self.has_at(0, &["then", "and", "now"])), OPERATIONS)
    }

    /// Whether an expression beside them is anything less than asserted as it stands.
    pub(super) fn unsettle_an_expression(&self) -> bool {
        self.has_any(NEGATIONS)
            || self.has_any(SUPPOSITIONS)
            || self.has_any(OPERATIONS)
            || self.has_any(&["or", "或"])
    }

    /// The places of the words of the first of `phrases` that they have.
    pub(super) fn find(&self, phrases: &[&str]) -> Option<Range<usize>> {
        for place in 0..self.count() {
            if let Some(length) = phrases.iter().find_map(|phrase| self.length_at(place, phrase)) {
                return Some(place..place + length);
            }
        }
        None
    }
}

/// Whether `tail`, the rest of an expression's sentence, leaves it less than asserted. A negation counts only in
/// the expression's own clause: "which does not use any number twice" denies nothing.
pub(super) fn tail_unsettles(tail: &str) -> bool {
    let openers = CLAUSE_OPENERS.iter().filter_map(|opener| tail.find(opener));
    let (own, later) = tail.split_at(openers.chain(tail.find(CLAUSE_MARKS)).min().unwrap_or(tail.len()));
    let whole = Words::of(tail);
    if Words::of(own).unsettle_an_expression() || whole.retracts() || whole.has_any(SUPPOSITIONS) {
        return true;
    }
    later.split(CLAUSE_MARKS).map(Words::of).any(|clause| {
        // Words have no numbers, so "which is not 24" ends in "not".
        let is_denial = clause.rejects() || clause.end_in(&["not"]);
        is_denial || clause.unsettle_an_expression() && !clause.has_any(NEGATIONS)
    })
}
