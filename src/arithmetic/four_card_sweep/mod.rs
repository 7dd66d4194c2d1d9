//! Grading every hand of four cards, without a search for each. Start reading at `listing`.
//!
//! It gives what [`Solver::summarize`](super::Solver::summarize) gives, in under half the time.

mod listing;
mod members;
mod steps;
mod subtree;
mod summaries;
mod tally;

pub(super) use summaries::FourCardSweep;
