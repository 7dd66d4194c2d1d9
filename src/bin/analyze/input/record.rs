//! One row of a file: its cells, and the fields in them.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Display;
use std::str::FromStr;

use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink};

use super::columns::Place;
use super::delimited::NO_DELIMITER;
use super::error::{BadRow, RowError};
use super::form::Form;
use super::framing::Framing;
use super::json;
use super::row_progress::RowProgress;
use super::rows::{Chunk, RawRow};
use super::schema::Field;
use super::values::ValueReader;
use crate::output::{Batch, unguard};

const MOST_LATE_KEYS: usize = 1_000;

/// How much of a row that is not JSON its message repeats.
const QUOTED_CHARACTERS: usize = 200;

/// It is loaded with one row after another, so that its buffers are used again.
pub struct Record<'a> {
    form: &'a Form,
    progress: Option<&'a RowProgress<'a>>,
    /// Its place among the rows, from 1.
    pub number: u64,
    /// One for each column, then one for each late key. In JSON they are values as written.
    cells: Vec<Cow<'a, str>>,
    /// JSON keys that the start of the file did not have.
    pub(super) late_keys: Vec<String>,
    /// One for each field of the schema.
    values: Vec<String>,
    /// Whether its cells lack some of what the file holds.
    pub(super) is_damaged: bool,
}

impl<'a> Record<'a> {
    pub(super) fn new(form: &'a Form, progress: Option<&'a RowProgress<'a>>) -> Self {
        let values = vec![String::new(); form.places.len()];
        Self {
            form,
            progress,
            number: 0,
            cells: Vec::new(),
            late_keys: Vec::new(),
            values,
            is_damaged: false,
        }
    }

    /// For work on this row that may take long. It moves the file's progress bar.
    pub fn progress(&self) -> Progress {
        self.progress.map_or_else(Progress::new, RowProgress::for_one_row)
    }

    /// The text of one of the schema's fields; empty if the row has none.
    #[inline]
    pub fn text(&self, field: &Field) -> Cow<'_, str> {
        let index = self.form.finder.schema.fields.iter().position(|&known| std::ptr::eq(known, field));
        index.map_or("", |index| &self.values[index]).into()
    }

    /// A field's value, if the row has one.
    pub fn parse<T: FromStr<Err: Display>>(&self, field: &Field) -> Result<Option<T>, BadRow> {
        let text = self.text(field);
        if text.trim().is_empty() {
            return Ok(None);
        }
        match text.trim().parse() {
            Ok(value) => Ok(Some(value)),
            Err(error) => Err(format_args!("{}: {error}", field.name()).into()),
        }
    }

    pub fn parse_or<T: FromStr<Err: Display>>(&self, field: &Field, default: T) -> Result<T, BadRow> {
        Ok(self.parse(field)?.unwrap_or(default))
    }

    /// Becomes one row of `chunk`. Even a bad row keeps what it can of its cells.
    pub(super) fn load(&mut self, chunk: &'a Chunk, row: &RawRow) -> Result<(), BadRow> {
        self.number = row.number;
        self.is_damaged = row.is_damaged;
        self.cells.clear();
        self.late_keys.clear();
        let loaded = if self.form.framing.is_json() {
            let loaded = self.load_json(chunk.cells_of(row).next().unwrap_or_default());
            self.is_damaged |= loaded.is_err();
            loaded
        } else {
            self.cells.extend(chunk.cells_of(row).map(|cell| Cow::Borrowed(unguard(cell))));
            self.fit_to_columns().map_err(BadRow::from)
        };
        self.cells.resize(self.form.columns.len() + self.late_keys.len(), "".into());
        if let Some(error) = &row.error {
            return Err(error.into());
        }
        loaded?;

        let form = self.form;
        if self.late_keys.is_empty() {
            return self.read_values(&form.columns, &form.places);
        }
        // A late key may be a field, such as a target that earlier rows left out.
        let columns = [&form.columns[..], &self.late_keys].concat();
        self.read_values(&columns, &form.finder.places(&columns)?)
    }

    fn read_values(&mut self, columns: &[String], places: &[Place]) -> Result<(), BadRow> {
        let fields = self.form.finder.schema.fields;
        for (index, value) in self.values.iter_mut().enumerate() {
            let (field, place) = (fields[index], &places[index]);
            value.clear();
            if place.parts.is_empty() {
                continue;
            }
            let reader =
                ValueReader { field, place, framing: self.form.framing, columns, cells: &self.cells };
            value.push_str(&reader.read()?);
        }
        Ok(())
    }

    /// Refuses a row with more cells than there are columns. The last column keeps them all.
    fn fit_to_columns(&mut self) -> Result<(), RowError> {
        let delimiter = match self.form.framing {
            Framing::Delimited(delimiter) if delimiter != NO_DELIMITER => char::from(delimiter),
            _ => return self.refuse_unnamed_columns(),
        };
        let columns = self.form.columns.len();
        let cells = self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        if cells <= columns {
            return Ok(());
        }
        self.cells[columns - 1] = self.cells[columns - 1..cells].join(&delimiter.to_string()).into();
        Err(RowError::TooManyCells { cells, columns, delimiter })
    }

    /// In `17,3 3 8 8` the 17 is some other column, and must not pass for a fifth card.
    fn refuse_unnamed_columns(&self) -> Result<(), RowError> {
        let Some(line) = self.cells.first() else { return Ok(()) };
        if memchr::memchr3(b',', b';', b'\t', line.as_bytes()).is_none() {
            return Ok(());
        }
        let pieces = line.split([',', ';', '\t']).map(|piece| piece.trim_matches([' ', '"']));
        let has_number = pieces.clone().any(|piece| piece.parse::<f64>().is_ok());
        let is_data = self.form.finder.schema.is_data;
        if has_number && pieces.clone().any(|piece| piece.contains(' ') && is_data(piece)) {
            return Err(RowError::UnnamedColumns);
        }
        Ok(())
    }

    fn load_json(&mut self, row: &'a str) -> Result<(), BadRow> {
        self.cells.resize(self.form.columns.len(), "".into());
        let members = match json::members(row) {
            Ok(members) => members,
            Err(error) => return Err(self.keep_invalid_json(row, &error)),
        };
        let mut late_keys = HashSet::new();
        let mut result = Ok(());
        for json::Member { key, value } in members {
            match self.form.column_of.get(&*key) {
                Some(&column) if self.cells[column].is_empty() => self.cells[column] = value.into(),
                None if self.late_keys.len() == MOST_LATE_KEYS => {
                    return Err(RowError::TooManyLateKeys.into());
                }
                None if late_keys.insert(key.clone()) => {
                    self.late_keys.push(key.into_owned());
                    self.cells.push(value.into());
                }
                _ => result = Err(RowError::RepeatedKey(key.into_owned()).into()),
            }
        }
        result
    }

    /// Keeps the text as a bare line is kept, and in the message for formats that have no column for that.
    fn keep_invalid_json(&mut self, row: &str, error: &json::JsonError) -> BadRow {
        let as_string = serde_json::Value::from(row).to_string().into();
        if let Some(&column) = self.form.column_of.get(json::WHOLE_ROW) {
            self.cells[column] = as_string;
        } else {
            self.late_keys.push(json::WHOLE_ROW.to_owned());
            self.cells.push(as_string);
        }
        let start: String = row.chars().take(QUOTED_CHARACTERS).collect();
        format_args!("{error}: {start}").into()
    }

    /// Adds each cell to `batch` as it came. `late_names` are the output's names for the late keys.
    pub(super) fn pass_on(&self, batch: &mut Batch, late_names: &[String]) {
        let (cells, late_cells) = self.cells.split_at(self.form.columns.len());
        for cell in cells {
            if !self.form.framing.is_json() {
                batch.push(Cell::Text(cell));
            } else if cell.is_empty() {
                batch.push(Cell::Empty);
            } else {
                batch.push_json(cell, &json::text(cell));
            }
        }
        for (name, value) in late_names.iter().zip(late_cells) {
            batch.push_extra_json(name, value);
        }
    }
}
