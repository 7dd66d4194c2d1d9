//! Finding and counting the ways to make a target. Start reading at `backward`.
//!
//! Nothing here knows how hard a solution is: a caller that cares brings a `Scorer`.

pub(super) mod backward;
mod canonical;
pub(super) mod distinct;
mod filter;
mod forest;
pub(super) mod four_cards;
mod last_step;
mod memo;
pub(super) mod node;
mod operation;
pub(super) mod scorer;
mod spelling_counts;
pub(super) mod splits;
pub(super) mod tree;
pub(super) mod used_steps;
pub(super) mod value_tables;
