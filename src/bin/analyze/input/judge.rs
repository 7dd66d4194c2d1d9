//! Judging a file's form from its first lines.

use cardsweep::decode::SAMPLE_BYTES;
use cardsweep::table::unguard;

use super::columns::{ColumnFinder, FoundBy, Place, automatic_columns, stand_in};
use super::delimited::{NO_DELIMITER, line_length};
use super::error::FileError;
use super::form::{Form, Warning, unread_columns};
use super::json_form::{find_json, json_form};
use super::options::ReadOptions;
use super::rows::{Framing, is_blank, is_comment};
use super::sample::{SampleRow, SplitSample, automatic_header, named_header, rows_within, unknown_header};
use super::schema::Schema;

/// Where two fit equally well, the earlier is taken.
const DELIMITERS: [u8; 3] = *b",;\t";

pub(super) fn judge(text: &[u8], schema: &'static Schema, options: &ReadOptions) -> Result<Form, FileError> {
    if text.get(..14).is_some_and(|start| start.eq_ignore_ascii_case(b"<!doctype html")) {
        return Err(FileError::WebPage);
    }
    let mut finder = ColumnFinder { schema, choices: options.column.clone(), is_json: false };
    let delimiters = options.delimiter.map_or(DELIMITERS.to_vec(), |delimiter| vec![delimiter]);
    if let Some(start) = find_json(text, &finder, &delimiters, options.line_buffered) {
        finder.is_json = true;
        return json_form(text, &start, &finder);
    }
    let samples: Vec<SplitSample> =
        delimiters.iter().map(|&delimiter| SplitSample::new(text, delimiter)).collect();
    if options.no_header {
        return form_without_header(text, &samples, &finder, options);
    }
    let mut form = match best_header(&samples, &finder) {
        Some(header) => form_under(&header, &finder, options)?,
        None => form_without_header(text, &samples, &finder, options)?,
    };
    if form.columns.len() == 1 && is_printed_table(text) {
        form.warnings = vec![Warning::PrintedTable { field: schema.fields[0].name() }];
    }
    Ok(form)
}

struct Header<'a> {
    sample: &'a SplitSample,
    row: usize,
}

impl Header<'_> {
    fn names(&self) -> &[String] {
        &self.sample.rows[self.row].cells
    }

    fn rows_below(&self) -> &[SampleRow] {
        &self.sample.rows[self.row + 1..]
    }
}

/// The header, under whichever delimiter makes it name the most fields, and then the most columns.
fn best_header<'a>(samples: &'a [SplitSample], finder: &ColumnFinder) -> Option<Header<'a>> {
    let merit = |header: &Header<'_>| (finder.count_named(header.names()), header.names().len());
    let mut best = None;
    for sample in samples {
        let Some(row) = named_header(sample, finder).or_else(|| automatic_header(sample, finder)) else {
            continue;
        };
        let header = Header { sample, row };
        if best.as_ref().is_none_or(|best| merit(&header) > merit(best)) {
            best = Some(header);
        }
    }
    best
}

fn form_under(header: &Header<'_>, finder: &ColumnFinder, options: &ReadOptions) -> Result<Form, FileError> {
    let mut names = header.names().to_vec();
    if lacks_name_for_index(header, finder) {
        names.insert(0, String::new());
    }
    // Under a single name, a line such as `3,3,8,8` is one cell.
    let is_one_column = names.len() == 1 && options.delimiter.is_none();
    let delimiter = if is_one_column { NO_DELIMITER } else { header.sample.delimiter };

    // Spreadsheets add empty columns on the right.
    let mut used = filled_width(&names);
    for row in header.rows_below() {
        used = used.max(filled_width(&row.cells[..row.cells.len().min(names.len())]));
    }
    let mut columns = Vec::new();
    for (column, name) in names[..used].iter().enumerate() {
        columns.push(if name.is_empty() { stand_in(column) } else { unguard(name).to_owned() });
    }

    let places = finder.places(&columns)?;
    Ok(Form {
        preamble: header.sample.rows[header.row].end,
        warnings: unread_columns(finder.schema, &columns, &places),
        ..Form::new(Framing::Delimited(delimiter), columns, places, finder)
    })
}

/// R's `write.table` numbers the rows, and leaves that column out of the header.
fn lacks_name_for_index(header: &Header<'_>, finder: &ColumnFinder) -> bool {
    let width = header.names().len();
    if width == 1 || header.rows_below().len() < 2 || !header.sample.counts_rows(header.row + 1) {
        return false;
    }
    let Some(&column) = finder.first_field_columns(header.names()).first() else { return false };
    let is_shifted =
        |row: &SampleRow| filled_width(&row.cells) == width + 1 && !finder.is_data(&row.cells[column]);
    header.rows_below().iter().all(is_shifted)
}

/// How many cells there are, up to the last that is not empty.
fn filled_width(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

fn form_without_header(
    text: &[u8],
    samples: &[SplitSample],
    finder: &ColumnFinder,
    options: &ReadOptions,
) -> Result<Form, FileError> {
    let required = finder.schema.required_count();
    let merit = |sample: &SplitSample| (required > 1 && sample.width == required, sample.width);
    let mut sample = &samples[0];
    for other in samples {
        if merit(other) > merit(sample) {
            sample = other;
        }
    }
    if sample.rows.is_empty() {
        return Ok(Form::of_one_value(Framing::BareLines, finder));
    }

    if !options.no_header
        && let Some(names) = unknown_header(sample, finder)
    {
        // One word above good lines is only a title. Otherwise this fails, and lists the names.
        let lines = rows_within(text, SAMPLE_BYTES, Framing::BareLines);
        if names.len() > 1
            || !finder.choices.is_empty()
            || !lines.iter().any(|line| finder.has_data(&line.cells))
        {
            finder.places(names)?;
        }
    }
    if required == 1 && finder.choices.is_empty() {
        return Ok(Form {
            preamble: comments_above_list(text),
            warnings: if options.no_header { Vec::new() } else { doubts_about_bare_lines(sample, finder) },
            ..Form::of_one_value(Framing::BareLines, finder)
        });
    }

    let columns: Vec<String> = (0..sample.width).map(stand_in).collect();
    let places = if !finder.choices.is_empty() {
        finder.places(&columns)?
    } else if columns.len() == required {
        let mut places: Vec<Place> =
            (0..required).map(|column| Place::new(&[column], FoundBy::Position)).collect();
        places.resize(finder.schema.fields.len(), Place::default());
        places
    } else {
        let required = finder.schema.fields[..required].iter().map(|field| field.name().to_owned()).collect();
        return Err(FileError::NoHeader { first_row: sample.rows[0].cells.clone(), required });
    };
    Ok(Form::new(Framing::Delimited(sample.delimiter), columns, places, finder))
}

/// The length of the comments at the top of `text`, if JSON Lines such as `[3, 3, 8, 8]` follow.
fn comments_above_list(text: &[u8]) -> usize {
    let mut start = 0;
    while start < text.len() {
        let line = &text[start..][..line_length(&text[start..])];
        if !is_blank(line) && !is_comment(line) {
            return if line.starts_with(b"[") { start } else { 0 };
        }
        start += line.len() + 1;
    }
    0
}

/// `task` and `0,1,2,3` are both hands and headers, and `0,3,3,8,8` is both five cards and four with an index.
fn doubts_about_bare_lines(sample: &SplitSample, finder: &ColumnFinder) -> Vec<Warning> {
    let first_row = &sample.rows[0].cells;
    let letters = first_row.concat();
    // A word with other letters than those of cards will be reported as a bad row.
    let is_word = letters.chars().all(char::is_alphabetic)
        && !finder.schema.is_wordy(&letters)
        && !finder.has_data(first_row);
    let counts_columns = is_automatic_header(&first_row.join(" "));
    let has_index = sample.rows.len() > 2 && sample.counts_rows(0);
    // As under `,1,2,3,4`.
    let has_index_under_gap =
        sample.rows.len() > 1 && first_row.first().is_some_and(String::is_empty) && sample.counts_rows(1);
    if is_word || counts_columns {
        vec![Warning::HeaderReadAsRow]
    } else if sample.width > 2 && (has_index || has_index_under_gap) {
        vec![Warning::IndexReadAsValue { field: finder.schema.fields[0].name() }]
    } else {
        Vec::new()
    }
}

/// Whether pandas or R printed it: aligned by spaces, with row numbers down the left.
fn is_printed_table(text: &[u8]) -> bool {
    const LINES_LOOKED_AT: usize = 5;
    let text = String::from_utf8_lossy(&text[..text.len().min(SAMPLE_BYTES)]);
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(LINES_LOOKED_AT).collect();
    let [header, first_row, ..] = lines[..] else { return false };
    if !first_row.starts_with(|c: char| c.is_ascii_digit()) {
        return false;
    }
    // The row numbers have no name, so the header starts further right, and ends where the rows do.
    let is_aligned = header.starts_with("  ") && header.chars().count() == first_row.chars().count();
    // Pasting often loses the header's indent, and a series has no header.
    let has_unnamed_column = is_automatic_header(header)
        && first_row.split_whitespace().count() == header.split_whitespace().count() + 1;
    is_aligned || has_unnamed_column || counts_from_zero(&lines[1..]) || counts_from_zero(&lines)
}

/// Whether a line is `0 1 2 3`, `V1 V2` or the like.
fn is_automatic_header(line: &str) -> bool {
    let names: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
    names.len() > 1 && automatic_columns(&names).len() == names.len()
}

/// pandas leaves at least two spaces after a row's number.
fn counts_from_zero(lines: &[&str]) -> bool {
    let mut rows = lines.iter().take(2).enumerate();
    rows.all(|(number, row)| row.starts_with(&format!("{number}  ")))
}
