//! Exact equity for hands of two cards, by classes of board.
//!
//! If flushes did not exist, only a board's ranks would matter: 6,175 classes before the flop.
//! A flush needs three of a suit on the board, which at most one suit can have. So a result
//! is the result without flushes, plus for each suit a *correction* over the boards that have
//! three or more of it.
//!
//! Once each player's two ranks are chosen, the result without flushes is the same for every
//! choice of suits, and a suit's correction depends only on which of the cards are in that suit.
//! So the deals are only counted, by that *pattern*, and each pattern is settled once.

mod choices;
mod enumerator;
mod estimate;
mod flush_classes;
mod group;
mod rank_classes;
mod runouts;
mod sum;
mod tally;

pub(in crate::poker) use enumerator::{Enumerator, Sums};
pub(super) use estimate::seconds;
pub(in crate::poker) use group::Group;
pub(in crate::poker) use runouts::Runouts;
pub(in crate::poker) use sum::by_holding;
pub(super) use sum::enumerate;
