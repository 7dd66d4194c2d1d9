//! `analyze holdem`: the sweep over every hand.

use cardsweep::cards::CardSet;
use cardsweep::holdem::{Category, CategoryCounts, Census, Kernel, StartingHand, Strength};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::deals::clause;
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::grouped;

#[derive(clap::Args)]
#[group(id = "census")]
pub struct Arguments {
    /// The size of a hand: 5, 6 or 7
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = hand_size, allow_negative_numbers = true)]
    cards: usize,
    /// What to count
    #[arg(long, default_value = "category", ignore_case = true)]
    by: Grouping,
    /// Cards that are in every hand, as one argument; with --by starting-hand, they are the board
    #[arg(long, value_name = "CARDS")]
    given: Option<CardSet>,
    /// Cards that are in no hand
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
    /// The instructions to count with; the result is the same
    #[arg(long, default_value = "auto", ignore_case = true)]
    kernel: KernelName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Grouping {
    Category,
    Rank,
    StartingHand,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KernelName {
    Auto,
    Portable,
    Avx2,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let kernel = match self.kernel {
            KernelName::Auto => Kernel::default(),
            KernelName::Portable => Kernel::portable(),
            KernelName::Avx2 => Kernel::avx2()
                .ok_or(Failure::argument("this processor has no AVX2; use --kernel portable"))?,
        };
        let (given, dead) = (self.given.unwrap_or_default(), self.dead.unwrap_or_default());
        let census = Census::new(self.cards, given, dead).map_err(Failure::argument)?.with_kernel(kernel);
        match self.by {
            Grouping::Category => {
                let writer = context.writer(CategoryRow::COLUMNS)?;
                let counts = census.by_category();
                writer.finish_with(CategoryRow::all(&counts))?;
                context.tell_reader(|| {
                    format!(
                        "{} hands of {} cards{}{}",
                        grouped(counts.total()),
                        self.cards,
                        clause("with", given),
                        clause("without", dead)
                    )
                })
            }
            Grouping::Rank => context
                .write_or_preview(context.writer(RankRow::COLUMNS)?, RankRow::all(&census.by_strength())),
            Grouping::StartingHand => {
                let writer = context.writer(StartingHandRow::COLUMNS)?;
                let counts = context.with_progress(|_| census.by_starting_hand());
                let counts = counts
                    .map_err(|error| Failure::argument(format_args!("{error} beside a starting hand")))?;
                if !(given | dead).is_empty() {
                    console::say(
                        "warning: known cards make a hand's holdings differ, so `hands` is summed over all its live holdings",
                    );
                }
                context.write_or_preview(writer, StartingHandRow::all(&counts))
            }
        }
    }
}

fn hand_size(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|size| (5..=7).contains(size)).ok_or("a hand has 5, 6 or 7 cards")
}

pub struct CategoryRow {
    category: Category,
    hands: u64,
    this_or_better: u64,
    total: u64,
}

impl CategoryRow {
    pub fn all(counts: &CategoryCounts) -> impl Iterator<Item = Self> {
        let mut this_or_better = 0;
        Category::ALL.into_iter().map(move |category| {
            this_or_better += counts.hands(category);
            Self { category, hands: counts.hands(category), this_or_better, total: counts.total() }
        })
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
            Cell::Formatted(&self.category),
            Cell::Integer(self.hands.into()),
            Cell::ratio(self.hands, self.total),
            Cell::ratio(self.this_or_better, self.total),
            Cell::ratio(self.total - self.hands, self.hands),
        ]);
    }
}

pub struct RankRow {
    strength: Strength,
    hands: u64,
    total: u64,
}

impl RankRow {
    pub fn all(counts: &[(Strength, u64)]) -> impl Iterator<Item = Self> {
        let total = counts.iter().map(|&(_, hands)| hands).sum();
        counts.iter().map(move |&(strength, hands)| Self { strength, hands, total })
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
            Cell::Formatted(&self.strength.category()),
            Cell::Formatted(&format_args!("{a} {b} {c} {d} {e}")),
            Cell::Integer(self.hands.into()),
            Cell::ratio(self.hands, self.total),
        ]);
    }
}

pub struct StartingHandRow {
    hand: StartingHand,
    category: CategoryRow,
}

impl StartingHandRow {
    pub fn all(counts: &[(StartingHand, CategoryCounts)]) -> impl Iterator<Item = Self> {
        counts.iter().flat_map(|(hand, counts)| {
            CategoryRow::all(counts).map(|category| Self { hand: *hand, category })
        })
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
        let CategoryRow { category, hands, total, .. } = self.category;
        let probability = Cell::ratio(hands, total);
        sink.push_all([
            Cell::Formatted(&self.hand),
            Cell::Formatted(&category),
            Cell::Integer(hands.into()),
            probability,
        ]);
    }
}
