//! One row of a file, split into its cells.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use cardsweep::table::{Cell, CellSink};

use super::columns::{Field, Finder, Places};
use super::frame::RawRow;
use super::sniff::{Form, Syntax};
use super::{delimited, json};
use crate::failure::Failure;
use crate::output::{Batch, unguard};

/// Why a row has no result.
pub struct BadRow(pub(super) String);

impl<Reason: Display> From<Reason> for BadRow {
    fn from(reason: Reason) -> Self {
        Self(reason.to_string())
    }
}

/// A row that was typed on the command line is an argument.
impl From<BadRow> for Failure {
    fn from(row: BadRow) -> Self {
        Self::Argument(row.0)
    }
}

/// What is the same for every row of a file.
pub(super) struct Plan {
    pub(super) form: Form,
    pub(super) finder: Finder,
    pub(super) encoding: &'static str,
}

pub struct Record<'a> {
    plan: &'a Plan,
    /// Its place among the rows, from 1.
    pub number: u64,
    /// One for each column, then one for each late key. In JSON they are values as written.
    cells: Vec<Cow<'a, str>>,
    /// JSON keys that the start of the file did not have.
    pub(super) late_keys: Vec<String>,
    /// Where the fields are in this row, if it has late keys.
    own_places: Option<Places>,
}

impl<'a> Record<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self { plan, number: 0, cells: Vec::new(), late_keys: Vec::new(), own_places: None }
    }

    /// Becomes the row `raw`. Even a bad row keeps what it can of its cells.
    pub(super) fn load(&mut self, raw: &RawRow, bytes: &'a [u8]) -> Result<(), BadRow> {
        (self.number, self.own_places) = (raw.number, None);
        self.cells.clear();
        self.late_keys.clear();
        let loaded = match std::str::from_utf8(bytes) {
            Ok(row) => self.split(row),
            Err(_) => {
                let (row, mut lossy) = (String::from_utf8_lossy(bytes), Record::new(self.plan));
                let _ = lossy.split(&row);
                self.cells.extend(lossy.cells.into_iter().map(|cell| Cow::Owned(cell.into_owned())));
                self.late_keys = lossy.late_keys;
                Err(format!(
                    "some bytes are not {}; name the file's encoding with --encoding",
                    self.plan.encoding
                )
                .into())
            }
        };
        self.cells.resize(self.plan.form.columns.len() + self.late_keys.len(), "".into());
        raw.fault.map_or(loaded, |fault| Err(fault.into())).and_then(|()| self.refuse_holes())
    }

    /// Closing up `card_2` or `hand_2` when it is empty would change the hand, or renumber the players.
    fn refuse_holes(&self) -> Result<(), BadRow> {
        let is_empty = |place: usize| matches!(self.cells[place].trim(), "" | "null" | "\"\"");
        let mut neighbours = self.plan.form.places.iter().flat_map(|places| places.windows(2));
        match neighbours.find(|pair| is_empty(pair[0]) && !is_empty(pair[1])) {
            Some(pair) => Err(format!(
                "'{}' is empty, but '{}' is not",
                self.plan.form.columns[pair[0]], self.plan.form.columns[pair[1]]
            )
            .into()),
            None => Ok(()),
        }
    }

    fn split(&mut self, row: &'a str) -> Result<(), BadRow> {
        let unguarded =
            |cell: Cow<'a, str>| if cell.starts_with('\'') { unguard(&cell).to_owned().into() } else { cell };
        let columns = self.plan.form.columns.len();
        match self.plan.form.syntax {
            Syntax::Json => return self.split_json(row),
            Syntax::Bare | Syntax::Delimited(delimited::NO_DELIMITER) => {
                self.cells.extend(delimited::cells(row, delimited::NO_DELIMITER).map(unguarded));
                return self.refuse_stray_numbers(row);
            }
            Syntax::Delimited(delimiter) => {
                self.cells.extend(delimited::cells(row, delimiter).map(unguarded));
                let found =
                    self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
                if found > columns {
                    self.cells[columns - 1] =
                        self.cells[columns - 1..found].join(&char::from(delimiter).to_string()).into();
                    let delimiter = char::from(delimiter).escape_default();
                    return Err(format!(
                        "{found} cells under {columns} columns; put a cell that holds '{delimiter}' in quotes"
                    )
                    .into());
                }
            }
        }
        Ok(())
    }

    /// In `17,3 3 8 8` the 17 is some other column, and must not pass for a fifth card.
    fn refuse_stray_numbers(&self, row: &str) -> Result<(), BadRow> {
        let cells = || row.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"']));
        let is_number = |cell: &str| cell.parse::<f64>().is_ok();
        if memchr::memchr3(b',', b';', b'\t', row.as_bytes()).is_some()
            && cells().any(is_number)
            && cells().any(|cell| cell.contains(' ') && (self.plan.finder.schema.is_data)(cell))
        {
            return Err(
                "the line seems to have several columns, but no header names them; add one, or use --column"
                    .into(),
            );
        }
        Ok(())
    }

    fn split_json(&mut self, row: &'a str) -> Result<(), BadRow> {
        let columns = &self.plan.form.columns;
        self.cells.resize(columns.len(), "".into());
        let (members, mut result) = match json::members(row) {
            Ok(members) => (members, Ok(())),
            Err(reason) => {
                // The text is kept: as a bare line is, and in the message for formats that have no column for that.
                self.set("input".into(), serde_json::Value::from(row).to_string().into());
                return Err(format!("{reason}: {}", String::from_iter(row.chars().take(200))).into());
            }
        };
        for (key, value) in members {
            if self.late_keys.len() >= 1_000 {
                return Err("the row has more than 1,000 keys that earlier rows lack".into());
            } else if let Some(key) = self.set(key, value.into()) {
                result = Err(format!("the key '{key}' occurs twice").into());
            }
        }
        if !self.late_keys.is_empty() && result.is_ok() {
            self.own_places = Some(self.plan.finder.places(&[&columns[..], &self.late_keys].concat())?);
        }
        result
    }

    /// Gives `key` back if it already has a value.
    fn set(&mut self, key: String, value: Cow<'a, str>) -> Option<String> {
        match self.plan.form.columns.iter().chain(&self.late_keys).position(|known| *known == key) {
            Some(place) if self.cells[place].is_empty() => self.cells[place] = value,
            Some(_) => return Some(key),
            None => {
                self.late_keys.push(key);
                self.cells.push(value);
            }
        }
        None
    }

    /// The text of one of the schema's fields; empty if the row has none.
    #[inline]
    pub fn text(&self, field: &Field) -> Cow<'_, str> {
        let fields = self.plan.finder.schema.fields;
        let place = fields.iter().position(|&known| std::ptr::eq(known, field));
        place.map_or("".into(), |place| self.text_at(place, field))
    }

    fn text_at(&self, number: usize, field: &Field) -> Cow<'_, str> {
        let joiner = field.joiner;
        let piece = |&place: &usize| match (self.plan.form.syntax, &*self.cells[place]) {
            (Syntax::Json, value) => {
                let keys = self
                    .plan
                    .form
                    .columns
                    .get(place)
                    .and_then(|column| self.plan.finder.keys_within(field, column));
                json::joined(keys.map_or(value, |keys| json::within(value, keys)), joiner)
            }
            (Syntax::Bare, line) if line.contains(';') => line.replace(';', " ").into(),
            (_, cell) => cell.trim().into(),
        };
        match &self.own_places.as_ref().unwrap_or(&self.plan.form.places)[number][..] {
            [place] => piece(place),
            [] => "".into(),
            places => {
                // A comma within one card's own cell is a decimal comma, not the way to another card.
                let is_decimal = |piece: &str| {
                    piece
                        .split_once(',')
                        .is_some_and(|(a, b)| [a, b].iter().all(|digits| digits.parse::<u64>().is_ok()))
                };
                let pieces = places.iter().map(piece).filter(|piece| !piece.is_empty());
                let pieces = pieces.map(|piece| {
                    if joiner == " " && is_decimal(&piece) { piece.replace(',', ".").into() } else { piece }
                });
                Vec::from_iter(pieces).join(joiner).into()
            }
        }
    }

    /// A field's value, if the row has one.
    pub fn parse<T: FromStr<Err: Display>>(&self, field: &Field) -> Result<Option<T>, BadRow> {
        let text = self.text(field);
        let value = Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse);
        value.transpose().map_err(|error| format!("{}: {error}", field.names[0]).into())
    }

    pub fn parse_or<T: FromStr<Err: Display>>(&self, field: &Field, default: T) -> Result<T, BadRow> {
        Ok(self.parse(field)?.unwrap_or(default))
    }

    /// Adds each cell to `batch` as it came. `late_names` are the output's names for the late keys.
    pub(super) fn pass_on(&self, batch: &mut Batch, late_names: &[String]) {
        let (cells, late_cells) = self.cells.split_at(self.plan.form.columns.len());
        for cell in cells {
            match self.plan.form.syntax {
                Syntax::Json if cell.is_empty() => batch.push(Cell::Empty),
                Syntax::Json => batch.push_json(cell, &json::text(cell)),
                _ => batch.push(Cell::Text(cell)),
            }
        }
        for (name, value) in late_names.iter().zip(late_cells) {
            batch.push_extra_json(name, value);
        }
    }
}

/// A number with a decimal point or a decimal comma.
pub fn parse_real(text: &str) -> Result<f64, String> {
    let narrow =
        |c: char| if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xfee0) as u8) } else { c };
    let text = String::from_iter(text.trim().chars().map(narrow));
    let shown = String::from_iter(text.chars().take(40));
    if text
        .split_once(',')
        .is_some_and(|(whole, decimals)| decimals.len() == 3 && whole.trim_start_matches('-') != "0")
    {
        return Err(format!(
            "the comma in '{shown}' could mark thousands or decimals; write the number with a point or without a comma"
        ));
    }
    let number = text
        .replace(',', ".")
        .replace('\u{2212}', "-")
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite());
    number.ok_or(format!("'{shown}' is not a number"))
}
