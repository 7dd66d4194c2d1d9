//! The one writer: typed rows in, a table, CSV, TSV or JSON out. It knows no game.

mod aligned;
mod batch;
mod delimited;
mod destination;
mod file_id;
mod format;
mod formula;
mod json;
mod layout;
mod percent;
mod replacement;
#[cfg(unix)]
mod signals;
mod style;
mod temp_files;
mod writer;

pub use aligned::bar;
pub use batch::Batch;
pub use cardsweep::table::grouped;
pub use destination::Destination;
pub use file_id::FileId;
pub use format::Format;
pub use formula::unguard;
pub use layout::Layout;
pub use percent::percent;
pub use replacement::forbid_replacing;
pub use style::{emphasized, for_terminal, shaded};
pub use writer::Writer;
