//! The one writer: typed rows in, a table, CSV, TSV or JSON out. It knows no game.

mod batch;
mod cell;
mod destination;
mod format;
mod formula;
mod scraps;
mod table;
mod writer;

pub use batch::{Batch, Layout, Row};
pub use cell::{Cell, grouped, percent};
pub use destination::Destination;
pub use format::Format;
pub use formula::unguard;
pub use scraps::exit_on_interrupt;
pub use table::{emphasized, for_terminal};
pub use writer::Writer;
