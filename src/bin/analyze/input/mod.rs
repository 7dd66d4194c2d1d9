//! The one reader of people's files. It knows no game: a [`Schema`] says what to look for.
//!
//! `reader` takes a file through these steps:
//!
//! 1. `source` opens it, and the library makes UTF-8 of it.
//! 2. `judge` works out its `form` from a `sample`, with `json_form` for JSON, and `columns` finds the fields.
//! 3. `rows` cuts the text into chunks of rows, by the syntax of `delimited` or `json`.
//! 4. `record` holds one row for the command, and reads its fields.
//! 5. `transform` sets the command's results beside the row's own cells, and writes them.

mod columns;
mod delimited;
mod error;
mod form;
mod json;
mod json_form;
mod judge;
mod options;
mod reader;
mod record;
mod rows;
mod sample;
mod schema;
mod source;
mod transform;

pub use columns::is_index;
pub use error::BadRow;
pub use options::{InputOptions, ReadOptions};
pub use reader::{Input, read_whole};
pub use record::Record;
pub use schema::{Field, Schema, parse_real};
