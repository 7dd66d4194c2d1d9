//! Putting batches of rows, with what goes before and after them, into a destination.

use cardsweep::table::{EncodedRows, Row, counted};

use super::aligned::{AlignedTable, Fit};
use super::batch::{Batch, Contents, Layout};
use super::destination::Destination;
use super::style::Style;
use crate::console;
use crate::failure::Outcome;

/// How many cells of a table are gathered before their columns' widths are settled.
const PAGE_CELLS: usize = 50_000;

pub struct Writer {
    destination: Destination,
    layout: Layout,
    table: AlignedTable,
    rows: u64,
    started: bool,
    quiet: bool,
}

impl Writer {
    pub fn new(destination: Destination, layout: Layout, quiet: bool) -> Self {
        let table = AlignedTable::new(&layout.columns, Style::new(layout.terminal));
        Self { destination, layout, table, rows: 0, started: false, quiet }
    }

    /// Lets the columns after the first `whole_columns` give way, where a table would not fit the terminal.
    pub fn fit_to_terminal(&mut self, whole_columns: usize) {
        if let Some((terminal_size::Width(width), _)) = terminal_size::terminal_size() {
            self.table.fit = Some(Fit { screen_width: width.into(), whole_columns });
        }
    }

    pub fn layout(&self) -> Layout {
        self.layout.clone()
    }

    pub fn destination(&self) -> &Destination {
        &self.destination
    }

    pub fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Outcome {
        let mut rows = rows.into_iter();
        self.write_rows(&mut |batch| rows.next().map(|row| row.write(batch)).is_some())
    }

    /// `write_next` says whether there was another row. This part is compiled once, not for each type of row.
    fn write_rows(&mut self, write_next: &mut dyn FnMut(&mut Batch) -> bool) -> Outcome {
        let mut batch = Batch::new(&self.layout);
        while write_next(&mut batch) {
            batch.end_row();
            if batch.rows == EncodedRows::USUAL_ROWS {
                self.append(std::mem::replace(&mut batch, Batch::new(&self.layout)))?;
            }
        }
        if batch.rows > 0 { self.append(batch) } else { Ok(()) }
    }

    pub fn append(&mut self, batch: Batch) -> Outcome {
        self.start()?;
        let is_first = self.rows == 0;
        self.rows += batch.rows as u64;
        match batch.contents {
            Contents::Encoded(encoded) => self.destination.write(&encoded.into_bytes(is_first)),
            Contents::Aligned(aligned) => {
                self.table.waiting.extend(aligned.cells);
                if self.table.waiting.len() < PAGE_CELLS { Ok(()) } else { self.flush() }
            }
        }
    }

    /// Writes the header with the first rows, so that an early error leaves no output.
    fn start(&mut self) -> Outcome {
        if std::mem::replace(&mut self.started, true) {
            return Ok(());
        }
        match self.layout.encoder() {
            Some(encoder) => self.destination.write(&encoder.header()),
            None => Ok(()),
        }
    }

    /// Writes the header, and any rows of a table that wait for their columns' widths.
    pub fn flush(&mut self) -> Outcome {
        self.start()?;
        if self.table.waiting.is_empty() {
            return Ok(());
        }
        self.destination.write(self.table.take_page().as_bytes())
    }

    /// Writes what is left. The destination still has to be committed.
    pub fn close(mut self) -> Outcome<Destination> {
        self.start()?;
        match self.layout.encoder() {
            Some(encoder) => self.destination.write(encoder.footer())?,
            None => self.destination.write(self.table.take_page().as_bytes())?,
        }
        if self.table.is_cut {
            self.destination
                .write(b"\nCut to fit. For every cell, add --out FILE.csv or --format table.\n")?;
        }
        Ok(self.destination)
    }

    pub fn finish(self) -> Outcome {
        Self::finish_all([self])
    }

    /// Replaces no file until all are complete.
    pub fn finish_all(writers: impl IntoIterator<Item = Self>) -> Outcome {
        let mut complete = Vec::new();
        for writer in writers {
            complete.push((writer.rows, writer.quiet, writer.close()?));
        }
        for (rows, quiet, destination) in complete {
            if let Some(path) = destination.commit()?
                && !quiet
            {
                console::say(format_args!("wrote {} to {}", counted(rows, "row"), path.display()));
            }
        }
        Ok(())
    }

    pub fn finish_with<R: Row>(mut self, rows: impl IntoIterator<Item = R>) -> Outcome {
        self.rows(rows)?;
        self.finish()
    }
}
