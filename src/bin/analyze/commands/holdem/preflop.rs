//! `analyze holdem preflop`: starting hands against a random hand, or against each other.

use cardsweep::holdem::{Preflop, Record, StartingHand};

use crate::context::Context;
use crate::failure::Outcome;
use crate::output::{Batch, Cell, Row};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  analyze holdem preflop\n  analyze holdem preflop --matrix --out matrix.csv"
)]
pub struct Arguments {
    /// All 169 by 169 match-ups, counted over every pair of holdings
    #[arg(long)]
    matrix: bool,
}

fn write_record(record: Record, cells: &mut Batch) {
    cells.cell(Cell::Share(record.equity()));
    cells.cells([record.wins, record.ties, record.losses].map(|count| Cell::Count(count.into())));
}

pub struct HandRow(StartingHand, Record);

impl HandRow {
    pub fn all(table: &Preflop) -> impl Iterator<Item = Self> {
        StartingHand::all().map(|hand| Self(hand, table.against_random(hand)))
    }
}

impl Row for HandRow {
    const COLUMNS: &[&str] = &["hand", "combos", "equity", "wins", "ties", "losses"];

    fn write(&self, cells: &mut Batch) {
        cells.cells([Cell::Text(&self.0), Cell::Count(self.0.holdings().count() as u128)]);
        write_record(self.1, cells);
    }
}

struct MatchupRow(StartingHand, StartingHand, Record);

impl Row for MatchupRow {
    const COLUMNS: &[&str] = &["hand", "against", "equity", "wins", "ties", "losses"];

    fn write(&self, cells: &mut Batch) {
        cells.cells([Cell::Text(&self.0), Cell::Text(&self.1)]);
        write_record(self.2, cells);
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
