//! Counting the categories in rows of hands, with the best instructions at hand.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod choice;
mod portable;
mod rows;

pub use choice::Kernel;
pub(super) use rows::{Rows, Tally};
