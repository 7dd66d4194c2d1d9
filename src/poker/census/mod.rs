//! Sweeping every hand and counting what they are.

mod counters;
mod counts;
mod rows;
mod sweep;
mod walk;

pub use counts::CategoryCounts;
pub use rows::{CategoryRow, RankRow, StartingHandRow};
pub use sweep::{Census, CensusError};
