//! How good a hand is: for high, and for the low half of a pot.

use std::cmp::Ordering;
use std::fmt;

use super::layout::CATEGORY_SHIFT;
use super::ranking::{Category, Ranking};
use crate::cards::Rank;

/// How good the best five cards of a hand are. The stronger hand compares greater, and
/// hands that split a pot are equal. Only strengths of one game compare in a way that means anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strength {
    /// 1 for the best.
    number: u16,
    ranking: Ranking,
}

impl Strength {
    /// `number` comes from the tables of `ranking`.
    #[inline]
    pub(crate) const fn from_table(number: u16, ranking: Ranking) -> Self {
        Self { number, ranking }
    }

    /// Every strength of hold'em and Omaha, best first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::all_in(Ranking::Standard)
    }

    pub(crate) fn all_in(ranking: Ranking) -> impl Iterator<Item = Self> {
        (1..=ranking.tables().five_ranks().len() as u16).map(move |number| Self { number, ranking })
    }

    /// The number that treys and phevaluator use: 1 for a royal flush, down to 7462 or, in
    /// short deck, to 1,404.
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
    #[inline]
    pub fn ranks(self) -> [Rank; 5] {
        self.ranking.tables().five_ranks()[usize::from(self.number) - 1]
            .map(|rank| Rank::ALL[usize::from(rank)])
    }

    /// How the row tables hold it.
    #[inline]
    pub(super) fn code(self) -> u16 {
        self.ranking.tables().code(self.number)
    }
}

impl Ord for Strength {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (other.number, other.ranking).cmp(&(self.number, self.ranking))
    }
}

impl PartialOrd for Strength {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Five different ranks of eight or under, with the ace low. The better low, which is the lower,
/// compares greater. It prints from its highest card down: `7643A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Low {
    /// A bit for each rank, from the ace up to the eight. So the better low is the smaller number.
    pub(crate) ranks: u8,
}

impl Low {
    /// From the ranks of some cards, a bit for each with the two lowest, to those that count for low.
    #[inline]
    pub(crate) const fn ranks_among(ranks: u16) -> u8 {
        let has_ace = ranks >> 12 & 1;
        (ranks << 1 | has_ace) as u8
    }
}

impl Ord for Low {
    fn cmp(&self, other: &Self) -> Ordering {
        other.ranks.cmp(&self.ranks)
    }
}

impl PartialOrd for Low {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Low {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (bit, letter) in b"A2345678".iter().enumerate().rev() {
            if self.ranks & 1 << bit != 0 {
                fmt::Write::write_char(f, char::from(*letter))?;
            }
        }
        Ok(())
    }
}
