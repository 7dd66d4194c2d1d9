//! Cutting a file's text into rows, in bounded memory, without losing any.

use std::io;
use std::ops::Range;

use super::decode::Text;
use super::{delimited, json};

pub(super) const LONGEST_ROW: usize = 1 << 20;

/// How much of an overlong row is kept, to show which it was.
const EXCERPT: usize = 60;

/// A chunk is closed once it holds this much.
const CHUNK_BYTES: usize = 24 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    Lines,
    Delimited(u8),
    /// The items of an array whose `[` has been passed, or values one after another.
    JsonValues {
        in_array: bool,
    },
}

pub(super) struct RawRow {
    pub(super) bytes: Range<usize>,
    pub(super) line: u64,
    /// Its place among the rows, from 1.
    pub(super) number: u64,
    pub(super) fault: Option<&'static str>,
}

/// Some rows, to be worked on by one thread.
#[derive(Default)]
pub(super) struct Chunk {
    pub(super) text: Vec<u8>,
    pub(super) rows: Vec<RawRow>,
}

pub(super) struct Framer {
    pub(super) text: Text,
    pub(super) framing: Framing,
    buffer: Vec<u8>,
    start: usize,
    at_end: bool,
    line: u64,
    rows: u64,
    after_return: bool,
}

/// Whether a row holds nothing but white space and empty cells.
pub(super) fn is_blank(row: &[u8]) -> bool {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\x1a' | '\u{feff}');
    !row.first().is_some_and(u8::is_ascii_alphanumeric)
        && std::str::from_utf8(row).is_ok_and(|row| row.chars().all(is_filler))
}

impl Framer {
    pub(super) fn new(text: Text) -> Self {
        Self {
            text,
            framing: Framing::Lines,
            buffer: Vec::new(),
            start: 0,
            at_end: false,
            line: 1,
            rows: 0,
            after_return: false,
        }
    }

    /// Reads on until any row that is not too long lies whole in [`Self::ahead`].
    pub(super) fn fill(&mut self) -> io::Result<()> {
        if !self.at_end && self.ahead().len() <= LONGEST_ROW {
            self.buffer.drain(..std::mem::take(&mut self.start));
            while !self.at_end && self.buffer.len() < 2 * LONGEST_ROW {
                self.at_end = self.text.read_into(&mut self.buffer)?;
            }
        }
        Ok(())
    }

    pub(super) fn ahead(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Passes over some bytes, counting their lines.
    pub(super) fn skip(&mut self, length: usize) {
        let passed = &self.buffer[self.start..][..length];
        for at in memchr::memchr2_iter(b'\n', b'\r', passed) {
            let after_return = at.checked_sub(1).map_or(self.after_return, |before| passed[before] == b'\r');
            self.line += u64::from(passed[at] == b'\r' || !after_return);
        }
        self.after_return = passed.last().map_or(self.after_return, |&last| last == b'\r');
        self.start += length;
    }

    /// The next rows; none at the end of the file.
    pub(super) fn chunk(&mut self, most_rows: usize) -> io::Result<Chunk> {
        let mut chunk = Chunk::default();
        while chunk.rows.len() < most_rows && chunk.text.len() < CHUNK_BYTES && self.take_row(&mut chunk)? {}
        Ok(chunk)
    }

    /// Moves past one row, or past something that is none. False at the end of the file.
    fn take_row(&mut self, chunk: &mut Chunk) -> io::Result<bool> {
        self.fill()?;
        let ahead = &self.ahead()[..self.ahead().len().min(LONGEST_ROW + 1)];
        let mut scanner = json::Scanner::default();
        let (length, mut fault) = match (self.framing, ahead.first()) {
            (Framing::JsonValues { in_array: true }, None | Some(b']')) => {
                let is_closed = !ahead.is_empty();
                self.framing = Framing::JsonValues { in_array: false };
                if !is_closed {
                    self.push(chunk, 0, Some("the file ends before its array is closed"));
                }
                self.skip(usize::from(is_closed));
                return Ok(true);
            }
            (_, None) => return Ok(false),
            (_, Some(&end @ (b'\n' | b'\r'))) => {
                self.line += u64::from(end == b'\r' || !self.after_return);
                (self.start, self.after_return) = (self.start + 1, end == b'\r');
                return Ok(true);
            }
            (Framing::JsonValues { .. }, Some(b',' | b' ' | b'\t')) => {
                self.skip(1);
                return Ok(true);
            }
            (Framing::JsonValues { .. }, _) => (scanner.scan(ahead).unwrap_or(ahead.len()).max(1), None),
            (Framing::Lines, _) => (delimited::line_length(ahead), None),
            (Framing::Delimited(delimiter), _) => {
                let (length, is_closed) = delimited::row_length(ahead, delimiter);
                (length, (!is_closed).then_some("a quote is opened and never closed"))
            }
        };
        if length > LONGEST_ROW {
            fault = Some("the row is longer than 1 MiB");
        }
        // Only quotes and JSON let a row span lines.
        let is_one_line = !matches!(self.framing, Framing::JsonValues { .. })
            && memchr::memchr(b'"', &ahead[..length]).is_none();
        if fault.is_some() || !is_blank(&ahead[..length]) {
            self.push(chunk, if length > LONGEST_ROW { EXCERPT } else { length }, fault);
        }
        if is_one_line && length <= LONGEST_ROW {
            (self.start, self.after_return) = (self.start + length, false);
            return Ok(true);
        }
        self.skip(length);
        if length > LONGEST_ROW {
            self.skip_rest_of_row(scanner)?;
        }
        Ok(true)
    }

    fn push(&mut self, chunk: &mut Chunk, length: usize, fault: Option<&'static str>) {
        let start = chunk.text.len();
        chunk.text.extend_from_slice(&self.ahead()[..length]);
        self.rows += 1;
        chunk.rows.push(RawRow { bytes: start..start + length, line: self.line, number: self.rows, fault });
    }

    fn skip_rest_of_row(&mut self, mut scanner: json::Scanner) -> io::Result<()> {
        loop {
            self.fill()?;
            let end = match self.framing {
                Framing::JsonValues { .. } => scanner.scan(self.ahead()),
                _ => memchr::memchr2(b'\n', b'\r', self.ahead()),
            };
            self.skip(end.unwrap_or(self.ahead().len()));
            if end.is_some() || self.at_end {
                return Ok(());
            }
        }
    }
}
