//! The start of a file, from which its form is judged, and finding the header among its rows.

use std::borrow::Cow;
use std::io;

use cardsweep::decode::SAMPLE_BYTES;

use super::columns::{ColumnFinder, automatic_columns, is_index};
use super::delimited::{Cells, line_length};
use super::rows::{Framer, Framing, LONGEST_ROW, is_blank, is_comment};
use super::source::Lookahead;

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

/// How many rows are searched for the header.
pub(super) const HEADER_SEARCH: usize = 50;

/// How much a row looks like a header. More fields named count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    fields_named: usize,
    cells_filled: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    row: usize,
    score: Score,
}

/// The row that names the most fields, among those that only titles can stand above.
pub(super) fn named_header(sample: &SplitSample, finder: &ColumnFinder) -> Option<usize> {
    let mut best: Option<Candidate> = None;
    let mut data_above: Vec<&[String]> = Vec::new();
    for (row, sample_row) in sample.rows.iter().enumerate().take(HEADER_SEARCH) {
        let cells = &sample_row.cells[..];
        let fields_named = finder.count_named(cells);
        let first_field = finder.first_field_columns(cells);
        if finder.has_data(cells) && !is_header_despite_data(sample, row, &first_field, finder) {
            data_above.push(cells);
            continue;
        }
        if fields_named == 0 {
            continue;
        }
        let is_below_rows = match data_above[..] {
            [] => false,
            // A title such as `Q1` may read as data by chance, but not as a row under this header.
            [above] => cells.len() != sample.width || is_row_under(cells, &first_field, above, finder),
            _ => true,
        };
        if is_below_rows {
            break;
        }
        // A column's number fits any row, so it says nothing about this one.
        if finder.chooses_by_number()
            && !first_field.first().is_some_and(|&column| finder.schema.is_wordy(&cells[column]))
        {
            continue;
        }
        let cells_filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let candidate = Candidate { row, score: Score { fields_named, cells_filled } };
        if best.is_none_or(|earlier| outdoes(candidate, cells, earlier)) {
            best = Some(candidate);
        }
    }
    best.map(|candidate| candidate.row)
}

/// A later row wins only as a fuller header, or straight after a title of the same one word.
fn outdoes(later: Candidate, cells: &[String], earlier: Candidate) -> bool {
    if later.score == earlier.score {
        return later.score.cells_filled == 1 && later.row == earlier.row + 1;
    }
    later.score > earlier.score && !cells.iter().any(|cell| cell.parse::<f64>().is_ok())
}

fn is_row_under(header: &[String], first_field: &[usize], row: &[String], finder: &ColumnFinder) -> bool {
    if header.len() == 1 {
        return true;
    }
    row.len() == header.len() && first_field.first().is_none_or(|&column| finder.is_data(&row[column]))
}

/// Some names read as cards: `q1` is a queen and a one. A row with such a name is still a header
/// if it names the first field, and the rows below bear that out.
fn is_header_despite_data(
    sample: &SplitSample,
    row: usize,
    first_field: &[usize],
    finder: &ColumnFinder,
) -> bool {
    let cells = &sample.rows[row].cells;
    if first_field.is_empty() || first_field.iter().any(|&column| finder.is_data(&cells[column])) {
        return false;
    }
    // A bad row fits a column's number as well as a header does.
    if finder.chooses_by_number() && row > 0 {
        return false;
    }
    let below = &sample.rows[row + 1..];
    if below.is_empty() {
        // With nothing to go by, as under `--line-buffered`, a first line of names is a header.
        let is_name = |cell: &str| cell.starts_with(char::is_alphabetic) && !cell.contains(' ');
        return row == 0 && cells.iter().all(|cell| is_name(cell) || !finder.is_data(cell));
    }
    for later in below.iter().take(HEADER_SEARCH) {
        let parts = first_field.iter().filter_map(|&column| later.cells.get(column));
        let parts: Vec<Cow<'_, str>> = parts.map(Cow::from).collect();
        if finder.is_data(&(finder.schema.fields[0].join)(&parts)) {
            return true;
        }
    }
    false
}

/// The header that pandas or R writes for columns without names, such as `,0,1,2,3` or `V1,V2`.
pub(super) fn automatic_header(sample: &SplitSample, finder: &ColumnFinder) -> Option<usize> {
    for (row, sample_row) in sample.rows.iter().enumerate().take(HEADER_SEARCH) {
        let cells = &sample_row.cells;
        let automatic = automatic_columns(cells);
        if let Some(&first) = automatic.first()
            && cells[..first].iter().all(|name| is_index(name))
            && cells[first + automatic.len()..].iter().all(|name| {
                name.is_empty() || first > 0 && automatic.len() > 1 && finder.schema.is_wordy(name)
            })
        {
            // In `,0,1,2,3` the gap is an index's name only if there is an index under it.
            let has_index =
                first > 0 && sample.rows.get(row + 1).is_none_or(|next| !next.cells[0].is_empty());
            let is_lone_number = cells == &["0"];
            if has_index || !(finder.has_data(cells) || is_lone_number && sample.width > 1) {
                return Some(row);
            }
        }
        if finder.has_data(cells) {
            break;
        }
    }
    None
}

/// The first row, above any data, that looks like a header though it names no field.
pub(super) fn unknown_header<'a>(sample: &'a SplitSample, finder: &ColumnFinder) -> Option<&'a [String]> {
    for row in sample.rows.iter().take(HEADER_SEARCH) {
        if finder.has_data(&row.cells) {
            return None;
        }
        if row.cells.len() == sample.width && finder.schema.is_wordy(&row.cells.concat()) {
            return Some(&row.cells);
        }
    }
    None
}
