//! A player's possible holdings of two cards, each with a weight.

mod error;
mod item;
mod label;
mod list;
mod names;
mod numbers;
mod parse;
mod text;
mod warning;
mod weights;

pub use error::RangeError;
pub(crate) use names::{HandOrder, count_of_best};
pub(crate) use numbers::{numbers_in_doubt, weights_in_doubt, with_advice_on_numbers};
pub(crate) use text::{decimal, weight_of_percentage};
pub use warning::RangeWarning;
pub use weights::{HoldingRow, Range};
