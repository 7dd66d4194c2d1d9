//! Rows as CSV or TSV.

use std::fmt::Write;

use cardsweep::table::{Cell, ColumnType};

use super::format::Format;
use super::formula::needs_guard;
use super::layout::Layout;
use crate::console;

/// Room for the results of one chunk of a file, which then need not be copied as they grow.
const USUAL_BYTES: usize = 48 * 1024;

// Everything here writes to memory, which cannot fail.
pub(super) struct DelimitedRows {
    writer: csv::Writer<Vec<u8>>,
    record: csv::ByteRecord,
    /// Reused for each cell that has to be formatted.
    text: String,
    terminal: bool,
    guards_formulas: bool,
}

impl DelimitedRows {
    pub(super) fn new(layout: &Layout) -> Self {
        let delimiter = if layout.format == Format::Tsv { b'\t' } else { b',' };
        Self {
            writer: csv::WriterBuilder::new()
                .delimiter(delimiter)
                .flexible(true)
                .from_writer(Vec::with_capacity(USUAL_BYTES)),
            record: csv::ByteRecord::new(),
            text: String::new(),
            terminal: layout.terminal,
            guards_formulas: !layout.raw,
        }
    }

    /// The line that names the columns.
    pub(super) fn header(layout: &Layout) -> Vec<u8> {
        let mut header = Self::new(layout);
        for column in layout.columns.iter() {
            header.push(ColumnType::UserText, &Cell::Text(column.name()));
        }
        header.end_row();
        header.into_bytes()
    }

    #[inline]
    pub(super) fn push(&mut self, kind: ColumnType, cell: &Cell<'_>) {
        let mut digits = itoa::Buffer::new();
        let text = match *cell {
            Cell::Empty => return self.record.push_field(b""),
            // Nearly every number fits 64 bits, which are quicker to write.
            Cell::Integer(number) => match u64::try_from(number) {
                Ok(small) => return self.record.push_field(digits.format(small).as_bytes()),
                Err(_) => return self.record.push_field(digits.format(number).as_bytes()),
            },
            Cell::Bool(truth) => return self.record.push_field(if truth { b"true" } else { b"false" }),
            Cell::Text(text) | Cell::Cards(text) => text,
            _ => {
                self.text.clear();
                let _ = match *cell {
                    Cell::Formatted(text) => write!(self.text, "{text}"),
                    _ => write!(self.text, "{cell}"),
                };
                &self.text
            }
        };
        let is_guarded = kind == ColumnType::UserText && self.guards_formulas && needs_guard(text);
        if !is_guarded && !self.terminal {
            return self.record.push_field(text.as_bytes());
        }
        let guard = if is_guarded { "'" } else { "" };
        let text = if self.terminal { console::printable(text) } else { text.into() };
        self.record.push_field(format!("{guard}{text}").as_bytes());
    }

    pub(super) fn end_row(&mut self) {
        let _ = self.writer.write_byte_record(&self.record);
        self.record.clear();
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.writer.into_inner().unwrap_or_default()
    }
}
