//! How good a hand is.

use std::cmp::Ordering;

use super::Category;
use super::layout::{CATEGORY_SHIFT, CLASSES};
use super::tables::{CLASS_RANKS, LANE_OF_RANK};
use crate::cards::Rank;

/// How good the best five cards of a hand are. The stronger hand compares greater, and
/// hands that split a pot are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strength {
    rank: u16,
}

impl Strength {
    /// `rank` comes from the tables, so it lies between 1 and 7462.
    #[inline]
    pub(super) const fn from_table(rank: u16) -> Self {
        Self { rank }
    }

    /// Every strength, best first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=CLASSES as u16).map(Self::from_table)
    }

    /// The number that treys and phevaluator use: 1 for a royal flush, down to 7462.
    /// It runs the opposite way to the order of strengths.
    #[inline]
    pub const fn rank(self) -> u16 {
        self.rank
    }

    /// The kind of hand.
    #[inline]
    pub fn category(self) -> Category {
        Category::ALL[Category::ALL.len() - usize::from(self.lane() >> CATEGORY_SHIFT)]
    }

    /// The ranks of the five cards, in the order that settles ties: `K K K 4 4`, `5 4 3 2 A`.
    pub fn ranks(self) -> [Rank; 5] {
        CLASS_RANKS[usize::from(self.rank) - 1].map(|rank| Rank::ALL[usize::from(rank)])
    }

    #[inline]
    pub(super) fn lane(self) -> u16 {
        LANE_OF_RANK[usize::from(self.rank)]
    }
}

impl Ord for Strength {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl PartialOrd for Strength {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
