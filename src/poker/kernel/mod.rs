//! Counting the categories in rows of hands, and ranking many hands, with the best instructions at hand.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2_ranks;
mod choice;
mod portable;
mod rows;

pub use choice::Kernel;
pub(super) use rows::{Rows, Tally};
