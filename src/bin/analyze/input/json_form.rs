//! The columns of a JSON file: the keys of its first rows.

use std::collections::HashSet;

use super::columns::{ColumnFinder, Place};
use super::error::{FileError, excerpt};
use super::form::Form;
use super::framing::Framing;
use super::json;
use super::json_start::JsonStart;
use super::sample::{SAMPLE_BYTES, SampleRow, rows_within};
use super::schema::Schema;
use super::warnings::unread_columns;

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
    for (field, place) in schema.fields.iter().zip(places) {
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
