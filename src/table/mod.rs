//! Results as typed columns and rows. It knows no game.
//!
//! Each result that is a table implements [`Row`]. Whatever presents results, such as a data frame,
//! implements [`CellSink`]. With the feature `encode`, an `Encoder` writes them as CSV, TSV or JSON.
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
#[cfg(feature = "encode")]
mod encode;
mod row;
mod text;

pub use cell::Cell;
pub use column::{Column, ColumnType};
#[cfg(feature = "encode")]
#[doc(hidden)]
pub use encode::{EncodedRows, unguard};
#[cfg(feature = "encode")]
pub use encode::{Encoder, Format};
pub(crate) use row::Joined;
pub use row::{CellSink, Row};
pub(crate) use text::json_string;
#[doc(hidden)]
pub use text::{counted, excerpt, grouped, is_unsafe, percent, printable, signed};
