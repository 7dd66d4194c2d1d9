//! Following a file's progress into its rows, so that even one slow row shows the time left.

use std::cell::Cell;

use cardsweep::sweep::Progress;

use super::rows::Chunk;

/// A row of a few bytes must still be able to advance in small steps.
pub(super) const UNITS_PER_BYTE: u64 = 1 << 16;

/// A chunk's share of the file's progress.
pub(super) struct RowProgress<'a> {
    file: &'a Progress,
    units_per_row: u64,
    /// Those that no row has taken.
    units_left: Cell<u64>,
}

impl<'a> RowProgress<'a> {
    pub(super) fn new(file: &'a Progress, chunk: &Chunk) -> Self {
        let units = chunk.bytes as u64 * UNITS_PER_BYTE;
        Self { file, units_per_row: units / chunk.rows.len().max(1) as u64, units_left: Cell::new(units) }
    }

    pub(super) fn for_one_row(&self) -> Progress {
        let units = self.units_per_row.min(self.units_left.get());
        self.units_left.set(self.units_left.get() - units);
        self.file.part(units)
    }

    pub(super) fn finish(&self) {
        self.file.advance(self.units_left.take());
    }
}
