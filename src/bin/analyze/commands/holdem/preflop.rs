//! `analyze holdem preflop`: starting hands against a random hand, or against each other.

use cardsweep::poker::{MatchupRow, Preflop, PreflopRow};
use cardsweep::table::Row;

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

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let writer = context.writer(if self.matrix { MatchupRow::COLUMNS } else { PreflopRow::COLUMNS })?;
        let table = context.with_progress(Preflop::compute);
        if self.matrix {
            context.write_or_preview(writer, table.matrix_rows())
        } else {
            writer.finish_with(table.rows())
        }
    }
}
