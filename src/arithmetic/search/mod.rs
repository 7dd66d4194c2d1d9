//! Finding and counting the ways to make a target. Start reading at `graph`, and then `backward`.
//!
//! Nothing here knows how hard a solution is.

pub(super) mod backward;
pub(super) mod distinct;
pub(super) mod forest;
pub(super) mod four_cards;
pub(super) mod graph;
pub(super) mod operation;
pub(super) mod splits;
pub(super) mod tree;
pub(super) mod value_tables;
