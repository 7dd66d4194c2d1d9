//! The syntax of CSV as people write it. The csv crate is of no use here: it reads an unclosed
//! quote to the end of the file, swallowing every row after it, and holds a row of any length.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memchr3};

/// The delimiter of a file with one column: a byte that UTF-8 never has.
pub(super) const NO_DELIMITER: u8 = 0xfe;

/// The length of the quoted cell that `text` starts with, both quotes included. It must be
/// closed just before a delimiter or a line's end.
fn quoted_length(text: &[u8], delimiter: u8) -> Option<usize> {
    let mut length = 1;
    loop {
        length += memchr(b'"', &text[length..])? + 1;
        if text.get(length) != Some(&b'"') {
            let next = text[length..].iter().find(|&&byte| byte != b' ');
            return next
                .is_none_or(|&byte| byte == delimiter || byte == b'\n' || byte == b'\r')
                .then_some(length);
        }
        length += 1;
    }
}

pub(super) fn line_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// The length of the row that `text` starts with, and whether all its quotes are closed.
/// A row with an unclosed quote ends with its line.
pub(super) fn row_length(text: &[u8], delimiter: u8) -> (usize, bool) {
    let mut at = 0;
    loop {
        match memchr3(b'\n', b'\r', b'"', &text[at..]) {
            None => return (text.len(), true),
            Some(distance) if text[at + distance] != b'"' => return (at + distance, true),
            Some(distance) => at += distance,
        }
        let starts_cell =
            text[..at].iter().rfind(|&&byte| byte != b' ').is_none_or(|&byte| byte == delimiter);
        at += match starts_cell.then(|| quoted_length(&text[at..], delimiter)) {
            Some(Some(length)) => length,
            // Quotes that close within the line, but not at a cell's end, are ordinary text.
            Some(None)
                if memchr3(b'\n', b'\r', b'"', &text[at + 1..])
                    .is_none_or(|next| text[at + 1 + next] != b'"') =>
            {
                return (at + line_length(&text[at..]), false);
            }
            _ => 1,
        };
    }
}

/// The cells of one row, without their quotes.
pub(super) fn cells(row: &str, delimiter: u8) -> impl Iterator<Item = Cow<'_, str>> {
    let mut rest = Some(row);
    std::iter::from_fn(move || {
        let text = rest?;
        let trimmed = text.trim_start_matches(' ');
        let quoted = trimmed.starts_with('"').then(|| quoted_length(trimmed.as_bytes(), delimiter)).flatten();
        let after = quoted.map_or(text, |length| &trimmed[length..]);
        let end = memchr(delimiter, after.as_bytes());
        rest = end.map(|end| &after[end + 1..]);
        Some(match quoted.map(|length| &trimmed[1..length - 1]) {
            Some(inner) if inner.contains('"') => inner.replace("\"\"", "\"").into(),
            Some(inner) => inner.into(),
            None => text[..end.unwrap_or(text.len())].into(),
        })
    })
}
