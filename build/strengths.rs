//! The strength of every hand of five to seven cards, from the reference rules.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::cards::{Card, Rank, Suit};
use crate::layout::CATEGORY_SHIFT;
use crate::ranking::{Class, Ranking, classify};

/// The number of each hand's strength, 1 for the best.
type Numbers = HashMap<RankCounts, u16>;

pub struct Strengths {
    /// Best first: the class at index `n` has the number `n + 1`.
    pub classes: Vec<Class>,
    /// The code of each strength, by its number.
    pub codes: Vec<u16>,
    /// Hands that hold no flush.
    pub unsuited: Numbers,
    /// Hands of one suit.
    suited: Numbers,
}

impl Strengths {
    pub fn new(ranking: Ranking) -> Self {
        let mut hands = Vec::new();
        for counts in RankCounts::all(5, ranking) {
            hands.push((classify(with_suits(counts, &Suit::ALL), ranking), counts));
            if counts.all_differ() {
                hands.push((classify(with_suits(counts, &[Suit::Spades]), ranking), counts));
            }
        }
        hands.sort_by_key(|&(class, _)| Reverse(class));

        let (mut unsuited, mut suited) = (Numbers::new(), Numbers::new());
        for (number, &(class, counts)) in (1..).zip(&hands) {
            let strengths = if class.category.is_flush() { &mut suited } else { &mut unsuited };
            strengths.insert(counts, number);
        }
        for counts in (6..=7).flat_map(|size| RankCounts::all(size, ranking)) {
            add_best_without_one_card(&mut unsuited, counts);
            if counts.all_differ() {
                add_best_without_one_card(&mut suited, counts);
            }
        }
        let classes = Vec::from_iter(hands.into_iter().map(|(class, _)| class));
        Self { codes: codes(&classes), classes, unsuited, suited }
    }

    /// The strength of cards that hold no flush, or 0 if they are no hand.
    pub fn without_flush(&self, counts: RankCounts) -> u16 {
        self.unsuited.get(&counts).copied().unwrap_or(0)
    }

    /// The strength of cards of one suit, or 0 if they are no hand.
    pub fn flush(&self, mask: u16) -> u16 {
        self.suited.get(&RankCounts::of_mask(mask)).copied().unwrap_or(0)
    }
}

/// Five cards of these ranks, which take `suits` in turn.
fn with_suits(counts: RankCounts, suits: &[Suit]) -> [Card; 5] {
    let ranks = Vec::from_iter(counts.ranks());
    std::array::from_fn(|index| Card::new(ranks[index], suits[index % suits.len()]))
}

fn add_best_without_one_card(strengths: &mut Numbers, counts: RankCounts) {
    if let Some(best) = counts.ranks().map(|rank| strengths[&counts.without(rank)]).min() {
        strengths.insert(counts, best);
    }
}

fn codes(classes: &[Class]) -> Vec<u16> {
    let mut codes = vec![0];
    for alike in classes.chunk_by(|a, b| a.category == b.category) {
        let first = (alike[0].category as u16 + 1) << CATEGORY_SHIFT;
        codes.extend(first..first + alike.len() as u16);
    }
    codes
}

/// Some cards, suits aside: how many there are of each rank, four bits to a rank.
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
