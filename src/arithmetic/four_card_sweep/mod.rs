//! Grading every hand of four cards, without a search for each. Start reading at `solutions`.
//!
//! It gives what [`Solver::summarize`](super::Solver::summarize) gives, in under half the time.

mod solutions;
mod steps;
mod summaries;

pub(super) use summaries::FourCardSweep;
