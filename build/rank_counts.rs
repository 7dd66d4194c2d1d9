//! Some cards, suits aside.

use crate::cards::Rank;
use crate::ranking::Ranking;

/// How many cards there are of each rank, four bits to a rank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RankCounts(u64);

impl RankCounts {
    /// Every way to hold `size` cards of a deck.
    pub fn all(size: usize, ranking: Ranking) -> Vec<Self> {
        let mut all = vec![Self(0)];
        for &rank in &Rank::ALL[ranking.lowest_rank() as usize..] {
            let mut with_rank = Vec::new();
            for so_far in all {
                for copies in 0..=4.min(size - so_far.len()) {
                    with_rank.push(Self(so_far.0 + copies as u64 * Self::one(rank).0));
                }
            }
            all = with_rank;
        }
        all.retain(|counts| counts.len() == size);
        all
    }

    pub fn one(rank: Rank) -> Self {
        Self(1 << (4 * rank as u32))
    }

    /// One card of each rank whose bit is set.
    pub fn of_mask(mask: u16) -> Self {
        let ranks = Rank::ALL.into_iter().filter(|&rank| mask & 1 << rank as u32 != 0);
        ranks.map(Self::one).fold(Self(0), Self::plus)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    pub fn without(self, rank: Rank) -> Self {
        Self(self.0 - Self::one(rank).0)
    }

    pub fn len(self) -> usize {
        Rank::ALL.into_iter().map(|rank| self.copies(rank)).sum()
    }

    pub fn all_differ(self) -> bool {
        Rank::ALL.into_iter().all(|rank| self.copies(rank) <= 1)
    }

    /// The rank of each card, lowest first.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().flat_map(move |rank| std::iter::repeat_n(rank, self.copies(rank)))
    }

    fn copies(self, rank: Rank) -> usize {
        (self.0 >> (4 * rank as u32)) as usize % 16
    }
}
