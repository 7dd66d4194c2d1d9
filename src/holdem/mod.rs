//! Texas hold'em: the strength of hands, and how often each occurs.

mod category;
mod census;
mod evaluate;
mod holding;
mod kernel;
mod layout;
#[cfg(test)]
mod reference;
mod strength;
mod tables;

pub use category::Category;
pub use census::{CategoryCounts, Census, CensusError};
pub use holding::{Holding, StartingHand};
pub use kernel::Kernel;
pub use strength::Strength;
