//! How many puzzles a draw is to give.

use super::sheet_row::{ExtraColumns, SheetRow};
use crate::table::Column;

/// How many puzzles to draw, and for how many sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawSize {
    /// For each sheet.
    pub(super) count: usize,
    pub(super) sheets: Option<usize>,
}

impl DrawSize {
    /// One list of `count` puzzles.
    pub const fn new(count: usize) -> Self {
        Self { count, sheets: None }
    }

    /// That many puzzles for each of `sheets` numbered sheets.
    #[must_use]
    pub const fn for_sheets(self, sheets: usize) -> Self {
        Self { sheets: Some(sheets), ..self }
    }

    /// How many puzzles that is in all, or `usize::MAX` if it is more.
    pub fn total(self) -> usize {
        self.count.saturating_mul(self.sheet_count())
    }

    /// The columns that the draw's rows will have.
    pub fn columns(self) -> Vec<Column> {
        SheetRow::columns_of(ExtraColumns { target: false, sheet: self.sheets.is_some() })
    }

    pub(super) fn sheet_count(self) -> usize {
        self.sheets.unwrap_or(1)
    }
}
