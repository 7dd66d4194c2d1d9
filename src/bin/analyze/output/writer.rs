//! Putting batches of rows, with what goes before and after them, into a destination.

use super::batch::Encoded;
use super::table::{Style, Table};
use super::{Batch, Cell, Destination, Format, Layout, Row, grouped};
use crate::console;
use crate::failure::Outcome;

/// How many cells of a table are gathered before their columns' widths are settled.
const PAGE_CELLS: usize = 50_000;

/// How many rows are encoded before they are written.
const BATCH_ROWS: usize = 2_000;

pub struct Writer {
    destination: Destination,
    layout: Layout,
    table: Table,
    rows: u64,
    started: bool,
    quiet: bool,
}

impl Writer {
    pub fn new(destination: Destination, layout: Layout, quiet: bool) -> Self {
        let table = Table::new(&layout.columns, Style::new(layout.terminal));
        Self { destination, layout, table, rows: 0, started: false, quiet }
    }

    pub fn layout(&self) -> Layout {
        self.layout.clone()
    }

    pub fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Outcome {
        let mut rows = rows.into_iter().peekable();
        while rows.peek().is_some() {
            self.append(self.layout.batch_of(rows.by_ref().take(BATCH_ROWS)))?;
        }
        Ok(())
    }

    pub fn append(&mut self, batch: Batch) -> Outcome {
        self.start()?;
        let is_first = self.rows == 0;
        self.rows += batch.rows;
        match batch.encoded {
            Encoded::Table(entries, _) => {
                self.table.waiting.extend(entries);
                if self.table.waiting.len() < PAGE_CELLS {
                    return Ok(());
                }
                self.destination.write(self.table.take_page().as_bytes())
            }
            Encoded::Delimited(csv, _) => self.destination.write(csv.as_bytes()),
            Encoded::Json(json) if is_first => {
                self.destination.write(json.strip_prefix(b",").unwrap_or(&json))
            }
            Encoded::Json(json) => self.destination.write(&json),
        }
    }

    /// Writes the header with the first rows, so that an early error leaves no output.
    fn start(&mut self) -> Outcome {
        if std::mem::replace(&mut self.started, true) {
            return Ok(());
        }
        match self.layout.format {
            Format::Csv | Format::Tsv => {
                let mut header = self.layout.batch();
                self.layout.columns.iter().for_each(|name| header.cell(Cell::Passed(name)));
                header.end_row();
                header.rows = 0;
                self.append(header)
            }
            Format::Json => self.destination.write(b"["),
            Format::Table | Format::Jsonl => Ok(()),
        }
    }

    /// Writes what is left. The destination still has to be committed.
    pub fn close(mut self) -> Outcome<Destination> {
        self.start()?;
        match self.layout.format {
            Format::Table => self.destination.write(self.table.take_page().as_bytes())?,
            Format::Json => self.destination.write(b"\n]\n")?,
            Format::Csv | Format::Tsv | Format::Jsonl => {}
        }
        Ok(self.destination)
    }

    pub fn finish(self) -> Outcome {
        let (rows, quiet) = (self.rows, self.quiet);
        if let Some(path) = self.close()?.commit()?
            && !quiet
        {
            let plural = if rows == 1 { "" } else { "s" };
            console::say(format_args!("wrote {} row{plural} to {}", grouped(rows), path.display()));
        }
        Ok(())
    }

    pub fn finish_with<R: Row>(mut self, rows: impl IntoIterator<Item = R>) -> Outcome {
        self.rows(rows)?;
        self.finish()
    }
}
