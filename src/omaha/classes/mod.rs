//! Boards and hands of four cards, gathered into classes that behave alike.
//!
//! If flushes did not exist, only ranks would matter: 6,175 classes of board, and 1,820 of hand. At most one
//! suit has three cards on a board. Telling its cards from the others gives 36,608 classes of board for each
//! suit, and 19,266 of hand.

mod boards;
mod draws;
mod hand_counts;
mod hands;

pub(super) use boards::{BoardSupply, RankBoard};
pub(super) use draws::{Draw, RankSupply, Ways};
pub(super) use hand_counts::{Grader, count_hands};
pub(super) use hands::HandClasses;
