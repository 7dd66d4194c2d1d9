//! The start of a file, from which its form is judged.

use std::io;

use super::delimited::{Cells, line_length};
use super::framing::{Framer, Framing, LONGEST_ROW, is_blank, is_comment};
use super::lookahead::Lookahead;

/// A file's form is judged from the rows that start within this many bytes.
pub(super) const SAMPLE_BYTES: usize = 64 * 1024;

/// Enough text to hold the whole of those rows.
const SAMPLE_WITH_LAST_ROW: usize = SAMPLE_BYTES + LONGEST_ROW + 1;

/// Reads the text that the form is judged from, and returns its length.
pub(super) fn read_sample(ahead: &mut Lookahead) -> io::Result<usize> {
    ahead.fill(SAMPLE_WITH_LAST_ROW)?;
    Ok(ahead.text().len().min(SAMPLE_WITH_LAST_ROW))
}

/// Reads no further than the first line that is neither blank nor a comment, and returns where it ends.
pub(super) fn read_first_line(ahead: &mut Lookahead) -> io::Result<usize> {
    let mut start = 0;
    loop {
        let text = ahead.text();
        let end = start + line_length(&text[start..]);
        if end < text.len() {
            if !is_blank(&text[start..end]) && !is_comment(&text[start..end]) {
                return Ok(end);
            }
            start = end + 1;
        } else if ahead.at_end() || end >= SAMPLE_WITH_LAST_ROW {
            return Ok(end);
        } else {
            ahead.read_more()?;
        }
    }
}

pub(super) struct SampleRow {
    /// Trimmed.
    pub(super) cells: Vec<String>,
    /// Where the row ends in the text.
    pub(super) end: usize,
}

/// The rows that start within the first `length` bytes of `text`.
pub(super) fn rows_within(text: &[u8], length: usize, framing: Framing) -> Vec<SampleRow> {
    let mut framer = Framer::new(framing);
    let mut cells = Cells::default();
    let mut rows = Vec::new();
    let mut end = 0;
    while end < length.min(text.len()) {
        cells.truncate(0);
        let frame = framer.frame(&text[end..], &mut cells);
        if frame.length > LONGEST_ROW {
            break;
        }
        end += frame.length;
        if frame.is_row {
            rows.push(SampleRow { cells: trimmed(&cells), end });
        }
    }
    rows
}

fn trimmed(cells: &Cells) -> Vec<String> {
    let mut texts = Vec::new();
    let mut start = 0;
    for &end in &cells.ends {
        let cell = String::from_utf8_lossy(&cells.text[start..end]);
        texts.push(cell.trim().trim_start_matches('\u{feff}').to_owned());
        start = end;
    }
    texts
}

/// The sample as one delimiter would split it.
pub(super) struct SplitSample {
    pub(super) delimiter: u8,
    pub(super) rows: Vec<SampleRow>,
    /// The number of cells that most rows have.
    pub(super) width: usize,
}

impl SplitSample {
    pub(super) fn new(text: &[u8], delimiter: u8) -> Self {
        let rows = rows_within(text, SAMPLE_BYTES, Framing::Delimited(delimiter));
        let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
        Self { delimiter, rows, width }
    }

    /// Whether the first cells of the rows from `first_row` on count up from 0 or 1, as an index does.
    pub(super) fn counts_rows(&self, first_row: usize) -> bool {
        let rows = &self.rows[first_row..];
        let counts_from =
            |start: usize| rows.iter().zip(start..).all(|(row, n)| row.cells[0] == n.to_string());
        !rows.is_empty() && (counts_from(0) || counts_from(1))
    }
}
