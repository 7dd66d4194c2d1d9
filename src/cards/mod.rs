//! Playing cards, sets of them, and reading them from text.

mod card;
mod error;
mod parse;
mod set;
pub(crate) mod symbols;

pub use card::{Card, Rank, Suit};
pub(crate) use card::{run_together, spelled};
pub use error::CardError;
pub(crate) use error::{describe_character, quote};
pub use parse::parse_cards;
pub use set::CardSet;
