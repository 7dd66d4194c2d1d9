//! What has been judged of a file, and the doubts that remain, such as a column that may be meant to be read.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use super::columns::{ColumnFinder, FoundBy, Place, groups_with_rarer_names, simplified};
use super::error::excerpt;
use super::json::WHOLE_ROW;
use super::rows::Framing;
use super::schema::{Field, Schema};

/// What is the same for every row of a file.
pub(super) struct Form {
    pub(super) framing: Framing,
    /// How many bytes of text come before the first row.
    pub(super) preamble: usize,
    pub(super) columns: Vec<String>,
    /// The column of each name, for rows of JSON to look their keys up in.
    pub(super) column_of: HashMap<String, usize>,
    /// One for each field of the schema.
    pub(super) places: Vec<Place>,
    pub(super) finder: ColumnFinder,
    pub(super) warnings: Vec<Warning>,
}

impl Form {
    /// The form of a file that starts with its first row.
    pub(super) fn new(
        framing: Framing,
        columns: Vec<String>,
        places: Vec<Place>,
        finder: &ColumnFinder,
    ) -> Self {
        let column_of = columns.iter().cloned().zip(0..).collect();
        Self {
            framing,
            preamble: 0,
            columns,
            column_of,
            places,
            finder: finder.clone(),
            warnings: Vec::new(),
        }
    }

    /// The form of a file in which each row is just the first field.
    pub(super) fn of_one_value(framing: Framing, finder: &ColumnFinder) -> Self {
        let mut places = vec![Place::default(); finder.schema.fields.len()];
        places[0] = Place::new(&[0], FoundBy::Position);
        Self::new(framing, vec![WHOLE_ROW.to_owned()], places, finder)
    }
}

/// No more warnings of one kind than this are given.
pub(super) const MOST_WARNINGS: usize = 20;

/// A doubt about how a file is being read, which the user can settle with an option.
pub(super) enum Warning {
    GuessedEncoding(&'static str),
    /// `read_with` are the columns that `--column` must name too, as it replaces those found by name.
    UnreadColumn {
        column: String,
        field: &'static str,
        read_with: Vec<String>,
    },
    HeaderReadAsRow,
    IndexReadAsValue {
        field: &'static str,
    },
    PrintedTable {
        field: &'static str,
    },
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GuessedEncoding(encoding) => {
                write!(f, "its encoding is guessed to be {encoding}; if that is wrong, give --encoding")
            }
            Self::UnreadColumn { column, field, read_with } => {
                let holds = if read_with.is_empty() { "holds" } else { "adds to" };
                write!(f, "the column '{}' is not read; if it {holds} the {field}, give", excerpt(column))?;
                for column in read_with.iter().chain([column]) {
                    let choice = format!("{field}={}", excerpt(column));
                    let quote = if choice.contains(' ') { "'" } else { "" };
                    write!(f, " --column {quote}{choice}{quote}")?;
                }
                Ok(())
            }
            Self::HeaderReadAsRow => {
                write!(f, "its first line is read as a row; if it is a header, remove it")
            }
            Self::IndexReadAsValue { field } => write!(
                f,
                "its first column counts the rows and is read as part of the {field}; if it is an index, add a header or give --column"
            ),
            Self::PrintedTable { field } => write!(
                f,
                "it looks like a printed table, and its row numbers are read as part of the {field}; save the table as CSV instead"
            ),
        }
    }
}

/// A warning for each column that no field reads, though it is named like one.
pub(super) fn unread_columns(schema: &Schema, columns: &[String], places: &[Place]) -> Vec<Warning> {
    let mut accounted_for: HashSet<usize> = places.iter().flat_map(Place::columns).collect();
    let mut warnings = Vec::new();
    for (field, place) in schema.fields.iter().zip(places) {
        let mut read_with = Vec::new();
        if !field.additions.is_empty() || field.allows_gaps || place.parts.len() > 1 {
            read_with.extend(place.parts.iter().chain(&place.additions).map(|part| part.name(columns)));
        }
        for column in columns_named_like(schema, field, place, columns) {
            if warnings.len() < MOST_WARNINGS && accounted_for.insert(column) {
                warnings.push(Warning::UnreadColumn {
                    column: columns[column].clone(),
                    field: field.name(),
                    read_with: read_with.clone(),
                });
            }
        }
    }
    warnings
}

fn columns_named_like(schema: &Schema, field: &Field, place: &Place, columns: &[String]) -> Vec<usize> {
    let short_names: Vec<String> = columns.iter().map(|name| schema.shortened(&simplified(name))).collect();
    let mut similar = Vec::new();
    // Our own output has the input's columns again after `error`.
    let is_our_output = short_names.iter().any(|name| name == "error") && !place.parts.is_empty();
    if !is_our_output && place.found_by != FoundBy::Choice {
        similar = groups_with_rarer_names(field, &short_names).concat();
    }

    // Beside `hand`, a `hand_id` is plainly something else. With no `board`, a `final_board` may well be it.
    let mut telling_words = Vec::new();
    if place.parts.is_empty() {
        telling_words.extend(field.names.iter().chain(field.rarer_names));
    }
    if place.parts.is_empty() || field.allows_gaps {
        telling_words.extend(field.hints);
    }
    // Likewise `turn_bet` beside `turn`, but that says nothing about a `river_dealt`.
    let words_read: Vec<String> = place.columns().flat_map(|column| words(&columns[column])).collect();
    for addition in field.additions {
        if !words_read.iter().any(|word| word.starts_with(addition)) {
            telling_words.push(addition);
        }
    }
    for (column, name) in columns.iter().enumerate() {
        let is_telling = |word: &String| telling_words.iter().any(|&telling| is_form_of(telling, word));
        let words = words(name);
        if words.iter().any(is_telling) || is_telling(&words.concat()) {
            similar.push(column);
        }
    }
    if place.found_by == FoundBy::Name {
        similar.extend(further_parts(field, place, columns));
    }
    similar
}

/// Beside `hand1` and `hand2`, a `hand3_range` or a `hand_c` may be a third, but a `hand1_note` is not.
fn further_parts(field: &Field, place: &Place, columns: &[String]) -> Vec<usize> {
    let numbers_read: Vec<u8> =
        place.parts.iter().filter_map(|part| number_in(&columns[part.column])).collect();
    let mut further = Vec::new();
    if numbers_read.is_empty() {
        return further;
    }
    let prefixes = [field.numbered, field.rarer_names].concat();
    for (column, name) in columns.iter().enumerate() {
        let words = words(name);
        let is_another = match number_in(name) {
            Some(number) => !numbers_read.contains(&number),
            None => words.iter().any(|word| word.len() == 1),
        };
        if is_another && words.iter().any(|word| prefixes.contains(&word.as_str())) {
            further.push(column);
        }
    }
    further
}

fn is_form_of(name: &str, word: &str) -> bool {
    word == name || word.strip_suffix('s') == Some(name)
}

/// The 3 of `hand3_range` or `p3_hand`.
fn number_in(name: &str) -> Option<u8> {
    name.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// The words of `final_board` or `finalBoard2`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for character in name.chars() {
        if after_lower_case && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
        after_lower_case = character.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}
