//! What long work has in common: watching it, cancelling it, and running it on many threads.

mod lazy;
mod multisets;
mod progress;
mod random;
#[doc(hidden)]
pub mod threads;

pub(crate) use lazy::{Lazy, TableCell};
pub(crate) use multisets::{CHOOSE, Multisets, binomial, multiset_at, multiset_count, multiset_index};
pub use progress::{Cancelled, Progress};
pub(crate) use random::{Random, Words, take_below};
#[doc(hidden)]
pub use threads::{JOBS_AHEAD, in_order};
