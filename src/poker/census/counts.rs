//! Hands counted by category.

use crate::poker::category::Category;
use crate::poker::kernel::Tally;

/// How many hands fell into each category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CategoryCounts(pub(super) Tally);

impl CategoryCounts {
    /// The hands of one category.
    pub fn hands(&self, category: Category) -> u64 {
        self.0[category as usize]
    }

    /// The hands of all categories.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }
}
