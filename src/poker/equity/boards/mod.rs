//! Exact equity for hands of two cards, board by board.
//!
//! On one board, the live holdings are sorted by strength. Going up through them, running totals
//! are kept of the weight so far, in all and for each card. A holding beats the total, less the
//! totals of its own two cards. So a board costs about as much as a list of its holdings, however
//! many pairs or triples of them there are, and every holding gets a result of its own.

mod by_flop;
mod heads_up;
mod line_up;
mod sum;
mod tally;
mod three_way;

pub(in crate::poker) use by_flop::by_flop;
pub(crate) use heads_up::against_random;
pub(crate) use line_up::LineUp;
pub(in crate::poker) use sum::by_holding;
pub(super) use sum::{enumerate, seconds};
