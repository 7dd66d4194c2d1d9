//! The formats that rows can be written in, and batches of rows in one of them.

use std::path::Path;
use std::sync::Arc;

use cardsweep::table::{self, Cell, CellSink, Column, EncodedRows, Encoder, Row};

use super::aligned::AlignedRows;
use crate::failure::{Failure, Outcome};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Tsv,
    Json,
    Jsonl,
}

impl Format {
    /// The library encodes all but the table for people.
    fn encoded(self) -> Option<table::Format> {
        match self {
            Self::Table => None,
            Self::Csv => Some(table::Format::Csv),
            Self::Tsv => Some(table::Format::Tsv),
            Self::Json => Some(table::Format::Json),
            Self::Jsonl => Some(table::Format::Jsonl),
        }
    }

    /// What the extension of `path` asks for, if it has one.
    pub fn of_path(path: &Path) -> Outcome<Option<Self>> {
        let Some(extension) = path.extension() else { return Ok(None) };
        Ok(Some(match extension.to_string_lossy().to_lowercase().as_str() {
            "csv" => Self::Csv,
            "tsv" => Self::Tsv,
            "json" => Self::Json,
            "jsonl" | "ndjson" => Self::Jsonl,
            "txt" => Self::Table,
            other => {
                return Err(Failure::argument(format_args!(
                    "unknown extension '.{other}' in --out '{}': use .csv, .tsv, .json, .jsonl or .txt, or give --format",
                    path.display()
                )));
            }
        }))
    }
}

/// How the rows of one result are to be written.
#[derive(Clone)]
pub struct Layout {
    format: Format,
    pub(super) columns: Arc<[Column]>,
    pub(super) terminal: bool,
    /// Whether formulas go unguarded.
    pub raw: bool,
}

impl Layout {
    pub fn new(format: Format, columns: &[Column], terminal: bool) -> Self {
        Self { format, columns: columns.into(), terminal, raw: false }
    }

    /// `None` for a table for people.
    pub(super) fn encoder(&self) -> Option<Encoder> {
        let encoder = Encoder::new(self.format.encoded()?, self.columns.clone());
        Some(encoder.raw(self.raw).for_terminal(self.terminal))
    }
}

/// Some rows in the output's format. Batches are independent, so threads can fill them side by side.
pub struct Batch {
    pub(super) contents: Contents,
    pub(super) rows: usize,
}

pub(super) enum Contents {
    Aligned(AlignedRows),
    Encoded(EncodedRows),
}

impl Batch {
    pub fn new(layout: &Layout) -> Self {
        let contents = match layout.encoder() {
            Some(encoder) => Contents::Encoded(encoder.batch()),
            None => Contents::Aligned(AlignedRows::new(layout.columns.clone(), layout.terminal)),
        };
        Self { contents, rows: 0 }
    }

    pub fn of<R: Row>(layout: &Layout, rows: impl IntoIterator<Item = R>) -> Self {
        let mut batch = Self::new(layout);
        for row in rows {
            row.write(&mut batch);
            batch.end_row();
        }
        batch
    }

    /// The rows, if they are JSON, which takes values as they were written and cells that have no column.
    pub fn as_json(&mut self) -> Option<&mut EncodedRows> {
        match &mut self.contents {
            Contents::Encoded(encoded) if encoded.is_json() => Some(encoded),
            _ => None,
        }
    }

    pub fn end_row(&mut self) {
        match &mut self.contents {
            Contents::Aligned(aligned) => aligned.end_row(),
            Contents::Encoded(encoded) => encoded.end_row(),
        }
        self.rows += 1;
    }

    fn push_cell(&mut self, cell: &Cell<'_>) {
        match &mut self.contents {
            Contents::Aligned(aligned) => aligned.push(cell),
            Contents::Encoded(encoded) => encoded.push_cell(cell),
        }
    }
}

// Cells go on by reference, because copying one that was only just written stalls the processor.
impl CellSink for Batch {
    #[inline]
    fn push(&mut self, cell: Cell<'_>) {
        self.push_cell(&cell);
    }

    #[inline]
    fn push_all<const N: usize>(&mut self, cells: [Cell<'_>; N]) {
        for cell in &cells {
            self.push_cell(cell);
        }
    }
}
