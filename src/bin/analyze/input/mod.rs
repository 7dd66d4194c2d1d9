//! The one reader of people's files. It knows no game: a [`Schema`] says what to look for.
//!
//! A file passes through these steps:
//!
//! 1. `source` opens it, `decode` makes UTF-8 of it, and `lookahead` holds the text not yet used.
//! 2. `judge` works out its `form` from a `sample`, with `header`, `json_start` and `columns`.
//! 3. `rows` cuts the text into chunks of rows, by the rules of `framing`, `delimited` and `json`.
//! 4. `record` holds one row, `values` reads its fields, and `spelling` makes their text plain.
//! 5. `reader` hands the rows to a command, `transform` sets the results beside them, and `sink` writes those.

mod columns;
mod decode;
mod delimited;
mod error;
mod faults;
mod form;
mod framing;
mod header;
mod json;
mod json_form;
mod json_start;
mod judge;
mod lookahead;
mod names;
mod options;
mod printed;
mod reader;
mod record;
mod row_progress;
mod rows;
mod sample;
mod schema;
mod sink;
mod source;
mod spelling;
mod transform;
mod values;
mod warnings;
mod whole;

pub use error::{BadRow, excerpt};
pub use faults::Faults;
pub use options::{InputOptions, ReadOptions};
pub use reader::Input;
pub use record::Record;
pub use schema::{Field, Schema};
pub use spelling::parse_real;
pub use whole::read_whole;
