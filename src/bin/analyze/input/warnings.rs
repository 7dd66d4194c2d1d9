//! Doubts about how a file is being read, which the user can settle with an option.

use std::collections::HashSet;
use std::fmt::{self, Display};

use super::columns::{FoundBy, Place, groups_with_rarer_names};
use super::error::excerpt;
use super::names::{simplified, without_card, words};
use super::schema::{Field, Schema};

/// No more warnings of one kind than this are given.
pub(super) const MOST_WARNINGS: usize = 20;

pub(super) enum Warning {
    GuessedEncoding(&'static str),
    UnreadColumn { column: String, field: &'static str },
    HeaderReadAsRow,
    IndexReadAsValue { field: &'static str },
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GuessedEncoding(encoding) => {
                write!(f, "its encoding is guessed to be {encoding}; if that is wrong, give --encoding")
            }
            Self::UnreadColumn { column, field } => {
                let column = excerpt(column);
                let choice = if column.contains(' ') {
                    format!("'{field}={column}'")
                } else {
                    format!("{field}={column}")
                };
                write!(
                    f,
                    "the column '{column}' is not read; if it holds the {field}, give --column {choice}"
                )
            }
            Self::HeaderReadAsRow => {
                write!(f, "its first line is read as a row; if it is a header, remove it")
            }
            Self::IndexReadAsValue { field } => write!(
                f,
                "its first column counts the rows and is read as part of the {field}; if it is an index, add a header or give --column"
            ),
        }
    }
}

/// A warning for each column that no field reads, though it is named like one.
pub(super) fn unread_columns(schema: &Schema, columns: &[String], places: &[Place]) -> Vec<Warning> {
    let mut accounted_for: HashSet<usize> = places.iter().flat_map(Place::columns).collect();
    let mut warnings = Vec::new();
    for (field, place) in schema.fields.iter().zip(places) {
        if place.found_by == FoundBy::Choice {
            continue;
        }
        for column in columns_named_like(field, place, columns) {
            if warnings.len() < MOST_WARNINGS && accounted_for.insert(column) {
                warnings.push(Warning::UnreadColumn { column: columns[column].clone(), field: field.name() });
            }
        }
    }
    warnings
}

fn columns_named_like(field: &Field, place: &Place, columns: &[String]) -> Vec<usize> {
    let short_names: Vec<String> = columns.iter().map(|name| without_card(&simplified(name))).collect();
    let mut similar = Vec::new();
    // Our own output has the input's columns again after `error`.
    if !short_names.iter().any(|name| name == "error") || place.parts.is_empty() {
        similar = groups_with_rarer_names(field, &short_names).concat();
    }

    // Beside `hand`, a `hand_id` is plainly something else. With no `board`, a `final_board` may well be it.
    let mut telling_words = Vec::new();
    if place.parts.is_empty() {
        telling_words.extend(field.names.iter().chain(field.rarer_names));
    }
    if place.additions.is_empty() {
        telling_words.extend(field.additions);
    }
    for (column, name) in columns.iter().enumerate() {
        let is_telling = |word: &String| telling_words.iter().any(|&telling| is_form_of(telling, word));
        if words(name).iter().any(is_telling) {
            similar.push(column);
        }
    }
    similar
}

fn is_form_of(name: &str, word: &str) -> bool {
    word == name || word.strip_suffix('s') == Some(name)
}
