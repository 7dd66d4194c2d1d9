//! A player's possible holdings of two cards, each with a weight.

mod class;
mod error;
mod item;
mod list;
mod numbers;
mod order;
mod parse;
mod pattern;
mod short_text;
mod text;
mod warning;
mod weighting;
mod weights;

pub use error::RangeError;
pub(crate) use numbers::{decimal, weight_of_percentage};
pub(crate) use order::{HandOrder, count_of_best};
pub use warning::RangeWarning;
pub use weights::{HoldingRow, Range};
