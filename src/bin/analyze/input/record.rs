//! One row of a file: its cells, and the value of each field, gathered from them.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::fmt::Display;
use std::str::FromStr;

use cardsweep::chat::reply_text;
use cardsweep::request::values::positive;
use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, unguard};

use super::columns::{FoundBy, Part, Place};
use super::delimited::NO_DELIMITER;
use super::error::{BadRow, RowError, excerpt};
use super::form::Form;
use super::json;
use super::rows::{Chunk, Framing, RawRow};
use super::schema::{Field, list_items, plain, without_exponents};
use crate::output::Batch;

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
    spread: RefCell<Option<Spread>>,
}

/// A cell's list, of which each row of the result shows one item.
struct Spread {
    column: usize,
    /// Those still to be shown, as JSON.
    items: VecDeque<String>,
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
            spread: RefCell::default(),
        }
    }

    /// For work on this row that may take long. It moves the file's progress bar.
    pub fn progress(&self) -> Progress {
        self.progress.map_or_else(Progress::new, RowProgress::for_one_row)
    }

    /// The text of one of the schema's fields; empty if the row has none.
    #[inline]
    pub fn text(&self, field: &Field) -> Cow<'_, str> {
        self.index_of(field).map_or("", |index| &self.values[index]).into()
    }

    /// The text of each column.
    pub fn cells(&self) -> Vec<Cow<'_, str>> {
        let cells = self.cells[..self.form.columns.len()].iter();
        cells
            .map(|cell| if self.form.framing.is_json() { json::text(cell) } else { Cow::Borrowed(&**cell) })
            .collect()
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

    /// A field that counts from 1, if the row has it.
    pub fn positive(&self, field: &Field) -> Result<Option<usize>, BadRow> {
        let Some(text) = self.parse::<String>(field)? else { return Ok(None) };
        // A data frame may write its whole numbers as `1.0`.
        let number = positive(text.strip_suffix(".0").unwrap_or(&text));
        Ok(Some(number.map_err(|advice| format!("{}: {advice}", field.name()))?))
    }

    /// Has each row of the result show the next of `items`, which are JSON, in place of the field's whole list.
    /// A list that is only a part of its cell stays.
    pub fn spread<'i>(&self, field: &Field, items: impl Iterator<Item = &'i str>) {
        // With late keys, the field may be somewhere else than the form says.
        if self.late_keys.is_empty()
            && let Some(index) = self.index_of(field)
            && let [Part { column, keys: None }] = self.form.places[index].parts[..]
        {
            self.spread.replace(Some(Spread { column, items: items.map(str::to_owned).collect() }));
        }
    }

    fn index_of(&self, field: &Field) -> Option<usize> {
        self.form.finder.schema.fields.iter().position(|&known| std::ptr::eq(known, field))
    }

    /// Becomes one row of `chunk`. Even a bad row keeps what it can of its cells.
    pub(super) fn load(&mut self, chunk: &'a Chunk, row: &RawRow) -> Result<(), BadRow> {
        self.number = row.number;
        self.is_damaged = row.is_damaged;
        self.cells.clear();
        *self.spread.get_mut() = None;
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
        let mut spread = self.spread.borrow_mut();
        for (column, cell) in cells.iter().enumerate() {
            let item = match &mut *spread {
                Some(spread) if spread.column == column => spread.items.pop_front(),
                _ => None,
            };
            let cell = item.as_deref().unwrap_or(cell);
            if !self.form.framing.is_json() && item.is_some() {
                batch.push(Cell::Text(&json::text(cell)));
            } else if !self.form.framing.is_json() {
                batch.push(Cell::Text(cell));
            } else if cell.is_empty() {
                batch.push(Cell::Empty);
            } else if let Some(rows) = batch.as_json() {
                rows.push_json(cell);
            } else {
                batch.push(Cell::Text(&json::text(cell)));
            }
        }
        if let Some(rows) = batch.as_json() {
            for (name, value) in late_names.iter().zip(late_cells) {
                rows.push_extra_json(name, value);
            }
        }
    }
}

/// Reads one field, which the file has, from one row.
struct ValueReader<'a> {
    pub(super) field: &'a Field,
    pub(super) place: &'a Place,
    pub(super) framing: Framing,
    pub(super) columns: &'a [String],
    pub(super) cells: &'a [Cow<'a, str>],
}

impl<'a> ValueReader<'a> {
    pub(super) fn read(&self) -> Result<Cow<'a, str>, RowError> {
        let own = match &self.place.parts[..] {
            // The command itself looks for a chat or a list in it.
            [part] if self.field.is_free_text => self.as_written(part),
            [part] => self.text_of(part)?,
            parts => self.joined(parts)?.into(),
        };
        if self.place.additions.is_empty() {
            return Ok(own);
        }
        if own.trim().is_empty() {
            return Ok(self.joined(&self.place.additions)?.into());
        }
        let mut additions = Vec::new();
        for part in &self.place.additions {
            additions.push(self.text_of(part)?);
        }
        let value = (self.field.add)(&own, additions.join(" ").trim());
        // After an empty `turn`, the river would be taken for the turn.
        if value.trim() != own.trim()
            && let Some(empty) = additions.iter().position(|text| text.is_empty())
            && let Some(filled) = additions.iter().rposition(|text| !text.is_empty())
            && empty < filled
        {
            let name = |index: usize| self.place.additions[index].name(self.columns);
            return Err(RowError::Gap { empty: name(empty), filled: name(filled) });
        }
        Ok(value.into())
    }

    fn joined(&self, parts: &[Part]) -> Result<String, RowError> {
        let mut texts = Vec::with_capacity(parts.len());
        let mut last_empty = None;
        for part in parts {
            let text = self.text_of(part)?;
            let column = &self.columns[part.column];
            if text.is_empty() {
                last_empty = Some(column);
                continue;
            }
            // Closing up an empty `card_2` or `hand_2` would change the hand, or renumber the players.
            if let Some(empty) = last_empty
                && !self.field.allows_gaps
            {
                return Err(RowError::Gap { empty: empty.clone(), filled: column.clone() });
            }
            if self.place.found_by == FoundBy::Position && (self.field.is_whole)(&text) {
                return Err(RowError::WholeInOneColumn { field: self.field.name(), column: column.clone() });
            }
            texts.push(text);
        }
        Ok((self.field.join)(&texts))
    }

    fn text_of(&self, part: &Part) -> Result<Cow<'a, str>, RowError> {
        let cell: &'a str = &self.cells[part.column];
        if self.framing.is_json() {
            return self.json_text(value_at(cell, part));
        }
        if self.framing == Framing::BareLines && cell.contains(';') {
            return Ok(self.cell_text(&cell.replace(';', " "))?.into_owned().into());
        }
        self.cell_text(cell.trim())
    }

    fn as_written(&self, part: &Part) -> Cow<'a, str> {
        let cell: &'a str = &self.cells[part.column];
        if self.framing.is_json() { json::text(value_at(cell, part)) } else { cell.trim().into() }
    }

    fn json_text(&self, value: &'a str) -> Result<Cow<'a, str>, RowError> {
        if self.field.is_free_text
            && let Cow::Owned(reply) = reply_text(value)?
        {
            return Ok(reply.into());
        }
        if let Some(items) = json::items(value) {
            return Ok(self.list_text(&items)?.into());
        }
        match json::text(value) {
            Cow::Borrowed(text) => self.cell_text(text),
            Cow::Owned(text) => Ok(self.cell_text(&text)?.into_owned().into()),
        }
    }

    fn cell_text<'c>(&self, cell: &'c str) -> Result<Cow<'c, str>, RowError> {
        if self.field.is_free_text
            && let Cow::Owned(reply) = reply_text(cell)?
        {
            return Ok(reply.into());
        }
        match list_items(self.field, cell) {
            Some(items) => Ok(self.list_text(&items)?.into()),
            None => Ok(without_exponents(self.field, cell)),
        }
    }

    fn list_text(&self, items: &[Cow<'_, str>]) -> Result<String, RowError> {
        let items: Vec<Cow<'_, str>> = items.iter().map(|item| plain(self.field, item)).collect();
        // A list under `hand_1` is all one player's.
        if self.place.parts.len() > 1 && self.place.found_by != FoundBy::Choice {
            return Ok(items.join(" "));
        }
        let mut values = Vec::from_iter(items.iter().filter(|item| (self.field.is_whole)(item)));
        if !values.is_empty() && !self.field.has_whole_parts {
            values = items.iter().collect();
        }
        if let [first, second, ..] = values[..] {
            let field = self.field.name();
            return Err(RowError::SeveralValues { field, first: excerpt(first), second: excerpt(second) });
        }
        Ok((self.field.join)(&items))
    }
}

/// The JSON value that `part` names within its cell.
fn value_at<'a>(cell: &'a str, part: &Part) -> &'a str {
    part.keys.as_ref().map_or(cell, |keys| json::within(cell, keys).unwrap_or("null"))
}

/// A row of a few bytes must still be able to advance in small steps.
pub(super) const UNITS_PER_BYTE: u64 = 1 << 16;

/// A chunk's share of the file's progress. It is passed on to the rows, so that even one slow row shows
/// the time left.
pub(super) struct RowProgress<'a> {
    file: &'a Progress,
    units_per_row: u64,
    /// Those that no row has taken.
    units_left: std::cell::Cell<u64>,
}

impl<'a> RowProgress<'a> {
    pub(super) fn new(file: &'a Progress, chunk: &Chunk) -> Self {
        let units = chunk.bytes as u64 * UNITS_PER_BYTE;
        Self { file, units_per_row: units / chunk.rows.len().max(1) as u64, units_left: units.into() }
    }

    fn for_one_row(&self) -> Progress {
        let units = self.units_per_row.min(self.units_left.get());
        self.units_left.set(self.units_left.get() - units);
        self.file.part(units)
    }

    pub(super) fn finish(&self) {
        self.file.advance(self.units_left.take());
    }
}
