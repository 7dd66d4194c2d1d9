//! Turning rows into bytes. Batches are independent, so threads can fill them side by side.

use std::sync::Arc;

use super::formula::needs_guard;
use super::table::{Entry, Style};
use super::{Cell, Format};
use crate::console;

/// A typed row of some command's result.
pub trait Row {
    const COLUMNS: &[&str];
    /// Whether the first column counts the input's rows, so that even a bad row fills it.
    const IS_NUMBERED: bool = false;

    /// Adds one cell for each column.
    fn write(&self, cells: &mut Batch);
}

/// How rows are to be written.
#[derive(Clone)]
pub struct Layout {
    pub(super) format: Format,
    pub(super) columns: Arc<[String]>,
    pub(super) terminal: bool,
    /// Whether formulas go unguarded.
    pub raw: bool,
}

impl Layout {
    pub fn new(format: Format, columns: &[impl AsRef<str>], terminal: bool) -> Self {
        Self {
            format,
            columns: columns.iter().map(|name| name.as_ref().to_owned()).collect(),
            terminal,
            raw: false,
        }
    }

    pub fn batch_of<R: Row>(&self, rows: impl IntoIterator<Item = R>) -> Batch {
        let mut batch = self.batch();
        for row in rows {
            row.write(&mut batch);
            batch.end_row();
        }
        batch
    }

    pub fn batch(&self) -> Batch {
        let delimited = |delimiter: u8| Encoded::Delimited(String::new(), delimiter);
        let encoded = match self.format {
            Format::Table => Encoded::Table(Vec::new(), Style::new(self.terminal)),
            Format::Csv => delimited(b','),
            Format::Tsv => delimited(b'\t'),
            Format::Json | Format::Jsonl => Encoded::Json(Vec::new()),
        };
        Batch { layout: self.clone(), encoded, rows: 0, column: 0, scratch: String::new() }
    }
}

pub(super) enum Encoded {
    Table(Vec<Entry>, Style),
    /// Written in place: going through the csv crate took a fifth of the time of ranking a file.
    Delimited(String, u8),
    /// In an array, each row comes with the comma before it.
    Json(Vec<u8>),
}

/// Some rows, ready to be written.
pub struct Batch {
    layout: Layout,
    pub(super) encoded: Encoded,
    pub(super) rows: u64,
    column: usize,
    scratch: String,
}

// Everything here writes to memory, which cannot fail.
impl Batch {
    #[inline(always)]
    pub fn cells<const N: usize>(&mut self, cells: [Cell<'_>; N]) {
        cells.iter().for_each(|cell| self.push(cell));
    }

    #[inline(always)]
    pub fn cell(&mut self, cell: Cell<'_>) {
        self.push(&cell);
    }

    /// By reference, because copying a cell that was only just written stalls the processor.
    fn push(&mut self, cell: &Cell<'_>) {
        let Encoded::Delimited(csv, delimiter) = &mut self.encoded else {
            return self.named_cell(None, *cell);
        };
        if self.column > 0 {
            csv.push(if *delimiter == b',' { ',' } else { '\t' });
        }
        self.column += 1;
        let (text, is_guarded) = match *cell {
            Cell::Empty => return,
            Cell::Cards(text) => return csv.push_str(text),
            Cell::Name(text) => (text, false),
            Cell::Passed(text) | Cell::PassedJson { text, .. } => {
                (text, needs_guard(text) && !self.layout.raw)
            }
            Cell::Text(_) => {
                self.scratch.clear();
                cell.write_plain(&mut self.scratch);
                (self.scratch.as_str(), false)
            }
            _ => return cell.write_plain(csv),
        };
        match self.layout.terminal {
            true => push_text(csv, &console::printable(text), is_guarded, *delimiter),
            false => push_text(csv, text, is_guarded, *delimiter),
        }
    }

    /// Whether a row can have cells that other rows lack.
    pub fn takes_extra_cells(&self) -> bool {
        matches!(self.encoded, Encoded::Json(_))
    }

    pub fn extra_cell(&mut self, name: &str, cell: Cell<'_>) {
        if self.takes_extra_cells() {
            self.named_cell(Some(name), cell);
        }
    }

    /// A cell of a table or of JSON.
    #[inline(never)]
    fn named_cell(&mut self, name: Option<&str>, cell: Cell<'_>) {
        let (layout, text) = (&self.layout, &mut self.scratch);
        text.clear();
        match &mut self.encoded {
            Encoded::Table(entries, style) => entries.push(Entry::new(cell, *style)),
            Encoded::Delimited(..) => {}
            Encoded::Json(json) => {
                json.extend_from_slice(match (self.column, layout.format) {
                    (0, Format::Json) => b",\n{",
                    (0, _) => b"{",
                    _ => b",",
                });
                let start = json.len();
                let _ =
                    serde_json::to_writer(&mut *json, name.unwrap_or_else(|| &layout.columns[self.column]));
                json.push(b':');
                cell.write_plain(text);
                match cell {
                    Cell::Empty => json.extend_from_slice(b"null"),
                    // In valid JSON these bytes can only be layout.
                    Cell::PassedJson { value, .. } => {
                        json.extend(value.bytes().filter(|byte| !b"\n\r\t".contains(byte)))
                    }
                    _ if cell.is_text() => drop(serde_json::to_writer(&mut *json, text)),
                    _ => json.extend_from_slice(text.as_bytes()),
                }
                if layout.terminal {
                    escape_for_terminal(json, start);
                }
            }
        }
        self.column += 1;
    }

    pub fn end_row(&mut self) {
        debug_assert!(self.column >= self.layout.columns.len());
        match &mut self.encoded {
            Encoded::Table(..) => {}
            Encoded::Delimited(csv, _) => csv.push('\n'),
            Encoded::Json(json) => {
                json.extend_from_slice(if self.layout.format == Format::Json { b"}" } else { b"}\n" })
            }
        }
        self.column = 0;
        self.rows += 1;
    }
}

/// Appends a cell's text, in quotes if RFC 4180 calls for them.
#[inline]
fn push_text(csv: &mut String, text: &str, is_guarded: bool, delimiter: u8) {
    // Every special character is among the first 64, so one word can say which of them occur.
    static BITS: [u64; 256] = {
        let (mut bits, mut byte) = ([0; 256], 0);
        while byte < 64 {
            bits[byte] = 1 << byte;
            byte += 1;
        }
        bits
    };
    let occurring = text.bytes().fold(0, |bits, byte| bits | BITS[usize::from(byte)]);
    let is_quoted = occurring & (1 << delimiter | 1 << b'"' | 1 << b'\n' | 1 << b'\r') != 0;
    if is_quoted {
        csv.push('"');
    }
    if is_guarded {
        csv.push('\'');
    }
    match occurring & 1 << b'"' {
        0 => csv.push_str(text),
        _ => csv.push_str(&text.replace('"', "\"\"")),
    }
    if is_quoted {
        csv.push('"');
    }
}

/// JSON escapes only the first 32 control characters; a terminal acts on more.
fn escape_for_terminal(json: &mut Vec<u8>, start: usize) {
    let written = json.split_off(start);
    for character in String::from_utf8_lossy(&written).chars() {
        let shown = if console::is_unsafe(character) {
            format!("\\u{:04x}", u32::from(character))
        } else {
            character.into()
        };
        json.extend_from_slice(shown.as_bytes());
    }
}
