//! What long work has in common, and watching its progress.

mod multisets;
mod progress;
mod random;

pub(crate) use multisets::{Multisets, binomial, multiset_at, multiset_count, multiset_index};
pub use progress::Progress;
pub(crate) use random::Draws;
