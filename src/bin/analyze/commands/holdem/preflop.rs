//! `analyze holdem preflop`: starting hands against a random hand, or against each other.

use cardsweep::holdem::{Preflop, Record, StartingHand};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  analyze holdem preflop\n  analyze holdem preflop --matrix --out matrix.csv"
)]
pub struct Arguments {
    /// All 169 by 169 match-ups, counted over every pair of holdings
    #[arg(long)]
    matrix: bool,
}

fn write_record(record: Record, sink: &mut impl CellSink) {
    sink.push(Cell::Real(record.equity()));
    sink.push_all([record.wins, record.ties, record.losses].map(|count| Cell::Integer(count.into())));
}

pub struct HandRow(StartingHand, Record);

impl HandRow {
    pub fn all(table: &Preflop) -> impl Iterator<Item = Self> {
        StartingHand::all().map(|hand| Self(hand, table.against_random(hand)))
    }
}

impl Row for HandRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("combos", ColumnType::Count),
        Column::new("equity", ColumnType::Share),
        Column::new("wins", ColumnType::Count),
        Column::new("ties", ColumnType::Count),
        Column::new("losses", ColumnType::Count),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([Cell::Formatted(&self.0), Cell::Integer(self.0.holdings().count() as u128)]);
        write_record(self.1, sink);
    }
}

struct MatchupRow(StartingHand, StartingHand, Record);

impl Row for MatchupRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("against", ColumnType::Text),
        Column::new("equity", ColumnType::Share),
        Column::new("wins", ColumnType::Count),
        Column::new("ties", ColumnType::Count),
        Column::new("losses", ColumnType::Count),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([Cell::Formatted(&self.0), Cell::Formatted(&self.1)]);
        write_record(self.2, sink);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let writer = context.writer(if self.matrix { MatchupRow::COLUMNS } else { HandRow::COLUMNS })?;
        let table = &context.with_progress(Preflop::compute);
        if !self.matrix {
            return writer.finish_with(HandRow::all(table));
        }
        let row = |hand: StartingHand| {
            StartingHand::all().map(move |against| MatchupRow(hand, against, table.matchup(hand, against)))
        };
        context.write_or_preview(writer, StartingHand::all().flat_map(row))
    }
}
