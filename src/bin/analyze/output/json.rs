//! Rows as JSON objects: in an array, or one to a line.

use std::fmt::Write as _;
use std::io::Write as _;

use cardsweep::table::{Cell, Column, is_unsafe};

use super::format::Format;
use super::layout::Layout;

// Everything here writes to memory, which cannot fail.
pub(super) struct JsonRows {
    /// In an array, each row comes with the comma before it.
    bytes: Vec<u8>,
    /// Reused for each cell that has to be formatted.
    text: String,
    is_row_open: bool,
    is_array: bool,
    terminal: bool,
}

impl JsonRows {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            bytes: Vec::new(),
            text: String::new(),
            is_row_open: false,
            is_array: layout.format == Format::Json,
            terminal: layout.terminal,
        }
    }

    pub(super) fn push(&mut self, column: &Column, cell: &Cell<'_>) {
        let start = self.begin_member(column.name());
        match cell {
            Cell::Empty => self.bytes.extend_from_slice(b"null"),
            Cell::List(numbers) => {
                let _ = serde_json::to_writer(&mut self.bytes, numbers);
            }
            _ if column.kind().is_text() => {
                self.text.clear();
                let _ = write!(self.text, "{cell}");
                let _ = serde_json::to_writer(&mut self.bytes, &self.text);
            }
            _ => {
                let _ = write!(self.bytes, "{cell}");
            }
        }
        self.escape_for_terminal(start);
    }

    /// Adds a `value` that is JSON already.
    pub(super) fn push_raw(&mut self, name: &str, value: &str) {
        let start = self.begin_member(name);
        // In valid JSON these bytes can only be layout.
        self.bytes.extend(value.bytes().filter(|byte| !b"\n\r\t".contains(byte)));
        self.escape_for_terminal(start);
    }

    pub(super) fn end_row(&mut self) {
        self.bytes.extend_from_slice(if self.is_array { b"}" } else { b"}\n" });
        self.is_row_open = false;
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Writes a key and what comes before it, and returns where the key starts.
    fn begin_member(&mut self, name: &str) -> usize {
        let before: &[u8] = match (self.is_row_open, self.is_array) {
            (true, _) => b",",
            (false, true) => b",\n{",
            (false, false) => b"{",
        };
        self.bytes.extend_from_slice(before);
        self.is_row_open = true;
        let start = self.bytes.len();
        let _ = serde_json::to_writer(&mut self.bytes, name);
        self.bytes.push(b':');
        start
    }

    /// JSON escapes only the first 32 control characters; a terminal acts on more.
    fn escape_for_terminal(&mut self, start: usize) {
        if !self.terminal {
            return;
        }
        let written = self.bytes.split_off(start);
        for character in String::from_utf8_lossy(&written).chars() {
            let _ = match is_unsafe(character) {
                true => write!(self.bytes, "\\u{:04x}", u32::from(character)),
                false => write!(self.bytes, "{character}"),
            };
        }
    }
}
