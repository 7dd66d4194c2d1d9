//! What is the same for every row of a file.

use std::collections::HashMap;

use super::columns::{ColumnFinder, FoundBy, Place};
use super::framing::Framing;
use super::json::WHOLE_ROW;
use super::warnings::Warning;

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
