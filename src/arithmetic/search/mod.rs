//! Finding and counting the ways to make a target. Start reading at `graph`, and then `backward`.
//!
//! Nothing here knows how hard a solution is.

pub(super) mod backward;
pub(super) mod canonical;
pub(super) mod distinct;
mod filter;
pub(super) mod forest;
pub(super) mod four_cards;
pub(super) mod graph;
mod last_step;
pub(super) mod neutral;
pub(super) mod node;
pub(super) mod operation;
pub(super) mod spelling_counts;
pub(super) mod splits;
pub(super) mod tree;
pub(super) mod used_steps;
pub(super) mod value_tables;
