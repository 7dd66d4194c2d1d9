//! What the words of a sentence say: that an answer follows, that it is in doubt, or that there is none.
//!
//! The lists hold phrases as [`Words::of`] cuts them: `can't` is "can not", and a Chinese character is a word.

/// An expression may follow one of these without a colon.
#[rustfmt::skip]
const LEAD_INS: &[&str] = &[
    "is", "s", "be", "as", "so", "thus", "hence", "therefore", "finally", "get", "got", "have", "found", "use",
    "using", "with", "gives", "yields", "obtain", "becomes", "do", "take", "write", "compute", "calculate",
    "namely", "simply", "by", "solution", "expression", "equation", "formula", "yes", "sure",
    "ist", "lautet", "est", "es", "是", "为", "以", "得",
];

/// What an answer is called.
const NAMES: &[&str] = &["solution", "expression", "equation", "formula", "lösung", "solución", "解", "式"];

#[rustfmt::skip]
const NEGATIONS: &[&str] = &[
    "not", "no", "never", "nor", "wrong", "incorrect", "invalid", "false", "fails", "failed", "doubt",
    "nicht", "falsch", "pas", "不", "错",
];

/// These turn down an expression that came before.
const REJECTIONS: &[&str] = &[
    "not work",
    "not right",
    "not correct",
    "not it",
    "not equal",
    "not make",
    "not allowed",
    "fails",
    "invalid",
];

/// What follows one of these is not asserted.
#[rustfmt::skip]
const SUPPOSITIONS: &[&str] = &[
    "if", "whether", "suppose", "assume", "maybe", "perhaps", "probably", "possibly", "likely", "might", "may",
    "try", "attempt", "example", "e g", "format", "either", "如 果", "也 许",
];

/// These take back what was said before.
#[rustfmt::skip]
const RETRACTIONS: &[&str] = &[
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

#[rustfmt::skip]
const NO_SOLUTION: &[&str] = &[
    "no solution", "no solutions", "nosolution", "no way to", "no expression", "no equation", "no combination",
    "no possible solution", "no possible solutions", "no possible way to", "no possible combination",
    "not have a solution", "not have any solution", "not any solution",
    "solution does not exist", "answer is none", "none exists",
    "impossible", "not possible", "unsolvable", "insoluble", "not solvable", "unreachable", "not reachable",
    "not achievable", "can not be", "can not make", "can not reach", "can not get", "can not form",
    "keine lösung", "unlösbar", "nicht lösbar", "pas de solution", "aucune solution", "sin solución",
    "no hay solución", "no tiene solución", "imposible", "sem solução", "нет решения", "решения нет", "无 解",
    "無 解", "没 有 解",
];

/// These change nothing, as in "no valid solution".
const FILLERS: &[&str] = &["valid", "exact", "such", "legal", "feasible", "text", "mathrm"];

/// What cannot be done, if it is the puzzle that cannot. "It is impossible to say" claims nothing.
#[rustfmt::skip]
const SOLVING: &[&str] = &[
    "make", "made", "get", "reach", "reached", "obtain", "obtained", "form", "formed", "achieve", "achieved",
    "solve", "solved", "do", "done", "create", "produce", "use", "used", "combine", "combined", "arrive",
    "construct", "find", "write", "express",
];

/// With one of these, a claim is about less than the whole puzzle.
#[rustfmt::skip]
const LIMITS: &[&str] = &[
    "yet", "so far", "this way", "that way", "from here", "for me", "to me", "i can not", "zero", "fractions",
    "whole numbers", "integers",
];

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
        let words = spaced.split([' ', '\'']).filter(|word| !word.is_empty() && !FILLERS.contains(word));
        Self(words.map(str::to_owned).collect())
    }

    /// The words after the last comma or semicolon.
    pub(super) fn of_last_clause(text: &str) -> Self {
        let mut clauses = text.rsplit([',', ';', '，', '；']);
        Self::of(clauses.find(|clause| clause.contains(char::is_alphabetic)).unwrap_or_default())
    }

    fn count(&self) -> usize {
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

    fn has_at(&self, place: usize, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.length_at(place, phrase).is_some())
    }

    pub(super) fn has_any(&self, phrases: &[&str]) -> bool {
        (0..self.count()).any(|place| self.has_at(place, phrases))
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

    /// Where the first phrase for "no solution" starts and ends.
    fn no_solution_phrase(&self) -> Option<(usize, usize)> {
        for place in 0..self.count() {
            if let Some(length) = NO_SOLUTION.iter().find_map(|phrase| self.length_at(place, phrase)) {
                return Some((place, place + length));
            }
        }
        None
    }
}

/// Whether `sentence` asserts that the puzzle has no solution. To have found none is another matter.
pub(super) fn says_no_solution(sentence: &str, words: &Words) -> bool {
    if sentence.contains(['?', '？']) {
        return false;
    }
    if words.0 == ["none"] {
        return true;
    }
    if words.no_solution_phrase().is_none() || words.has_any(SUPPOSITIONS) || words.has_any(LIMITS) {
        return false;
    }
    let mut is_claimed = false;
    for clause in sentence.split([',', ';', '，', '；']).flat_map(|clause| clause.split(" but ")) {
        let clause = Words::of(clause);
        if is_claimed && clause.has_any(RETRACTIONS) {
            return false;
        }
        is_claimed |= is_claim(&clause);
    }
    is_claimed
}

fn is_claim(clause: &Words) -> bool {
    let Some((start, end)) = clause.no_solution_phrase() else { return false };
    let is_denied = (0..start).any(|place| clause.has_at(place, NEGATIONS))
        || (end..clause.count()).any(|place| clause.has_at(place, &["wrong", "incorrect", "false"]));
    let verb = if clause.has_at(end - 1, &["to", "be"]) {
        Some(end)
    } else {
        clause.has_at(end, &["to"]).then_some(end + 1)
    };
    let is_about_puzzle =
        verb.is_none_or(|verb| clause.has_at(verb, SOLVING) || clause.has_at(verb, &["this", "the"]));
    !is_denied && is_about_puzzle
}
