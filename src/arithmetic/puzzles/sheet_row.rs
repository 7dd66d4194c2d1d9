//! A puzzle of a sheet, as a row.

use super::puzzle::PuzzleRow;
use crate::arithmetic::hand::Target;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// Which columns follow those of a plain list of puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ExtraColumns {
    pub(super) target: bool,
    pub(super) sheet: bool,
}

impl ExtraColumns {
    pub(super) fn all_columns(self) -> Vec<Column> {
        let mut columns = PuzzleRow::COLUMNS.to_vec();
        if self.target {
            columns.push(Column::new("target", ColumnType::Label));
        }
        if self.sheet {
            columns.push(Column::new("sheet", ColumnType::Label));
        }
        columns
    }
}

/// A puzzle with its place on its sheet. [`Worksheets::columns`](super::Worksheets::columns) names its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetRow<'a> {
    pub(super) row: PuzzleRow<'a>,
    pub(super) target: Option<Target>,
    pub(super) sheet: Option<usize>,
}

impl Row for SheetRow<'_> {
    const COLUMNS: &'static [Column] = PuzzleRow::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        self.row.write(sink);
        if let Some(target) = self.target {
            sink.push(Cell::Integer(target.get().into()));
        }
        if let Some(sheet) = self.sheet {
            sink.push(Cell::count(sheet));
        }
    }
}
