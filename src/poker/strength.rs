//! How good a hand is.

use std::cmp::Ordering;

use super::category::Category;
use super::layout::{CATEGORY_SHIFT, STRENGTHS};
use super::tables::{CODES, FIVE_RANKS};
use crate::cards::Rank;

/// How good the best five cards of a hand are. The stronger hand compares greater, and
/// hands that split a pot are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strength {
    /// 1 for the best.
    number: u16,
}

impl Strength {
    /// `number` comes from the tables, so it lies between 1 and 7462.
    #[inline]
    pub(super) const fn from_table(number: u16) -> Self {
        Self { number }
    }

    /// Every strength, best first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=STRENGTHS as u16).map(Self::from_table)
    }

    /// The number that treys and phevaluator use: 1 for a royal flush, down to 7462.
    /// It runs the opposite way to the order of strengths.
    #[inline]
    pub const fn rank(self) -> u16 {
        self.number
    }

    /// The kind of hand.
    #[inline]
    pub fn category(self) -> Category {
        Category::ALL[Category::ALL.len() - usize::from(self.code() >> CATEGORY_SHIFT)]
    }

    /// The ranks of the five cards, in the order that settles ties: `K K K 4 4`, `5 4 3 2 A`.
    pub fn ranks(self) -> [Rank; 5] {
        FIVE_RANKS[usize::from(self.number) - 1].map(|rank| Rank::ALL[usize::from(rank)])
    }

    /// How the row tables hold it.
    #[inline]
    pub(super) fn code(self) -> u16 {
        CODES[usize::from(self.number)]
    }
}

impl Ord for Strength {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.number.cmp(&self.number)
    }
}

impl PartialOrd for Strength {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
