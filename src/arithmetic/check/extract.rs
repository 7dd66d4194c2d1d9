//! Finding the expression in a longer text.

use std::ops::Range;

use crate::cards::symbols::plain;

/// The stretches of `text` to try, in order: the marked answer that ends last, then any marked
/// answers within it. With no marks, the whole text.
pub(super) fn candidates(text: &str) -> Vec<&str> {
    // ASCII case is all that differs, so offsets carry over.
    let lower = text.to_ascii_lowercase();
    let mut marked =
        Vec::from_iter([last_tag(&lower), last_box(&lower), last_line(&lower)].into_iter().flatten());
    marked.sort_by_key(|span| (std::cmp::Reverse(span.end), span.start));
    let outermost = marked.first().cloned().unwrap_or(0..text.len());
    let within = marked.into_iter().skip(1).filter(|span| span.start >= outermost.start);
    [outermost.clone()].into_iter().chain(within).map(|span| &text[span]).collect()
}

fn last_tag(text: &str) -> Option<Range<usize>> {
    // A later opening tag that is never closed is only a mention.
    let closing = text.rfind("</answer>").unwrap_or(text.len());
    let start = text[..closing].rfind("<answer>")? + "<answer>".len();
    Some(start..text[start..].find("</answer>").map_or(text.len(), |length| start + length))
}

fn last_box(text: &str) -> Option<Range<usize>> {
    let command = text.rfind("\\boxed")? + "\\boxed".len();
    let start = text.len() - text[command..].trim_start().strip_prefix('{')?.len();
    let mut depth = 1;
    let closing = text[start..].bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    });
    Some(start..closing.map_or(text.len(), |length| start + length))
}

fn last_line(text: &str) -> Option<Range<usize>> {
    let after_label = |(at, label): (usize, &str)| {
        text[at + label.len()..].trim_start_matches(['*', ' ']).strip_prefix([':', '：'])
    };
    let rest = text.rmatch_indices("answer").find_map(after_label)?;
    // The answer may stand on a later line, under the label and perhaps the opening of a display or of code.
    let is_decoration = |line: &str| {
        matches!(line.trim_matches(|c: char| c.is_whitespace() || "*$`".contains(c)), "" | "\\[")
            || line
                .trim()
                .strip_prefix("```")
                .is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    let skipped: usize =
        rest.split_inclusive('\n').take_while(|line| is_decoration(line)).map(str::len).sum();
    let line = rest[skipped..].split(['\n', '\r']).next().unwrap_or_default();
    let line = line.split("</answer>").next().unwrap_or_default();
    // Bold type may begin before the label, or end just after it.
    let trimmed = line.trim_start().trim_start_matches("**");
    let start = text.len() - rest.len() + skipped + line.len() - trimmed.len();
    let trimmed = trimmed.trim_end();
    let unpaired = trimmed
        .strip_suffix('.')
        .unwrap_or(trimmed)
        .strip_suffix("**")
        .filter(|inner| !inner.trim_start().starts_with("**"));
    Some(start..start + unpaired.unwrap_or(trimmed).len())
}

/// `text` without bold type, code marks or a final full stop.
fn undecorated(mut text: &str) -> &str {
    loop {
        let before = text.len();
        text = text.trim();
        text = text.strip_suffix(|c| plain(c) == '.').filter(|rest| !rest.ends_with('.')).unwrap_or(text);
        text = text
            .strip_prefix("```")
            .and_then(|fenced| fenced.split_once('\n'))
            .filter(|(language, _)| language.trim().chars().all(char::is_alphabetic))
            .map_or(text, |(_, code)| code);
        text = text.trim_matches(['`', '$']);
        text = ["\\(", "\\["].iter().fold(text, |text, mark| text.trim_start_matches(mark));
        text = ["\\)", "\\]"].iter().fold(text, |text, mark| text.trim_end_matches(mark));
        text = text.strip_prefix("**").and_then(|inner| inner.strip_suffix("**")).unwrap_or(text);
        if text.len() == before {
            return text;
        }
    }
}

/// How surely one side of an equation is the value that is claimed: 2 for a number, 1 for a fraction.
fn claim_rank(side: &str) -> u8 {
    let bare = ["\\boxed", "\\mathbf", "\\textbf", "\\text"]
        .iter()
        .fold(side.to_owned(), |side, command| side.replace(command, ""));
    let bare: String = bare
        .replace("\\dfrac", "")
        .replace("\\frac", "")
        .replace("}{", "/")
        .chars()
        .map(plain)
        .filter(|&c| !c.is_whitespace() && !"{}$*!✓✔✅".contains(c) || c == '*' && !side.contains("**"))
        .collect();
    let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
    match bare.trim_start_matches('-').split_once('/') {
        None => 2 * u8::from(is_number(bare.trim_start_matches('-'))),
        Some((above, below)) => u8::from(is_number(above) && is_number(below)),
    }
}

/// The expression in `text`, without any value that it is claimed to have.
pub(super) fn expression(text: &str) -> Result<&str, String> {
    let text = undecorated(text);
    let sides = Vec::from_iter(
        text.split(|c| plain(c) == '=').map(undecorated).filter(|side| !side.is_empty()).take(3),
    );
    match sides[..] {
        [] => Err("the answer is empty".into()),
        [only] => Ok(only),
        [left, right] if claim_rank(left) > claim_rank(right) => Ok(right),
        [left, right] if claim_rank(right) > 0 => Ok(left),
        _ => Err("it is a chain of equations, not one expression".into()),
    }
}
