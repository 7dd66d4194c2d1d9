//! The one reader of people's files. It knows no game: a [`Schema`] says what to look for.
//!
//! Bytes are decoded to UTF-8 (`decode`), the first 64 KiB show the file's form and columns
//! (`sniff`, `columns`), the text is cut into rows (`frame`), and rows into cells (`record`).

mod columns;
mod decode;
mod delimited;
mod frame;
mod json;
mod options;
mod record;
mod sniff;
mod transform;

pub use columns::{Field, Schema};
pub use options::{InputOptions, ReadOptions};
pub use record::{BadRow, Record, parse_real};
pub use transform::Input;

/// How much of a file its form is judged from.
const SAMPLE_BYTES: usize = 64 * 1024;
