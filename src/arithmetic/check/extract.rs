//! Finding the answer in a longer text, by the tag, box or label that marks it.

use std::cmp::Reverse;
use std::ops::Range;

use super::decoration::is_only_decoration;
use super::equation::Side;
use super::reply::starts_with;

const OPENING_TAG: &str = "<answer>";
const CLOSING_TAG: &str = "</answer>";
const BOX: &str = "\\boxed";
const LABEL: &str = "answer";

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const BULLETS: [&str; 3] = ["- ", "* ", "• "];

/// The words that may stand before a label on its line, as in "So the final answer:".
const LEAD_IN_WORDS: [&str; 10] =
    ["so", "thus", "therefore", "the", "my", "final", "correct", "answer", "text", "textbf"];

/// In bytes. Without a limit, a long line of labels would be read once for each of them.
const LONGEST_LEAD_IN: usize = 200;

/// The stretches of `text` to try, in order: the marked answer that ends last, then any marked
/// answers within it. `text` is in lower case.
pub(super) fn candidates(text: &str) -> Vec<Range<usize>> {
    let mut marked = marked_answers(text);
    marked.sort_by_key(|span| (Reverse(span.end), span.start));
    if let Some(outermost) = marked.first().cloned() {
        marked.retain(|span| span.start >= outermost.start);
    }
    marked
}

/// The last answer of each kind in `text`, which is in lower case.
fn marked_answers(text: &str) -> Vec<Range<usize>> {
    let boxed = last_box(text);
    let mut marked = Vec::new();
    marked.extend(last_tag(text));
    marked.extend(boxed.clone());
    marked.extend(last_labelled(text, LabelPlace::StartOfLine));
    if marked.is_empty() {
        marked.extend(last_labelled(text, LabelPlace::Anywhere));
    }
    if let Some(boxed) = boxed {
        marked.extend(equation_ending_in(text, boxed));
    }
    marked
}

pub(super) fn has_tag(text: &str) -> bool {
    last_closed_tag(text).is_some()
}

/// Where `tag` stands in `text`, in any case.
fn places(text: &str, tag: &str) -> impl DoubleEndedIterator<Item = usize> {
    memchr::memchr_iter(b'<', text.as_bytes()).filter(move |&at| starts_with(&text[at..], tag))
}

/// What stands in the last `<answer>` tag that is closed.
pub(super) fn last_closed_tag(text: &str) -> Option<Range<usize>> {
    let last_closing = places(text, CLOSING_TAG).next_back()?;
    let start = places(&text[..last_closing], OPENING_TAG).next_back()? + OPENING_TAG.len();
    Some(start..start + places(&text[start..], CLOSING_TAG).next()?)
}

/// What stands in the last `<answer>` tag. After a closed one, a tag that is never closed is only a mention.
fn last_tag(text: &str) -> Option<Range<usize>> {
    if places(text, CLOSING_TAG).next().is_some() {
        return last_closed_tag(text);
    }
    Some(places(text, OPENING_TAG).next_back()? + OPENING_TAG.len()..text.len())
}

/// What follows a `\boxed` that has no braces, up to the end of its formula or line.
fn without_braces(text: &str, after_command: &str) -> Option<Range<usize>> {
    if !after_command.starts_with(|c: char| c.is_ascii_digit() || "([-\\".contains(c)) {
        return None;
    }
    let ends = ["$", "\n", "\r", "\\)", "\\]", CLOSING_TAG].iter().filter_map(|end| after_command.find(end));
    let start = text.len() - after_command.len();
    Some(start..start + ends.min().unwrap_or(after_command.len()))
}

/// What stands in the last `\boxed{}`.
fn last_box(text: &str) -> Option<Range<usize>> {
    let after_command = text[text.rfind(BOX)? + BOX.len()..].trim_start();
    let Some(inside) = after_command.strip_prefix('{') else { return without_braces(text, after_command) };
    let start = text.len() - inside.len();
    let mut depth = 1;
    for (length, byte) in inside.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(start..start + length),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    Some(start..text.len())
}

/// In `1*2*3*4 = \boxed{24}` the box holds only the claimed value, and the answer is the whole line.
fn equation_ending_in(text: &str, boxed: Range<usize>) -> Option<Range<usize>> {
    let before = text[..boxed.start].trim_end_matches(['{', ' ']).strip_suffix(BOX)?.trim_end();
    let has_braces = text[..boxed.start].ends_with('{');
    let is_cut_off = has_braces && boxed.end == text.len();
    if is_cut_off || !before.ends_with('=') || Side::of(&text[boxed.clone()]) != Side::Number {
        return None;
    }
    let line_start = before.rfind(LINE_ENDS).map_or(0, |line_end| line_end + 1);
    // A label or a tag on the line marks the answer more closely.
    if before[line_start..].contains(LABEL) {
        return None;
    }
    Some(line_start..boxed.end + usize::from(has_braces))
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
pub(super) fn answer_line(text: &str, label_end: usize) -> Range<usize> {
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
