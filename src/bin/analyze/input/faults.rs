//! Counting and reporting the bad rows of a file.

use std::io::{self, IsTerminal};

use super::error::BadRow;
use crate::console;
use crate::failure::{Failure, Outcome};
use crate::output::grouped;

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

    /// Status 1, if there were any.
    pub fn outcome(self) -> Outcome {
        if self.bad_rows == 0 {
            return Ok(());
        }
        let (bad_rows, rows) = (grouped(self.bad_rows), grouped(self.rows));
        Err(Failure::File(format!("{bad_rows} of {rows} rows in {} could not be used", self.file)))
    }
}
