//! The one writer: typed rows in, a table, CSV, TSV or JSON out. It knows no game.
//!
//! A [`Writer`] takes each [`Batch`] of rows, which the library encodes or `aligned` lays out for people,
//! and hands the bytes to a [`Destination`]. For a file, that is a `replacement` among the `temp_files`.

mod aligned;
mod batch;
mod destination;
mod replacement;
mod style;
mod temp_files;
mod writer;

pub use batch::{Batch, Format, Layout};
pub use cardsweep::table::{counted, grouped, percent, signed};
pub use destination::Destination;
pub use replacement::{FileId, allow_replacing, forbid_losing_line, forbid_replacing};
pub use style::{bar, emphasized, for_terminal, shaded};
pub use writer::Writer;
