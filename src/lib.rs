//! Exact, exhaustive analysis of card games.
//!
//! - [`request`]: each command as one struct, which the program and Python fill in.
//! - [`arithmetic`]: the 24 game and its relatives.
//! - [`holdem`], [`omaha`] and [`short_deck`]: the poker games.
//! - [`poker`]: what the poker games share.
//! - [`tournament`]: what chips are worth, and when to push or fold.
//! - `history`, with the feature of that name: the files of hand histories.
//! - [`cards`]: playing cards, and reading them from text.
//! - `chat`, with the feature `json`: the reply in a list of chat messages.
//! - [`sweep`]: watching and cancelling long work.
//! - [`table`]: results as typed columns and rows.
//! - `worksheet`, with the feature of that name: puzzles laid out as PDF or HTML.
//!
//! Parallel work runs on the current [rayon] pool, and no result depends on its size.

pub mod arithmetic;
pub mod cards;
#[cfg(feature = "json")]
pub mod chat;
#[cfg(feature = "history")]
#[doc(hidden)]
pub mod decode;
#[cfg(feature = "history")]
pub mod history;
pub mod holdem;
#[cfg(feature = "json")]
#[doc(hidden)]
pub mod literal;
pub mod omaha;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod page;
pub mod poker;
pub mod request;
pub mod short_deck;
pub mod sweep;
pub mod table;
pub mod tournament;
#[cfg(feature = "worksheet")]
pub mod worksheet;

/// Runs the Rust examples of the docs as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Docs;
