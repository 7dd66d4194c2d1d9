//! Judging a file's form, delimiter and header from its first lines.

use super::columns::{Finder, Places, listed};
use super::delimited::{self, NO_DELIMITER};
use super::frame::{Framing, is_blank};
use super::{ReadOptions, SAMPLE_BYTES, json};

const DELIMITERS: [u8; 3] = *b",;\t";

/// How many rows are searched for the header.
const HEADER_SEARCH: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// Each line is one value.
    Bare,
    Delimited(u8),
    Json,
}

pub(super) struct Form {
    pub(super) syntax: Syntax,
    pub(super) framing: Framing,
    /// The bytes before the first row.
    pub(super) preamble: usize,
    pub(super) columns: Vec<String>,
    pub(super) places: Places,
}

/// The rows that start within the sample and are not blank, each with where it ends.
fn rows(text: &[u8], length: impl Fn(&[u8]) -> usize) -> impl Iterator<Item = (String, usize)> {
    let mut start = 0;
    let all = std::iter::from_fn(move || {
        let row = text
            .get(start..)
            .filter(|rest| start < SAMPLE_BYTES && !rest.is_empty())
            .map(|rest| &rest[..length(rest)])?;
        start += row.len().max(1);
        Some((row, start))
    });
    let fitting = all.filter(|(row, _)| !is_blank(row) && row.len() <= super::frame::LONGEST_ROW);
    fitting.map(|(row, end)| (String::from_utf8_lossy(row).into_owned(), end))
}

pub(super) fn judge(text: &[u8], finder: &Finder, options: &ReadOptions) -> Result<Form, String> {
    if let Some((framing, preamble)) = json_framing(text) {
        return json_form(&text[preamble..], framing, finder).map(|form| Form { preamble, ..form });
    }
    let delimiters = options.delimiter.map_or(DELIMITERS.to_vec(), |delimiter| vec![delimiter]);
    let tables = Vec::from_iter(delimiters.into_iter().map(|delimiter| Table::new(text, delimiter)));
    let headers =
        tables.iter().filter_map(|table| Some((table, table.header(finder).filter(|_| !options.no_header)?)));
    // Of equals, the first.
    match headers
        .rev()
        .max_by_key(|&(table, row)| (finder.recognised(&table.rows[row].0), table.rows[row].0.len()))
    {
        Some((table, row)) => table.form_under(row, finder, options),
        None => headerless_form(text, &tables, finder, options),
    }
}

pub(super) fn json_framing(text: &[u8]) -> Option<(Framing, usize)> {
    let start = text.trim_ascii_start();
    let (first_line, later) = start.split_at(delimited::line_length(start));
    let has_more_lines = !later.trim_ascii().is_empty();
    let is_a_value = || serde_json::from_slice::<serde::de::IgnoredAny>(first_line).is_ok();
    let is_spread_out = || !is_a_value() && later.trim_ascii_start().starts_with(b"\"");
    match (start.first()?, start[1..].trim_ascii_start().first()) {
        (b'{', _) if is_spread_out() => Some((Framing::JsonValues { in_array: false }, 0)),
        (b'{', _) => Some((Framing::Lines, 0)),
        (b'[', Some(b'{' | b'[' | b'"' | b']')) if has_more_lines && is_a_value() => {
            Some((Framing::Lines, 0))
        }
        (b'[', Some(b'{' | b'[' | b'"' | b']')) => {
            Some((Framing::JsonValues { in_array: true }, text.len() - start.len() + 1))
        }
        _ => None,
    }
}

fn json_form(text: &[u8], framing: Framing, finder: &Finder) -> Result<Form, String> {
    let length = |rest: &[u8]| match framing {
        Framing::Lines => delimited::line_length(rest),
        _ => json::Scanner::default().scan(rest).unwrap_or(rest.len()),
    };
    let (mut columns, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for (row, _) in rows(text, length) {
        let keys = json::members(&row).unwrap_or_default().into_iter().map(|(key, _)| key);
        columns.extend(keys.filter(|key| seen.insert(key.clone())));
    }
    if columns.is_empty() || columns == ["input"] {
        return Ok(Form { syntax: Syntax::Json, framing, ..bare_form(finder) });
    }
    Ok(Form { syntax: Syntax::Json, framing, preamble: 0, places: finder.places(&columns)?, columns })
}

fn bare_form(finder: &Finder) -> Form {
    let places =
        (0..finder.schema.fields.len()).map(|field| if field == 0 { vec![0] } else { Vec::new() }).collect();
    Form { syntax: Syntax::Bare, framing: Framing::Lines, preamble: 0, columns: vec!["input".into()], places }
}

/// The sample as one delimiter would split it.
struct Table {
    delimiter: u8,
    /// Trimmed cells, and where the row ends.
    rows: Vec<(Vec<String>, usize)>,
}

impl Table {
    fn new(text: &[u8], delimiter: u8) -> Self {
        let split = |row: &str| {
            delimited::cells(row, delimiter)
                .map(|cell| cell.trim().trim_start_matches('\u{feff}').to_owned())
                .collect()
        };
        let rows = rows(text, |rest| delimited::row_length(rest, delimiter).0);
        Self { delimiter, rows: rows.map(|(row, end)| (split(&row), end)).collect() }
    }

    /// The row that names the most fields, among those that only titles can stand above.
    fn header(&self, finder: &Finder) -> Option<usize> {
        let rows = || self.rows.iter().map(|row| &row.0).enumerate().take(HEADER_SEARCH);
        let is_data = finder.schema.is_data;
        let has_data = |cells: &[String]| is_data(&cells.join(" ")) || cells.iter().any(|cell| is_data(cell));
        let mut best: Option<((usize, usize), usize)> = None;
        for (row, cells) in rows().filter(|(_, cells)| !has_data(cells) && finder.recognised(cells) > 0) {
            let place = finder.first_place(cells);
            // A title such as `Q1` may read as data by chance, but not as a row of this table.
            let fits = |earlier: &[String]| {
                cells.len() == 1
                    || earlier.len() == cells.len() && place.is_none_or(|place| is_data(&earlier[place]))
            };
            let mut data_above = rows().take(row).filter(|(_, earlier)| has_data(earlier));
            if data_above.next().is_some_and(|(_, earlier)| fits(earlier) || cells.len() != self.width())
                || data_above.next().is_some()
            {
                break;
            }
            // A column's number fits any row, so it says nothing about this one.
            if finder.is_by_number() && !place.is_some_and(|place| is_wordy(&cells[place])) {
                continue;
            }
            let score = (finder.recognised(cells), cells.iter().filter(|cell| !cell.is_empty()).count());
            // A later row wins only as a fuller header, or straight after a title of the same one word.
            let outdoes = |(most, earlier): ((usize, usize), usize)| {
                score > most && !cells.iter().any(|cell| cell.parse::<f64>().is_ok())
                    || score == most && score.1 == 1 && earlier + 1 == row
            };
            if best.is_none_or(outdoes) {
                best = Some((score, row));
            }
        }
        best.map(|(_, row)| row)
    }

    fn form_under(&self, header: usize, finder: &Finder, options: &ReadOptions) -> Result<Form, String> {
        let (mut columns, preamble) = self.rows[header].clone();
        // Under a single name, a line such as `3,3,8,8` is one cell.
        let delimiter =
            if columns.len() == 1 && options.delimiter.is_none() { NO_DELIMITER } else { self.delimiter };
        let is_used = |place: usize| {
            self.rows[header..].iter().any(|(cells, _)| cells.get(place).is_some_and(|cell| !cell.is_empty()))
        };
        columns.truncate((0..columns.len()).rfind(|&place| is_used(place)).map_or(0, |last| last + 1));
        for (place, name) in columns.iter_mut().enumerate() {
            *name =
                if name.is_empty() { numbered_name(place) } else { crate::output::unguard(name).to_owned() };
        }
        Ok(Form {
            syntax: Syntax::Delimited(delimiter),
            framing: Framing::Delimited(delimiter),
            preamble,
            places: finder.places(&columns)?,
            columns,
        })
    }

    /// The number of cells that most rows have.
    fn width(&self) -> usize {
        let mut widths = Vec::from_iter(self.rows.iter().map(|(cells, _)| cells.len()));
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied().unwrap_or(0)
    }
}

fn numbered_name(place: usize) -> String {
    format!("column_{}", place + 1)
}

/// Whether `text` reads as a word, rather than as a value with a slip in it.
fn is_wordy(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic() && !"akqjtcdhs".contains(c.to_ascii_lowercase())).count() >= 2
}

fn headerless_form(
    text: &[u8],
    tables: &[Table],
    finder: &Finder,
    options: &ReadOptions,
) -> Result<Form, String> {
    let is_data = finder.schema.is_data;
    let required = Vec::from_iter(finder.schema.fields.iter().map(|field| field.required));
    let needed = required.iter().filter(|&&required| required).count();
    let widest =
        tables.iter().rev().max_by_key(|table| (table.width() == needed && needed > 1, table.width()));
    let Some(table) = widest.filter(|table| !table.rows.is_empty()) else { return Ok(bare_form(finder)) };

    if !options.no_header {
        let has_data = rows(text, delimited::line_length).any(|(line, _)| is_data(&line));
        let before_data = table
            .rows
            .iter()
            .map(|row| &row.0)
            .take_while(|cells| !is_data(&cells.join(" ")) && !cells.iter().any(|cell| is_data(cell)));
        let mut headers = before_data
            .take(HEADER_SEARCH)
            .filter(|cells| cells.len() == table.width() && is_wordy(&cells.concat()));
        if let Some(header) =
            headers.next().filter(|header| header.len() > 1 || !has_data || !finder.chosen.is_empty())
        {
            finder.places(header)?;
        }
    }
    if needed == 1 && finder.chosen.is_empty() {
        return Ok(bare_form(finder));
    }
    let columns = Vec::from_iter((0..table.width()).map(numbered_name));
    let mut next = 0..;
    let places = match finder.chosen.is_empty() {
        true if columns.len() == needed => {
            required.iter().map(|&required| next.by_ref().take(required.into()).collect()).collect()
        }
        true => {
            let names = finder
                .schema
                .fields
                .iter()
                .filter(|field| field.required)
                .map(|field| field.names[0].to_owned());
            return Err(format!(
                "found {}, but no header; add one with the columns {}",
                listed(&table.rows[0].0),
                listed(&Vec::from_iter(names))
            ));
        }
        false => finder.places(&columns)?,
    };
    Ok(Form {
        syntax: Syntax::Delimited(table.delimiter),
        framing: Framing::Delimited(table.delimiter),
        preamble: 0,
        columns,
        places,
    })
}
