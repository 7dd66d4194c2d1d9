//! Rows of CSV and the like, parsed by csv-core.
//!
//! It is given one cell at a time, because left alone it would read a quote that never closes
//! to the end of the file, and swallow every row after it.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use memchr::{memchr2, memchr3};

/// The delimiter of a file with one column: a byte that UTF-8 never has.
pub(super) const NO_DELIMITER: u8 = 0xfe;

pub(super) fn line_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// Cells, stored end to end.
#[derive(Default)]
pub(super) struct Cells {
    pub(super) text: Vec<u8>,
    /// Where each cell ends in the text.
    pub(super) ends: Vec<usize>,
}

impl Cells {
    pub(super) fn push(&mut self, cell: &[u8]) {
        self.text.extend_from_slice(cell);
        self.ends.push(self.text.len());
    }

    /// Keeps the first `count`.
    pub(super) fn truncate(&mut self, count: usize) {
        self.ends.truncate(count);
        self.text.truncate(self.ends.last().copied().unwrap_or(0));
    }
}

/// What [`RowParser::parse`] found.
pub(super) struct ParsedRow {
    /// Without its line end.
    pub(super) length: usize,
    /// If so, the row ends with the line on which that quote opens.
    pub(super) has_unclosed_quote: bool,
    /// Whether the parser ran out of text, so that more text could give another row.
    pub(super) reached_end: bool,
}

/// Building one is slow, so it is kept for a whole file.
pub(super) struct RowParser {
    quoting: CellParser,
    /// For cells that are not in quotes, though they may hold some: `5" tall`, `"Hi" there`.
    literal: CellParser,
}

impl RowParser {
    pub(super) fn new(delimiter: u8) -> Self {
        Self { quoting: CellParser::new(delimiter, true), literal: CellParser::new(delimiter, false) }
    }

    /// Adds the cells of the row that `text` starts with to `cells`.
    pub(super) fn parse(&mut self, mut text: &[u8], cells: &mut Cells) -> ParsedRow {
        let mut row = ParsedRow { length: 0, has_unclosed_quote: false, reached_end: false };
        loop {
            let rest = &text[row.length..];
            let spaces = rest.iter().take_while(|&&byte| byte == b' ').count();
            let mut quoted_cell = None;
            if rest.get(spaces) == Some(&b'"') {
                let quoted = &rest[spaces..];
                let cell = self.quoting.parse(quoted);
                row.reached_end |= cell.end == CellEnd::Text && !row.has_unclosed_quote;
                if let Some(contents) = within_quotes(&quoted[..cell.length], cell.contents) {
                    quoted_cell = Some(ParsedCell { contents, length: spaces + cell.length, end: cell.end });
                } else if !closes_on_its_line(quoted) {
                    row.has_unclosed_quote = true;
                    text = &text[..row.length + line_length(rest)];
                }
            }
            let cell = match quoted_cell {
                Some(cell) => cell,
                None => self.literal.parse(&text[row.length..]),
            };
            cells.push(cell.contents);
            row.length += cell.length;
            if cell.end != CellEnd::Delimiter {
                row.reached_end |= cell.end == CellEnd::Text && !row.has_unclosed_quote;
                return row;
            }
            row.length += 1;
        }
    }
}

/// The contents of a cell, if as `written` it is in quotes from end to end, but for spaces after them.
///
/// csv-core forgives any fault, so this checks that quoting the `contents` again gives what was written.
fn within_quotes<'a>(written: &[u8], contents: &'a [u8]) -> Option<&'a [u8]> {
    let spaces = written.iter().rev().take_while(|&&byte| byte == b' ').count();
    let written = &written[..written.len() - spaces];
    let contents = &contents[..contents.len() - spaces];
    let doubled_quotes = contents.iter().filter(|&&byte| byte == b'"').count();
    let is_quoted = written.ends_with(b"\"") && written.len() == contents.len() + doubled_quotes + 2;
    is_quoted.then_some(contents)
}

/// Whether the quote that `text` starts with has a second on the same line.
fn closes_on_its_line(text: &[u8]) -> bool {
    let after = &text[1..];
    memchr3(b'\n', b'\r', b'"', after).is_some_and(|next| after[next] == b'"')
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CellEnd {
    Delimiter,
    Line,
    Text,
}

struct ParsedCell<'a> {
    contents: &'a [u8],
    /// As written, without the delimiter or line end.
    length: usize,
    end: CellEnd,
}

struct CellParser {
    reader: Reader,
    delimiter: u8,
    contents: Vec<u8>,
}

impl CellParser {
    fn new(delimiter: u8, quoting: bool) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).quoting(quoting).build();
        let mut parser = Self { reader, delimiter, contents: Vec::new() };
        parser.restart();
        parser
    }

    /// Leaves the reader just after a delimiter. At the start of a row it would skip an empty
    /// last cell as if it were a blank line.
    fn restart(&mut self) {
        self.reader.reset();
        self.reader.read_field(&[self.delimiter], &mut [0]);
    }

    /// The cell that `text` starts with.
    fn parse(&mut self, text: &[u8]) -> ParsedCell<'_> {
        if self.contents.len() <= text.len() {
            self.contents = vec![0; 2 * text.len() + 1];
        }
        // With room for one cell, `read_record` does the job of `read_field`, but copies plain text in runs.
        let (result, read, written, cells) = self.reader.read_record(text, &mut self.contents, &mut [0]);
        let (length, end) = if cells == 0 || text.is_empty() {
            (read, CellEnd::Text)
        } else if result == ReadRecordResult::Record {
            (read - 1, CellEnd::Line)
        } else {
            (read - 1, CellEnd::Delimiter)
        };
        if end != CellEnd::Delimiter {
            self.restart();
        }
        ParsedCell { contents: &self.contents[..written], length, end }
    }
}
