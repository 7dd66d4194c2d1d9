//! All 16,432 starting hands against a random hand, exactly.
//!
//! A hand's result is its result if flushes did not exist, plus one correction for each suit over the boards
//! that have three or more of it. The first depends only on the hand's ranks, and a correction only on which
//! of them are in the suit. So each class of board is settled once, for every class of hand.

mod one_board;
mod stored;
mod subsets;
mod table;

pub use stored::stored_preflop;
pub use table::{PreflopRow, preflop};
