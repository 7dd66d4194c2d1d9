//! Parallel work with ordered results, and its progress.

mod multisets;
mod ordered;
mod progress;
mod random;

pub(crate) use multisets::{Multisets, binomial, multiset_count, multiset_index};
pub use ordered::in_order;
pub use progress::Progress;
pub(crate) use random::Draws;
