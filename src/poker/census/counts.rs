//! Hands counted by category.

use std::cmp::Reverse;

use crate::poker::category::Category;
use crate::poker::kernel::Tally;
use crate::poker::ranking::Ranking;

/// How many hands fell into each category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CategoryCounts {
    /// By `Category as usize`.
    pub(crate) tally: Tally,
    pub(crate) ranking: Ranking,
}

impl Default for CategoryCounts {
    fn default() -> Self {
        Self { tally: Tally::default(), ranking: Ranking::Standard }
    }
}

impl CategoryCounts {
    /// The hands of one category.
    pub fn hands(&self, category: Category) -> u64 {
        self.tally[category as usize]
    }

    /// The hands of all categories.
    pub fn total(&self) -> u64 {
        self.tally.iter().sum()
    }

    /// The categories in the order of the game, best first.
    pub fn categories(&self) -> [Category; 10] {
        let mut categories = Category::ALL;
        categories.sort_by_key(|&category| Reverse(self.ranking.height(category)));
        categories
    }
}
