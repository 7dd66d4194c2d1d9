//! Judging a file of JSON: whether it is one, where its rows begin, and what its columns are.

use std::collections::HashSet;

use cardsweep::decode::SAMPLE_BYTES;

use super::columns::{ColumnFinder, FoundBy, Place};
use super::delimited::line_length;
use super::error::{FileError, excerpt};
use super::form::{Form, unread_columns};
use super::json;
use super::rows::{Framing, is_blank, is_comment};
use super::sample::{HEADER_SEARCH, SampleRow, SplitSample, named_header, rows_within};
use super::schema::Schema;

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

/// The columns are the keys of the first rows.
pub(super) fn json_form(text: &[u8], start: &JsonStart, finder: &ColumnFinder) -> Result<Form, FileError> {
    let text = &text[start.preamble..];
    let mut columns = Vec::new();
    // As `gt.target` is. They are gathered only to be warned of.
    let mut inner_keys = Vec::new();
    let mut seen = HashSet::new();
    let mut seen_as_object = HashSet::new();
    for row in rows_within(text, SAMPLE_BYTES, start.framing) {
        for member in json::members(&row.cells[0]).unwrap_or_default() {
            if member.value.starts_with('{') && seen_as_object.insert(member.key.to_string()) {
                for inner in json::members(member.value).unwrap_or_default() {
                    inner_keys.push(format!("{}.{}", excerpt(&member.key), inner.key));
                }
            }
            if seen.insert(member.key.to_string()) {
                columns.push(member.key.into_owned());
            }
        }
    }
    if columns.is_empty() || columns == [json::WHOLE_ROW] && finder.choices.is_empty() {
        return Ok(Form { preamble: start.preamble, ..Form::of_one_value(start.framing, finder) });
    }
    let places = finder.places(&columns)?;
    check_chosen_keys(text, start.framing, &columns, &places, finder.schema)?;
    let warnings = unread_columns(finder.schema, &[&columns[..], &inner_keys].concat(), &places);
    Ok(Form { preamble: start.preamble, warnings, ..Form::new(start.framing, columns, places, finder) })
}

/// Refuses a `--column` path that no row in `text` has. Each row would be read as lacking that field.
fn check_chosen_keys(
    text: &[u8],
    framing: Framing,
    columns: &[String],
    places: &[Place],
    schema: &Schema,
) -> Result<(), FileError> {
    for (field, place) in
        schema.fields.iter().zip(places).filter(|(_, place)| place.found_by == FoundBy::Choice)
    {
        for part in &place.parts {
            let Some(keys) = &part.keys else { continue };
            let column = &columns[part.column];
            let has_keys = |row: &SampleRow| {
                let members = json::members(&row.cells[0]).unwrap_or_default();
                members
                    .iter()
                    .any(|member| member.key == *column && json::within(member.value, keys).is_some())
            };
            if !rows_within(text, text.len(), framing).iter().any(has_keys) {
                return Err(FileError::ChosenKeyMissing {
                    field: field.name(),
                    path: format!("{column}.{keys}"),
                });
            }
        }
    }
    Ok(())
}
