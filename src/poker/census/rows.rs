//! A sweep's counts as tables.

use super::counts::CategoryCounts;
use crate::columns;
use crate::poker::category::Category;
use crate::poker::holding::StartingHand;
use crate::poker::strength::Strength;
use crate::table::Cell;

/// How often one category occurs.
#[derive(Clone, Copy, Debug)]
pub struct CategoryRow {
    category: Category,
    hands: u64,
    this_or_better: u64,
    total: u64,
}

impl CategoryRow {
    /// One for each category, best first.
    pub fn all(counts: &CategoryCounts) -> Vec<Self> {
        let mut rows = Vec::new();
        let mut this_or_better = 0;
        for category in counts.categories() {
            let hands = counts.hands(category);
            this_or_better += hands;
            rows.push(Self { category, hands, this_or_better, total: counts.total() });
        }
        rows
    }
}

columns! {
    CategoryRow as row {
        "category": Text => Cell::Text(row.category.name()),
        "hands": Count => Cell::whole(row.hands),
        "probability": Share.charted() => Cell::ratio(row.hands, row.total),
        "cumulative": Share => Cell::ratio(row.this_or_better, row.total),
        "odds_against": Real => Cell::ratio(row.total - row.hands, row.hands),
    }
}

/// How often one strength occurs.
#[derive(Clone, Copy, Debug)]
pub struct RankRow {
    strength: Strength,
    hands: u64,
    total: u64,
}

impl RankRow {
    /// The rows of [`Census::by_strength`](crate::poker::Census::by_strength).
    pub fn all(counts: &[(Strength, u64)]) -> Vec<Self> {
        let total = counts.iter().map(|&(_, hands)| hands).sum();
        counts.iter().map(|&(strength, hands)| Self { strength, hands, total }).collect()
    }
}

columns! {
    RankRow as row {
        let [a, b, c, d, e] = row.strength.ranks();
        "rank": Label => Cell::whole(row.strength.rank()),
        "category": Text => Cell::Text(row.strength.category().name()),
        "ranks": Text => Cell::Formatted(&format_args!("{a} {b} {c} {d} {e}")),
        "hands": Count => Cell::whole(row.hands),
        "probability": Share => Cell::ratio(row.hands, row.total),
    }
}

/// How often one starting hand makes one category.
#[derive(Clone, Copy, Debug)]
pub struct StartingHandRow {
    hand: StartingHand,
    counts: CategoryRow,
}

impl StartingHandRow {
    /// The rows of [`Census::starting_hands`](crate::poker::Census::starting_hands).
    pub fn all(counts: &[(StartingHand, CategoryCounts)]) -> Vec<Self> {
        let mut rows = Vec::new();
        for (hand, counts) in counts {
            for counts in CategoryRow::all(counts) {
                rows.push(Self { hand: *hand, counts });
            }
        }
        rows
    }
}

columns! {
    StartingHandRow as row {
        "hand": Text => Cell::Formatted(&row.hand),
        "category": Text => Cell::Text(row.counts.category.name()),
        "hands": Count => Cell::whole(row.counts.hands),
        "probability": Share.charted() => Cell::ratio(row.counts.hands, row.counts.total),
    }
}
