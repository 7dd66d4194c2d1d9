//! Cutting a file's text into chunks of rows, in bounded memory, without losing any.
//!
//! A [`Framer`] finds where one row ends and the next begins.

use std::io;
use std::ops::Range;

use cardsweep::decode::Decoding;

use super::delimited::{Cells, NO_DELIMITER, RowParser, line_length};
use super::error::RowError;
use super::json;
use super::source::Lookahead;

pub(super) const LONGEST_ROW: usize = 1 << 20;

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

/// What marks the end of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    /// Each line is one cell.
    BareLines,
    Delimited(u8),
    JsonLines,
    /// Values one after another, each on any number of lines.
    JsonValues,
    /// The items of an array whose `[` has been passed.
    JsonArray,
}

impl Framing {
    pub(super) fn is_json(self) -> bool {
        matches!(self, Self::JsonLines | Self::JsonValues | Self::JsonArray)
    }
}

/// A stretch of text: a row, or something between rows.
pub(super) struct Frame {
    pub(super) length: usize,
    pub(super) is_row: bool,
    /// False if the text ran out, so that it may turn out otherwise when more has been read.
    is_certain: bool,
    pub(super) error: Option<RowError>,
}

impl Frame {
    fn between_rows(length: usize) -> Self {
        Self { length, is_row: false, is_certain: true, error: None }
    }

    fn row(length: usize, is_certain: bool) -> Self {
        Self { length, is_row: true, is_certain, error: None }
    }
}

pub(super) struct Framer {
    pub(super) framing: Framing,
    parser: RowParser,
}

impl Framer {
    pub(super) fn new(framing: Framing) -> Self {
        let delimiter = if let Framing::Delimited(delimiter) = framing { delimiter } else { NO_DELIMITER };
        Self { framing, parser: RowParser::new(delimiter) }
    }

    /// Finds what `text`, which is not empty, starts with. A row's cells are added to `cells`;
    /// a row of JSON is one cell.
    pub(super) fn frame(&mut self, text: &[u8], cells: &mut Cells) -> Frame {
        if matches!(text[0], b'\n' | b'\r') {
            return Frame::between_rows(1);
        }
        // One byte more than a row may have is enough to tell that it is too long.
        let text = &text[..text.len().min(LONGEST_ROW + 1)];
        let earlier_cells = cells.ends.len();
        let mut frame = match self.framing {
            Framing::BareLines => self.bare_line(text, cells),
            Framing::Delimited(_) => self.delimited_row(text, cells),
            Framing::JsonLines => json_line(text, cells),
            Framing::JsonValues | Framing::JsonArray => self.json_value(text, cells),
        };
        frame.is_certain |= text.len() > LONGEST_ROW;
        if frame.length > LONGEST_ROW {
            frame.is_row = true;
            frame.error = Some(RowError::TooLong);
        } else if frame.error.is_none() && is_blank(&text[..frame.length]) {
            frame.is_row = false;
            cells.truncate(earlier_cells);
        }
        frame
    }

    fn bare_line(&mut self, text: &[u8], cells: &mut Cells) -> Frame {
        let length = line_length(text);
        self.parser.parse(&text[..length], cells);
        Frame::row(length, length < text.len())
    }

    fn delimited_row(&mut self, text: &[u8], cells: &mut Cells) -> Frame {
        let row = self.parser.parse(text, cells);
        let error = row.has_unclosed_quote.then_some(RowError::UnclosedQuote);
        Frame { error, ..Frame::row(row.length, !row.reached_end) }
    }

    fn json_value(&mut self, text: &[u8], cells: &mut Cells) -> Frame {
        match text[0] {
            b']' if self.framing == Framing::JsonArray => {
                self.framing = Framing::JsonValues;
                Frame::between_rows(1)
            }
            b',' | b' ' | b'\t' => Frame::between_rows(1),
            b'#' => json_line(text, cells),
            _ => {
                let end = json::Scanner::default().scan(text);
                // A stray `]` ends a value that has not begun, and is a bad row by itself.
                let length = end.unwrap_or(text.len()).max(1);
                cells.push(&json::standardized(&text[..length]));
                Frame::row(length, end.is_some())
            }
        }
    }
}

fn json_line(text: &[u8], cells: &mut Cells) -> Frame {
    let line = &text[..line_length(text)];
    let is_row = !is_comment(line);
    if is_row {
        cells.push(&json::standardized(line));
    }
    Frame { is_row, ..Frame::row(line.len(), line.len() < text.len()) }
}

pub(super) fn is_comment(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"#")
}

/// Whether a row holds nothing but white space and empty cells.
pub(super) fn is_blank(row: &[u8]) -> bool {
    const END_OF_DOS_FILE: char = '\x1a';
    const BYTE_ORDER_MARK: char = '\u{feff}';
    if row.first().is_some_and(u8::is_ascii_alphanumeric) {
        return false;
    }
    let Ok(row) = std::str::from_utf8(row) else { return false };
    row.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | END_OF_DOS_FILE | BYTE_ORDER_MARK))
}
