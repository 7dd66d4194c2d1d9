//! A player's possible holdings of two cards, each with a weight.

mod error;
mod item;
mod parse;
mod short_text;
mod weights;

pub use error::{RangeError, RangeWarning};
pub use weights::{HoldingRow, Range};
