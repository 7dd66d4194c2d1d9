//! Finding the expression in a longer text.

use std::ops::Range;

use crate::cards::symbols::plain;

/// The stretches of `text` to try, in order: the marked answer that ends last, then any marked
/// answers within it. With no marks, the whole text.
pub(super) fn candidates(text: &str) -> Vec<&str> {
    // ASCII case is all that differs, so offsets carry over.
    let lower = text.to_ascii_lowercase();
    let line = last_label(&lower, true).map(|after| line_after(&lower, after));
    let boxed = last_box(&lower);
    let mut marked = Vec::from_iter([last_tag(&lower), boxed.clone(), line].into_iter().flatten());
    if marked.is_empty() {
        marked.extend(last_label(&lower, false).map(|after| line_after(&lower, after)));
    }
    marked.extend(boxed.and_then(|boxed| equation_before(&lower, boxed)));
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

/// In `1*2*3*4 = \boxed{24}` the box holds only the claim, and the answer is the whole line.
fn equation_before(text: &str, boxed: Range<usize>) -> Option<Range<usize>> {
    let before = text[..boxed.start].trim_end_matches(['{', ' ']).strip_suffix("\\boxed")?.trim_end();
    let line = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
    let is_claim = before.ends_with('=') && claim_rank(&text[boxed.clone()]) == 2 && boxed.end < text.len();
    // A label or a tag on the line marks the answer more closely.
    (is_claim && !before[line..].contains("answer")).then(|| line..boxed.end + 1)
}

/// Where the last `Answer:` ends. One that `starts_line` may follow only such words as "the final";
/// any other is part of a sentence, and counts only where nothing else is marked.
fn last_label(text: &str, starts_line: bool) -> Option<usize> {
    text.rmatch_indices("answer").find_map(|(at, label)| {
        let rest = text[at + label.len()..].trim_start_matches(['*', ' ', '}']);
        let rest = rest.strip_prefix("is").map_or(rest, |rest| rest.trim_start_matches(['*', ' ']));
        let is_heading = starts_line && rest.starts_with(['\n', '\r']);
        let rest = rest.strip_prefix([':', '：']).or(is_heading.then_some(rest))?;
        (!starts_line || ends_in_lead_in(&text[..at]))
            .then(|| text.len() - rest.trim_start_matches([' ', '}']).len())
    })
}

/// Whether the last line of `text` holds only what may stand before a label.
fn ends_in_lead_in(text: &str) -> bool {
    const WORDS: [&str; 11] =
        ["so", "thus", "therefore", "the", "my", "final", "correct", "answer", "text", "textbf", ""];
    // Without a limit, a long line of labels would be read once for each of them.
    const LONGEST: usize = 200;
    let length = text.bytes().rev().take(LONGEST + 1).take_while(|byte| !b"\n\r".contains(byte)).count();
    length <= LONGEST
        && text[text.len() - length..].split(|c: char| !c.is_alphabetic()).all(|word| WORDS.contains(&word))
}

/// The answer that follows a label. It may stand on a later line, perhaps in a display, code or a list.
fn line_after(text: &str, label_end: usize) -> Range<usize> {
    let is_decoration = |line: &str| {
        undecorated(line).is_empty()
            || line
                .trim()
                .strip_prefix("```")
                .is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    let lines = text[label_end..].split_inclusive('\n');
    let mut start = label_end + lines.take_while(|line| is_decoration(line)).map(str::len).sum::<usize>();
    if start > label_end {
        let bullet =
            ["- ", "* ", "• "].iter().find_map(|bullet| text[start..].trim_start().strip_prefix(bullet));
        start = bullet.map_or(start, |rest| text.len() - rest.len());
    }
    let line = text[start..].split(['\n', '\r']).next().unwrap_or_default();
    start..start + line.find("</answer>").unwrap_or(line.len())
}

/// `text` without bold type, quotes, code marks, a final full stop or a model's end mark.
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
        text = text.trim_matches(['`', '$', '"', '\'', '“', '”', '‘', '’']).trim_end_matches([';', ',']);
        text = text
            .strip_suffix("|>")
            .and_then(|text| text.rsplit_once("<|"))
            .map_or(text, |(before, _)| before);
        text = ["\\(", "\\["].iter().fold(text, |text, mark| text.trim_start_matches(mark));
        text = ["\\)", "\\]"].iter().fold(text, |text, mark| text.trim_end_matches(mark));
        // A power has an operand on each side, so at either end this is bold type, even unpaired.
        text = text.trim_start_matches("**").trim_end_matches("**");
        if text.len() == before {
            return text;
        }
    }
}

/// How surely one side of an equation is the value that is claimed: 2 for a number, 1 for a fraction.
fn claim_rank(side: &str) -> u8 {
    // Words in brackets may follow it: `24 (each card once)`.
    let is_remark = |words: &str| {
        words.ends_with(')')
            && words.starts_with(char::is_alphabetic)
            && words.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3)
    };
    let side = side.split_once(" (").filter(|(_, words)| is_remark(words)).map_or(side, |(value, _)| value);
    let bare = ["\\boxed", "\\mathbf", "\\textbf", "\\text"]
        .iter()
        .fold(side.to_owned(), |side, command| side.replace(command, ""));
    let bare: String = bare
        .replace("\\dfrac", "")
        .replace("\\frac", "")
        .replace("}{", "/")
        .chars()
        .map(plain)
        .filter(|&c| !c.is_whitespace() && !"{}$*!?✓✔✅".contains(c) || c == '*' && !side.contains("**"))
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
