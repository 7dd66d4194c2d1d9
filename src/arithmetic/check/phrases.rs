//! Marks that may introduce an answer, but also occur in prose: "the answer is", `####` and `答案`.

use std::ops::Range;

use super::extract::answer_line;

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
pub(super) fn after_phrases(text: &str) -> Vec<Range<usize>> {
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
