//! Finding the header among the first rows of delimited text.

use std::borrow::Cow;

use super::columns::ColumnFinder;
use super::names::{automatic_columns, is_index};
use super::sample::SplitSample;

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
