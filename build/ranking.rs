//! The rank, 1 to 7462, of every hand of five to seven cards, from the reference rules.

use std::collections::{BTreeMap, HashMap};

use crate::cards::{Card, Rank, Suit};
use crate::layout::{CATEGORY_SHIFT, CLASSES};
use crate::reference::{Class, classify};

/// How many cards there are of each rank, four bits to a rank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RankCounts(u64);

impl RankCounts {
    /// Every way to hold `size` cards, suits aside.
    pub fn all(size: usize) -> Vec<Self> {
        let mut all = vec![Self(0)];
        for rank in Rank::ALL {
            let with_copies = |so_far: Self| {
                (0..=4.min(size - so_far.len()))
                    .map(move |copies| Self(so_far.0 + copies as u64 * Self::one(rank)))
            };
            all = all.into_iter().flat_map(with_copies).collect();
        }
        all.retain(|counts| counts.len() == size);
        all
    }

    pub fn of_mask(mask: u16) -> Self {
        Self(Rank::ALL.into_iter().filter(|&rank| mask >> rank as u32 & 1 == 1).map(Self::one).sum())
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    pub fn len(self) -> usize {
        self.ranks().count()
    }

    /// The rank of each card, lowest first.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        let copies = move |rank: Rank| (self.0 / Self::one(rank) % 16) as usize;
        Rank::ALL.into_iter().flat_map(move |rank| std::iter::repeat_n(rank, copies(rank)))
    }

    fn one(rank: Rank) -> u64 {
        1 << (4 * rank as u32)
    }

    /// Five cards of these ranks; the `n`th has the suit `suit(n)`.
    fn classify(self, suit: impl Fn(usize) -> Suit) -> Class {
        let ranks: Vec<Rank> = self.ranks().collect();
        classify(std::array::from_fn(|index| Card::new(ranks[index], suit(index))))
    }
}

pub struct Ranking {
    /// Best first: the class at index `n` has rank `n + 1`.
    pub classes: Vec<Class>,
    /// Hands without a flush.
    pub unsuited: HashMap<RankCounts, u16>,
    suited: HashMap<RankCounts, u16>,
}

impl Ranking {
    pub fn new() -> Self {
        let mut hands: BTreeMap<Class, (RankCounts, bool)> = BTreeMap::new();
        for counts in RankCounts::all(5) {
            hands.insert(counts.classify(|index| Suit::ALL[index % 4]), (counts, false));
            if all_differ(counts) {
                hands.insert(counts.classify(|_| Suit::Spades), (counts, true));
            }
        }
        assert_eq!(hands.len(), CLASSES);

        let (mut unsuited, mut suited) = (HashMap::new(), HashMap::new());
        for (rank, &(counts, flush)) in (1..).zip(hands.values().rev()) {
            if flush { &mut suited } else { &mut unsuited }.insert(counts, rank);
        }
        for counts in (6..=7).flat_map(RankCounts::all) {
            add_best_without_one_card(&mut unsuited, counts);
            if all_differ(counts) {
                add_best_without_one_card(&mut suited, counts);
            }
        }
        Self { classes: hands.into_keys().rev().collect(), unsuited, suited }
    }

    /// The rank of cards that hold no flush, or 0 if they are no hand.
    pub fn unsuited(&self, counts: RankCounts) -> u16 {
        self.unsuited.get(&counts).copied().unwrap_or(0)
    }

    /// The rank of cards of one suit, or 0 if they are no hand.
    pub fn flush(&self, mask: u16) -> u16 {
        self.suited.get(&RankCounts::of_mask(mask)).copied().unwrap_or(0)
    }

    pub fn lane(&self, rank: u16) -> u16 {
        let Some(index) = usize::from(rank).checked_sub(1) else { return 0 };
        let category = self.classes[index].0;
        let better = self.classes.partition_point(|class| class.0 > category);
        (category as u16 + 1) << CATEGORY_SHIFT | (index - better) as u16
    }
}

fn all_differ(counts: RankCounts) -> bool {
    counts.ranks().is_sorted_by(|lower, higher| lower < higher)
}

fn add_best_without_one_card(ranks: &mut HashMap<RankCounts, u16>, counts: RankCounts) {
    let best = counts.ranks().map(|rank| ranks[&RankCounts(counts.0 - RankCounts::one(rank))]).min();
    ranks.extend(best.map(|best| (counts, best)));
}
