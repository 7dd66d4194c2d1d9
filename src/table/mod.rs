//! Results as typed columns and rows. It knows no game and no file format.
//!
//! Each result that is a table implements [`Row`]. Whatever presents results, be it a CSV writer
//! or a data frame, implements [`CellSink`].
//!
//! ```
//! use cardsweep::cards::parse_cards;
//! use cardsweep::poker::RankedHand;
//! use cardsweep::table::{Cell, CellSink, Row};
//!
//! struct Line(Vec<String>);
//!
//! impl CellSink for Line {
//!     fn push(&mut self, cell: Cell<'_>) {
//!         self.0.push(cell.to_string());
//!     }
//! }
//!
//! let mut line = Line(Vec::new());
//! RankedHand::new(parse_cards("As Ks Qs Js Ts")?, &[])?.write(&mut line);
//! assert_eq!((RankedHand::COLUMNS[2].name(), &*line.0[2]), ("category", "royal flush"));
//! # Ok::<(), cardsweep::cards::CardError>(())
//! ```

mod cell;
mod column;
mod numbers;

pub use cell::Cell;
pub use column::{Column, ColumnType};
pub use numbers::grouped;

/// One row of a result.
pub trait Row {
    /// The columns that every row of this type has. Where options add more, they come after these.
    const COLUMNS: &'static [Column];

    /// Hands `sink` one cell for each column, in order.
    fn write(&self, sink: &mut impl CellSink);
}

impl<R: Row> Row for &R {
    const COLUMNS: &'static [Column] = R::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        R::write(self, sink);
    }
}

/// Takes the cells of rows, one after another.
pub trait CellSink {
    /// Takes the cell of the next column.
    fn push(&mut self, cell: Cell<'_>);

    /// Takes the cells of the next columns.
    #[inline]
    fn push_all<const N: usize>(&mut self, cells: [Cell<'_>; N]) {
        for cell in cells {
            self.push(cell);
        }
    }
}
