//! What long work has in common: running it in order on many threads, watching it and cancelling it.

mod multisets;
mod ordered;
mod progress;
mod random;

pub(crate) use multisets::{Multisets, binomial, multiset_at, multiset_count, multiset_index};
pub use ordered::in_order;
pub use progress::{Cancelled, Progress};
pub(crate) use random::{Digits, Draws};
