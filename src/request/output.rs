//! Where a request's rows go, and the ways in which they come.

use super::message::Error;
use crate::arithmetic::puzzles::Sweep;
use crate::holdem::strength::{StrengthRow, StrengthTable};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, in_order};
use crate::table::{Cell, CellSink, Column, Row};

/// Takes a request's table: [`begin`](Self::begin), and then one call of either other method.
///
/// An output that cannot go on answers [`Cancelled`], and keeps the reason for its owner.
pub trait Output {
    /// Hears how many rows there will be, where that is known before the work and may be millions.
    fn expect(&mut self, _rows: u64) -> Result<(), Cancelled> {
        Ok(())
    }

    /// Takes the columns. This comes before the work, so that an output that cannot be used is found at once.
    fn begin(&mut self, columns: &[Column]) -> Result<(), Cancelled>;

    /// Takes all the rows.
    fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Result<(), Cancelled>;

    /// Takes all the rows, as the threads work them out.
    fn stream(&mut self, rows: &impl RowStream, progress: &Progress) -> Result<(), Error>;
}

/// Rows that are worked out on many threads, in bounded memory.
pub trait RowStream {
    /// The type of the rows.
    type Row: Row + Send;

    /// The threads `encode` some rows at a time, and `sink` gets the results in order, on the calling thread.
    fn run<Encoded: Send>(
        &self,
        encode: impl Fn(Vec<Self::Row>) -> Encoded + Sync,
        sink: impl FnMut(Encoded) -> Result<(), Cancelled>,
        progress: &Progress,
    ) -> Result<(), Error>;
}

impl<R: Row + Send> RowStream for Sweep<'_, R> {
    type Row = R;

    fn run<Encoded: Send>(
        &self,
        encode: impl Fn(Vec<R>) -> Encoded + Sync,
        sink: impl FnMut(Encoded) -> Result<(), Cancelled>,
        progress: &Progress,
    ) -> Result<(), Error> {
        Ok(self.stream(progress, encode, sink)?)
    }
}

impl RowStream for StrengthTable {
    type Row = StrengthRow;

    fn run<Encoded: Send>(
        &self,
        encode: impl Fn(Vec<StrengthRow>) -> Encoded + Sync,
        sink: impl FnMut(Encoded) -> Result<(), Cancelled>,
        progress: &Progress,
    ) -> Result<(), Error> {
        Ok(self.stream(progress, encode, sink)?)
    }
}

/// A row for each of some inputs. An error names the input's row.
pub(super) struct RowForEach<'a, Input, R> {
    pub(super) inputs: &'a [Input],
    pub(super) per_job: usize,
    pub(super) row_of: &'a (dyn Fn(&Input, &Progress) -> Result<R, Error> + Sync),
}

impl<Input: Sync, R: Row + Send> RowStream for RowForEach<'_, Input, R> {
    type Row = R;

    fn run<Encoded: Send>(
        &self,
        encode: impl Fn(Vec<R>) -> Encoded + Sync,
        mut sink: impl FnMut(Encoded) -> Result<(), Cancelled>,
        progress: &Progress,
    ) -> Result<(), Error> {
        progress.start(self.inputs.len() as u64);
        let work = |(job, inputs): (usize, &[Input])| -> Result<Encoded, Error> {
            let share = progress.part(inputs.len() as u64);
            let mut rows = Vec::with_capacity(inputs.len());
            for (row, input) in (job * self.per_job..).zip(inputs) {
                progress.check()?;
                rows.push((self.row_of)(input, &share).map_err(|error| error.in_row(row))?);
            }
            Ok(encode(rows))
        };
        let jobs = self.inputs.chunks(self.per_job).enumerate();
        in_order(jobs, JOBS_AHEAD, work, |encoded| Ok(sink(encoded?)?))
    }
}

/// The same `count` rows, moving `progress` as they are taken. Writing millions takes a while.
pub(super) fn followed<R>(
    rows: impl Iterator<Item = R>,
    count: usize,
    progress: &Progress,
) -> impl Iterator<Item = R> {
    progress.start(count as u64);
    rows.inspect(|_| progress.advance(1))
}

/// An output that keeps each cell in memory, as the text that a file would hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextTable {
    columns: Vec<Column>,
    /// Row after row.
    cells: Vec<String>,
}

impl TextTable {
    /// The columns, in order.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The cells under `name`; none if there is no such column.
    pub fn column(&self, name: &str) -> Vec<&str> {
        let Some(place) = self.columns.iter().position(|column| column.name() == name) else {
            return Vec::new();
        };
        self.cells.chunks(self.columns.len()).map(|row| row[place].as_str()).collect()
    }
}

impl CellSink for TextTable {
    fn push(&mut self, cell: Cell<'_>) {
        self.cells.push(cell.to_string());
    }
}

impl Output for TextTable {
    fn begin(&mut self, columns: &[Column]) -> Result<(), Cancelled> {
        *self = Self { columns: columns.to_vec(), cells: Vec::new() };
        Ok(())
    }

    fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Result<(), Cancelled> {
        for row in rows {
            row.write(self);
        }
        Ok(())
    }

    fn stream(&mut self, rows: &impl RowStream, progress: &Progress) -> Result<(), Error> {
        rows.run(|rows| rows, |rows| self.rows(rows), progress)
    }
}
