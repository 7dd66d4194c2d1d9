//! What can be wrong with a whole file or with one of its rows, and the count of its bad rows.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use cardsweep::chat::DamagedChat;
use cardsweep::decode::DecodeError;

pub(super) use cardsweep::request::values::excerpt;

use crate::console;
use crate::failure::{Failure, Outcome};
use crate::output::grouped;

/// Why no row of a file can be read.
#[derive(Debug, thiserror::Error)]
pub(super) enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is a workbook, a PDF, an archive or UTF-32; unpack it, or save it as CSV in UTF-8")]
    Binary,
    #[error("it is a web page; use CSV in UTF-8")]
    WebPage,
    #[error("it is longer than 1 MiB")]
    TooLong,
    #[error("--{option} names {}, but the columns are {}", listed(chosen), listed(columns))]
    ChosenColumnMissing { option: &'static str, chosen: Vec<String>, columns: Vec<String> },
    #[error("--column {field}={path}: the first rows have nothing at '{path}'")]
    ChosenKeyMissing { field: &'static str, path: String },
    #[error("found no column for {field} among {}; {}", listed(columns), advice.map_or_else(|| how_to_choose(field), str::to_owned))]
    NoColumn { field: &'static str, advice: Option<&'static str>, columns: Vec<String> },
    #[error("found more than one column for {field} among {}; {}", listed(columns), how_to_choose(field))]
    SeveralColumns { field: &'static str, columns: Vec<String> },
    #[error("found {}, but no header; add one with the columns {}", listed(first_row), listed(required))]
    NoHeader { first_row: Vec<String>, required: Vec<String> },
}

impl From<DecodeError> for FileError {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::Io(error) => Self::Io(error),
            DecodeError::Binary => Self::Binary,
        }
    }
}

impl FileError {
    /// `file` is the file's name as messages give it.
    pub(super) fn in_file(self, file: &str) -> Failure {
        match self {
            Self::ChosenKeyMissing { .. } => Failure::argument(self),
            _ => Failure::File(format!("cannot read {file}: {self}")),
        }
    }
}

fn how_to_choose(field: &str) -> String {
    format!(
        "call just one '{field}' or, for --input, give --column {field}=NAME once for each column that holds it"
    )
}

/// Why the reader cannot hand a row to its command.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum RowError {
    #[error(transparent)]
    DamagedChat(#[from] DamagedChat),
    #[error("the row is longer than 1 MiB")]
    TooLong,
    #[error("some bytes are not {encoding}; name the file's encoding with --encoding")]
    Undecodable { encoding: &'static str },
    #[error("a quote is opened and never closed")]
    UnclosedQuote,
    #[error("the file ends before its array is closed")]
    UnclosedArray,
    #[error("{cells} cells under {columns} columns; put a cell that holds '{}' in quotes", delimiter.escape_default())]
    TooManyCells { cells: usize, columns: usize, delimiter: char },
    #[error("the line seems to have several columns, but no header names them; add one, or use --column")]
    UnnamedColumns,
    #[error("'{empty}' is empty, but '{filled}' is not")]
    Gap { empty: String, filled: String },
    #[error("{field}: the row lists several, such as '{first}' and '{second}'; give each a row of its own")]
    SeveralValues { field: &'static str, first: String, second: String },
    #[error("'{column}' holds all of {field}, so the columns beside it are something else; use --column")]
    WholeInOneColumn { field: &'static str, column: String },
    #[error("the key '{0}' occurs twice")]
    RepeatedKey(String),
    #[error("the row has more than 1,000 keys that earlier rows lack")]
    TooManyLateKeys,
}

/// Why a row has no result, in the words of its `error` cell. Any error converts to it.
pub struct BadRow(pub(super) String);

impl<Reason: Display> From<Reason> for BadRow {
    fn from(reason: Reason) -> Self {
        Self(reason.to_string())
    }
}

/// A row that was typed on the command line is an argument.
impl From<BadRow> for Failure {
    fn from(row: BadRow) -> Self {
        Self::Argument(row.0)
    }
}

fn listed(names: &[String]) -> String {
    const MOST_SHOWN: usize = 20;
    let mut shown = Vec::new();
    for name in names.iter().take(MOST_SHOWN) {
        shown.push(format!("'{}'", excerpt(name)));
    }
    if names.len() > MOST_SHOWN {
        shown.push("...".to_owned());
    }
    shown.join(", ")
}

/// A terminal is told of no more bad rows than this.
const MOST_SHOWN: u64 = 20;

/// The bad rows of a file.
pub struct Faults {
    file: String,
    rows: u64,
    bad_rows: u64,
}

impl Faults {
    pub(super) fn new(file: &str) -> Self {
        Self { file: file.to_owned(), rows: 0, bad_rows: 0 }
    }

    pub(super) fn count_rows(&mut self, rows: usize) {
        self.rows += rows as u64;
    }

    pub(super) fn report(&mut self, line: u64, reason: &BadRow) {
        self.bad_rows += 1;
        if self.bad_rows <= MOST_SHOWN || !io::stderr().is_terminal() {
            console::say(format_args!("{}, line {line}: {}", self.file, reason.0));
        }
    }

    /// Reports the bad ones among some rows' lines and results, and hands the others to `take`.
    pub(super) fn sift<T>(&mut self, results: Vec<(u64, Result<T, BadRow>)>, mut take: impl FnMut(T)) {
        self.count_rows(results.len());
        for (line, result) in results {
            match result {
                Ok(result) => take(result),
                Err(reason) => self.report(line, &reason),
            }
        }
    }

    /// Status 1, if there were any.
    pub fn outcome(self) -> Outcome {
        if self.bad_rows == 0 {
            return Ok(());
        }
        let (bad_rows, rows) = (grouped(self.bad_rows), grouped(self.rows));
        Err(Failure::File(format!("{bad_rows} of {rows} rows in {} could not be used", self.file)))
    }
}
