//! Where one row of a file ends and the next begins.

use super::delimited::{Cells, NO_DELIMITER, RowParser, line_length};
use super::error::RowError;
use super::json;

pub(super) const LONGEST_ROW: usize = 1 << 20;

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
    pub(super) is_certain: bool,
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
