//! Cutting a file's text into chunks of rows, in bounded memory, without losing any.

use std::io;
use std::ops::Range;

use super::decode::Decoding;
use super::delimited::{Cells, line_length};
use super::error::RowError;
use super::framing::{Frame, Framer, Framing, LONGEST_ROW};
use super::json;
use super::lookahead::Lookahead;

/// How much of an overlong row is kept, to show which it was.
const EXCERPT_BYTES: usize = 60;

/// A chunk is closed once its rows took up this much of the file. With more, its results push the
/// engines' tables out of the processor's cache.
const CHUNK_BYTES: usize = 8 * 1024;

pub(super) struct RawRow {
    /// Which of its chunk's cells it has.
    cells: Range<usize>,
    pub(super) line: u64,
    /// Its place among the rows, from 1.
    pub(super) number: u64,
    pub(super) error: Option<RowError>,
    /// Whether its cells lack some of what the file holds.
    pub(super) is_damaged: bool,
}

/// Some rows, to be worked on by one thread.
pub(super) struct Chunk {
    text: String,
    cell_ends: Vec<usize>,
    pub(super) rows: Vec<RawRow>,
    /// How much of the file's text they took up.
    pub(super) bytes: usize,
}

impl Chunk {
    pub(super) fn cells_of(&self, row: &RawRow) -> impl Iterator<Item = &str> {
        row.cells.clone().map(|index| {
            let start = if index == 0 { 0 } else { self.cell_ends[index - 1] };
            &self.text[start..self.cell_ends[index]]
        })
    }
}

/// A chunk that is being filled.
#[derive(Default)]
struct OpenChunk {
    cells: Cells,
    rows: Vec<RawRow>,
    bytes: usize,
}

pub(super) struct RowReader {
    ahead: Lookahead,
    decoding: Decoding,
    framer: Framer,
    rows_read: u64,
}

impl RowReader {
    pub(super) fn new(ahead: Lookahead, decoding: Decoding, framing: Framing) -> Self {
        Self { ahead, decoding, framer: Framer::new(framing), rows_read: 0 }
    }

    /// The next rows, or none at the end of the file.
    pub(super) fn next_chunk(&mut self, most_rows: usize) -> io::Result<Option<Chunk>> {
        let mut chunk = OpenChunk::default();
        while chunk.rows.len() < most_rows && chunk.bytes < CHUNK_BYTES {
            if !self.ahead.text().is_empty() {
                self.take_frame(&mut chunk)?;
            } else if !self.ahead.at_end() {
                self.ahead.read_more()?;
            } else {
                self.report_unclosed_array(&mut chunk);
                break;
            }
        }
        if chunk.rows.is_empty() {
            return Ok(None);
        }
        let text = String::from_utf8(chunk.cells.text).map_err(io::Error::other)?;
        Ok(Some(Chunk { text, cell_ends: chunk.cells.ends, rows: chunk.rows, bytes: chunk.bytes }))
    }

    /// Moves past one row or one gap between rows, or else reads the text that it needs for that.
    fn take_frame(&mut self, chunk: &mut OpenChunk) -> io::Result<()> {
        let first_cell = chunk.cells.ends.len();
        let Frame { length, is_row, is_certain, mut error } =
            self.framer.frame(self.ahead.text(), &mut chunk.cells);
        if !is_certain && !self.ahead.at_end() {
            chunk.cells.truncate(first_cell);
            return self.ahead.read_more();
        }
        if !is_row {
            self.ahead.skip(length);
            return Ok(());
        }

        let is_too_long = length > LONGEST_ROW;
        let kept = &self.ahead.text()[..if is_too_long { EXCERPT_BYTES } else { length }];
        let is_damaged = is_too_long || self.decoding.has_failed(kept);
        if is_damaged {
            // Even a bad row keeps what it can of its cells.
            chunk.cells.truncate(first_cell);
            self.framer.frame(String::from_utf8_lossy(kept).as_bytes(), &mut chunk.cells);
            error.get_or_insert(RowError::Undecodable { encoding: self.decoding.encoding.name() });
        }
        let is_one_line = line_length(kept) == length;
        self.add_row(chunk, first_cell, error, is_damaged);
        chunk.bytes += length + 1;

        if is_too_long {
            self.skip_long_row()?;
        } else if is_one_line {
            self.ahead.skip_within_line(length);
        } else {
            self.ahead.skip(length);
        }
        Ok(())
    }

    fn add_row(
        &mut self,
        chunk: &mut OpenChunk,
        first_cell: usize,
        error: Option<RowError>,
        is_damaged: bool,
    ) {
        self.rows_read += 1;
        let cells = first_cell..chunk.cells.ends.len();
        chunk.rows.push(RawRow { cells, line: self.ahead.line(), number: self.rows_read, error, is_damaged });
    }

    fn report_unclosed_array(&mut self, chunk: &mut OpenChunk) {
        if self.framer.framing == Framing::JsonArray {
            self.framer.framing = Framing::JsonValues;
            self.add_row(chunk, chunk.cells.ends.len(), Some(RowError::UnclosedArray), false);
        }
    }

    /// Moves past a row that is too long to hold, a piece at a time.
    fn skip_long_row(&mut self) -> io::Result<()> {
        let ends_with_value = matches!(self.framer.framing, Framing::JsonValues | Framing::JsonArray);
        let mut scanner = json::Scanner::default();
        if !ends_with_value {
            // Any line ends so far are within quotes.
            self.ahead.skip(LONGEST_ROW + 1);
        }
        loop {
            let text = self.ahead.text();
            let end = if ends_with_value { scanner.scan(text) } else { memchr::memchr2(b'\n', b'\r', text) };
            self.ahead.skip(end.unwrap_or(text.len()));
            if end.is_some() || self.ahead.at_end() {
                return Ok(());
            }
            self.ahead.read_more()?;
        }
    }
}
