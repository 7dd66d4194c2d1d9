//! A request's rows as the bytes of a file, up to what a browser can hold.

use cardsweep::request::{self, Output, RowStream};
use cardsweep::sweep::{Cancelled, Progress};
use cardsweep::table::{Cell, CellSink, Column, EncodedRows, Encoder, Format, Row};

use crate::listener::Refusal;

pub const MOST_ROWS: u64 = 1_000_000;

/// A string of JavaScript can have about twice as many characters.
pub const MOST_BYTES: usize = 256_000_000;

/// JavaScript's numbers are exact up to here.
const MOST_EXACT: u128 = (1 << 53) - 1;

pub struct TableOutput {
    format: Format,
    marks_big_integers: bool,
    encoder: Encoder,
    bytes: Vec<u8>,
    rows: u64,
    is_too_large: bool,
}

impl TableOutput {
    pub fn new(format: Format) -> Self {
        let encoder = Encoder::new(format, []);
        Self { format, marks_big_integers: false, encoder, bytes: Vec::new(), rows: 0, is_too_large: false }
    }

    /// JSON in which an integer that `JSON.parse` would round stands as `{"bigint":"…"}`.
    pub fn for_javascript() -> Self {
        Self { marks_big_integers: true, ..Self::new(Format::Json) }
    }

    pub fn finish(mut self, outcome: Result<(), request::Error>) -> Result<Vec<u8>, Refusal> {
        if self.is_too_large {
            return Err(Refusal::TooLarge);
        }
        outcome?;
        self.bytes.extend(self.encoder.footer());
        Ok(self.bytes)
    }
}

impl Output for TableOutput {
    fn expect(&mut self, rows: u64) -> Result<(), Cancelled> {
        self.is_too_large = rows > MOST_ROWS || self.bytes.len() > MOST_BYTES;
        if self.is_too_large { Err(Cancelled) } else { Ok(()) }
    }

    fn begin(&mut self, columns: &[Column]) -> Result<(), Cancelled> {
        self.encoder = Encoder::new(self.format, columns);
        self.bytes = self.encoder.header();
        Ok(())
    }

    fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Result<(), Cancelled> {
        let mut rows = rows.into_iter().peekable();
        while rows.peek().is_some() {
            let is_first = self.rows == 0;
            let mut batch = Batch { rows: self.encoder.batch(), marks_big_integers: self.marks_big_integers };
            for row in rows.by_ref().take(EncodedRows::USUAL_ROWS) {
                row.write(&mut batch);
                batch.rows.end_row();
                self.rows += 1;
            }
            self.bytes.extend(batch.rows.into_bytes(is_first));
            self.expect(self.rows)?;
        }
        Ok(())
    }

    fn stream(&mut self, rows: &impl RowStream, progress: &Progress) -> Result<(), request::Error> {
        rows.run(|rows| rows, |rows| self.rows(rows), progress)
    }
}

struct Batch {
    rows: EncodedRows,
    marks_big_integers: bool,
}

impl CellSink for Batch {
    fn push(&mut self, cell: Cell<'_>) {
        match cell {
            Cell::Integer(number) if self.marks_big_integers && number > MOST_EXACT => {
                self.rows.push_json(&format!(r#"{{"bigint":"{number}"}}"#));
            }
            _ => self.rows.push_cell(&cell),
        }
    }
}
