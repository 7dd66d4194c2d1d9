//! A sweep's counts as tables.

use super::counts::CategoryCounts;
use crate::poker::category::Category;
use crate::poker::holding::StartingHand;
use crate::poker::strength::Strength;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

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

impl Row for CategoryRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("category", ColumnType::Text),
        Column::new("hands", ColumnType::Count),
        Column::new("probability", ColumnType::Share).charted(),
        Column::new("cumulative", ColumnType::Share),
        Column::new("odds_against", ColumnType::Real),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Text(self.category.name()),
            Cell::Integer(self.hands.into()),
            Cell::ratio(self.hands, self.total),
            Cell::ratio(self.this_or_better, self.total),
            Cell::ratio(self.total - self.hands, self.hands),
        ]);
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

impl Row for RankRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("rank", ColumnType::Label),
        Column::new("category", ColumnType::Text),
        Column::new("ranks", ColumnType::Text),
        Column::new("hands", ColumnType::Count),
        Column::new("probability", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let [a, b, c, d, e] = self.strength.ranks();
        sink.push_all([
            Cell::Integer(self.strength.rank().into()),
            Cell::Text(self.strength.category().name()),
            Cell::Formatted(&format_args!("{a} {b} {c} {d} {e}")),
            Cell::Integer(self.hands.into()),
            Cell::ratio(self.hands, self.total),
        ]);
    }
}

/// How often one starting hand makes one category.
#[derive(Clone, Copy, Debug)]
pub struct StartingHandRow {
    hand: StartingHand,
    counts: CategoryRow,
}

impl StartingHandRow {
    /// The rows of [`Census::by_starting_hand`](crate::poker::Census::by_starting_hand).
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

impl Row for StartingHandRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("category", ColumnType::Text),
        Column::new("hands", ColumnType::Count),
        Column::new("probability", ColumnType::Share).charted(),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Formatted(&self.hand),
            Cell::Text(self.counts.category.name()),
            Cell::Integer(self.counts.hands.into()),
            Cell::ratio(self.counts.hands, self.counts.total),
        ]);
    }
}
