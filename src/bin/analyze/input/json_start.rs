//! Telling whether a file is JSON, and where its rows begin.

use super::columns::ColumnFinder;
use super::delimited::line_length;
use super::framing::{Framing, is_blank, is_comment};
use super::header::{HEADER_SEARCH, named_header};
use super::json;
use super::sample::{SAMPLE_BYTES, SplitSample};

pub(super) struct JsonStart {
    pub(super) framing: Framing,
    /// How many bytes of text come before the first row.
    pub(super) preamble: usize,
}

/// Looks for JSON at the top of `text`, or under comments and titles. `delimiters` are those that
/// a header might have, and `more_to_come` says that `text` is only the first line.
pub(super) fn find_json(
    text: &[u8],
    finder: &ColumnFinder,
    delimiters: &[u8],
    more_to_come: bool,
) -> Option<JsonStart> {
    let mut start = 0;
    let mut titles = 0;
    while start < text.len().min(SAMPLE_BYTES) && titles < HEADER_SEARCH {
        let rest = &text[start..];
        let line = &rest[..line_length(rest)];
        if !is_blank(line) && !is_comment(line) {
            if let Some(found) = json_at(rest, finder, more_to_come)
                && (titles == 0 || can_stand_under(&text[..start], line, finder, delimiters))
            {
                return Some(JsonStart { preamble: start + found.preamble, ..found });
            }
            if finder.is_data(&String::from_utf8_lossy(line)) {
                return None;
            }
            titles += 1;
        }
        start += line.len() + 1;
    }
    None
}

/// Whether `line` begins JSON under some titles, rather than a cell of a table that starts `above`.
fn can_stand_under(above: &[u8], line: &[u8], finder: &ColumnFinder, delimiters: &[u8]) -> bool {
    let line = line.trim_ascii();
    let has_key = line.starts_with(b"{\"") || line.starts_with(b"[{\"");
    if !json::is_value(line) && !matches!(line, b"[" | b"{" | b"[{") && !line.starts_with(b"[{\"") {
        return false;
    }
    for &delimiter in delimiters {
        let sample = SplitSample::new(above, delimiter);
        if sample.rows.iter().any(|row| finder.has_data(&row.cells)) {
            return false;
        }
        // "Puzzles" is the header of a column of lists, but the title of some objects.
        if let Some(header) = named_header(&sample, finder)
            && (sample.rows[header].cells.len() > 1 || !has_key && line.len() > 2)
        {
            return false;
        }
    }
    true
}

/// How the JSON that `text` starts with is cut into rows, if it does start with any.
fn json_at(text: &[u8], finder: &ColumnFinder, more_to_come: bool) -> Option<JsonStart> {
    let value = text.trim_ascii_start();
    let indent = text.len() - value.len();
    let (first_line, later_lines) = value.split_at(line_length(value));
    let later_lines = later_lines.trim_ascii();
    let starting_here = |framing: Framing| Some(JsonStart { framing, preamble: 0 });

    if value.starts_with(b"{") {
        let goes_on = later_lines.starts_with(b"\"") || more_to_come && first_line.trim_ascii() == b"{";
        let is_spread_out = goes_on && !json::is_value(first_line);
        return starting_here(if is_spread_out { Framing::JsonValues } else { Framing::JsonLines });
    }
    let first_item = value.strip_prefix(b"[")?.trim_ascii_start().first();
    match first_item {
        Some(b'{' | b'[' | b'"' | b']') => {}
        None if more_to_come => {}
        // `[3, 3, 8, 8]` and `[As Ks]` are read as bare lines.
        _ => return None,
    }
    let has_more_rows = !later_lines.is_empty() || more_to_come && first_item != Some(&b'{');
    if has_more_rows && json::is_value(first_line) {
        starting_here(Framing::JsonLines)
    } else if is_one_value(value, finder) {
        starting_here(Framing::JsonValues)
    } else {
        Some(JsonStart { framing: Framing::JsonArray, preamble: indent + 1 })
    }
}

/// Whether an array is one row, as `["As","Ks","Qs","Js","Ts"]` is, rather than a list of rows.
fn is_one_value(array: &[u8], finder: &ColumnFinder) -> bool {
    let field = finder.schema.fields[0];
    let array = String::from_utf8_lossy(array.trim_ascii());
    // This also refuses brackets that nest too deep to be followed.
    if json::members(&array).is_err() {
        return false;
    }
    let Some(items) = json::items(&array) else { return false };
    !items.iter().any(|item| (field.is_whole)(item)) && finder.is_data(&(field.join)(&items))
}
