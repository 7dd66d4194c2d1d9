//! What Markdown, LaTeX and prose put around an expression.

use crate::cards::symbols::plain;

const CODE_FENCE: &str = "```";
const END_MARKS: [&str; 4] = ["</s>", "<eos>", "<end_of_turn>", "<｜end▁of▁sentence｜>"];
const QUOTES: [char; 8] = ['`', '$', '"', '\'', '“', '”', '‘', '’'];

/// `text` without bold type, quotes, code marks, a final full stop or a model's end mark.
pub(super) fn undecorated(mut text: &str) -> &str {
    let is_plain_end = |c: char| c.is_ascii_digit() || c == '(' || c == ')';
    let trimmed = text.trim_ascii();
    if trimmed.starts_with(is_plain_end) && trimmed.ends_with(is_plain_end) && !trimmed.ends_with("\\)") {
        return trimmed;
    }
    // They may be nested in any order, so go round until nothing more comes off.
    loop {
        let length_before = text.len();
        text = without_full_stop(text.trim());
        text = without_opening_fence(text);
        text = text.trim_matches(QUOTES).trim_end_matches([';', ',']);
        text = without_end_mark(text);
        text = text.trim_start_matches("\\(").trim_start_matches("\\[");
        text = text.trim_end_matches("\\)").trim_end_matches("\\]");
        // A power has an operand on each side, so at either end this is bold type, even unpaired.
        text = text.trim_start_matches("**").trim_end_matches("**");
        if text.len() == length_before {
            return text;
        }
    }
}

/// Whether `line` has nothing of an answer on it, like the `\[` that opens a formula.
pub(super) fn is_only_decoration(line: &str) -> bool {
    undecorated(line).is_empty() || line.trim().strip_prefix(CODE_FENCE).is_some_and(is_language_name)
}

/// Several dots stay: they say that something was left out.
fn without_full_stop(text: &str) -> &str {
    match text.strip_suffix(|c| plain(c) == '.') {
        Some(rest) if !rest.ends_with('.') => rest,
        _ => text,
    }
}

/// Drops the first line of a block of code, which may name a language.
fn without_opening_fence(text: &str) -> &str {
    if let Some(fenced) = text.strip_prefix(CODE_FENCE)
        && let Some((language, code)) = fenced.split_once('\n')
        && is_language_name(language.trim())
    {
        return code;
    }
    text
}

fn is_language_name(text: &str) -> bool {
    text.chars().all(char::is_alphabetic)
}

/// Drops a final token such as `<|im_end|>`.
fn without_end_mark(text: &str) -> &str {
    if let Some(before) = END_MARKS.iter().find_map(|mark| text.strip_suffix(mark)) {
        return before;
    }
    if let Some(unclosed) = text.strip_suffix("|>")
        && let Some((before, _)) = unclosed.rsplit_once("<|")
    {
        return before;
    }
    text
}
