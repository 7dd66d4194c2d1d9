//! Some rows, encoded in the output's format. Batches are independent, so threads can fill them side by side.

use cardsweep::table::{Cell, CellSink, Row};

use super::aligned::AlignedCell;
use super::delimited::DelimitedRows;
use super::format::Format;
use super::json::JsonRows;
use super::layout::Layout;
use super::style::Style;

pub struct Batch {
    layout: Layout,
    pub(super) encoded: Encoded,
    pub(super) rows: u64,
    next_column: usize,
}

pub(super) enum Encoded {
    Aligned(Vec<AlignedCell>, Style),
    Delimited(Box<DelimitedRows>),
    Json(JsonRows),
}

impl Batch {
    pub fn new(layout: &Layout) -> Self {
        let encoded = match layout.format {
            Format::Table => Encoded::Aligned(Vec::new(), Style::new(layout.terminal)),
            Format::Csv | Format::Tsv => Encoded::Delimited(Box::new(DelimitedRows::new(layout))),
            Format::Json | Format::Jsonl => Encoded::Json(JsonRows::new(layout)),
        };
        Self { layout: layout.clone(), encoded, rows: 0, next_column: 0 }
    }

    pub fn of<R: Row>(layout: &Layout, rows: impl IntoIterator<Item = R>) -> Self {
        let mut batch = Self::new(layout);
        for row in rows {
            row.write(&mut batch);
            batch.end_row();
        }
        batch
    }

    /// Adds a cell from a JSON file: JSON output gets the `value` as it was written, and the other formats its `text`.
    pub fn push_json(&mut self, value: &str, text: &str) {
        let Encoded::Json(json) = &mut self.encoded else { return self.push(Cell::Text(text)) };
        json.push_raw(self.layout.columns[self.next_column].name(), value);
        self.next_column += 1;
    }

    /// Whether a row can have cells that other rows lack.
    pub fn takes_extra_cells(&self) -> bool {
        matches!(self.encoded, Encoded::Json(_))
    }

    /// Adds a JSON value that has no column, if the format has room for one.
    pub fn push_extra_json(&mut self, name: &str, value: &str) {
        if let Encoded::Json(json) = &mut self.encoded {
            json.push_raw(name, value);
        }
    }

    pub fn end_row(&mut self) {
        assert_eq!(self.next_column, self.layout.columns.len());
        match &mut self.encoded {
            Encoded::Aligned(..) => {}
            Encoded::Delimited(delimited) => delimited.end_row(),
            Encoded::Json(json) => json.end_row(),
        }
        self.next_column = 0;
        self.rows += 1;
    }

    fn push_cell(&mut self, cell: &Cell<'_>) {
        let column = &self.layout.columns[self.next_column];
        self.next_column += 1;
        match &mut self.encoded {
            Encoded::Aligned(cells, style) => cells.push(AlignedCell::new(column, cell, *style)),
            Encoded::Delimited(delimited) => delimited.push(column.kind(), cell),
            Encoded::Json(json) => json.push(column, cell),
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
