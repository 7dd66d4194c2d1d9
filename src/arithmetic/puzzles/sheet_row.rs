//! A puzzle of a sheet, as a row.

use super::puzzle::PuzzleRow;
use crate::arithmetic::hand::Target;
use crate::columns;
use crate::table::Cell;

/// Which columns follow those of a plain list of puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExtraColumns {
    pub(super) target: bool,
    pub(super) sheet: bool,
}

/// A puzzle with its place on its sheet. [`Worksheets::columns`](super::Worksheets::columns) names its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetRow<'a> {
    pub(super) row: PuzzleRow<'a>,
    pub(super) target: Option<Target>,
    pub(super) sheet: Option<usize>,
}

columns! {
    SheetRow<'_> as row { ..row.row => PuzzleRow }
    optional(extra: ExtraColumns = ExtraColumns { target: row.target.is_some(), sheet: row.sheet.is_some() }) {
        [if extra.target] {
            "target": Label => row.target.map_or(Cell::Empty, |target| Cell::whole(target.get())),
        }
        [if extra.sheet] {
            "sheet": Label => row.sheet.map_or(Cell::Empty, Cell::count),
        }
    }
}
