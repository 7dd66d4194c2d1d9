//! `analyze holdem strength`: every holding against a random hand, for bots.

use cardsweep::cards::CardSet;
use cardsweep::holdem::strength::{Street, StrengthRow, StrengthTable};
use cardsweep::sweep::Progress;

use crate::arguments::positive;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, Writer, grouped};

const PREVIEW_ROWS: usize = 20;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem strength --board Ks7h2d
  analyze holdem strength --street flop --bins 10 --out flop.csv")]
pub struct Arguments {
    /// A row for each class of holding and board: 1.3 million on the flop, 14 on the turn, 123 on the river
    #[arg(long, ignore_case = true, required_unless_present = "board", conflicts_with = "board")]
    street: Option<StreetName>,
    /// A row for each holding on these 3 to 5 cards
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Add a histogram of the equity on the river, with up to 1,000 bins
    #[arg(long, value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    bins: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StreetName {
    Flop,
    Turn,
    River,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let street = self.street.map(|name| match name {
            StreetName::Flop => Street::Flop,
            StreetName::Turn => Street::Turn,
            StreetName::River => Street::River,
        });
        let table = match street {
            Some(street) => StrengthTable::of_street(street),
            None => StrengthTable::of_board(self.board.unwrap_or_default()).map_err(Failure::argument)?,
        };
        let table = table.with_bins(self.bins.unwrap_or(0)).map_err(Failure::argument)?;
        let mut writer = context.writer(&table.columns())?;
        if context.is_interactive() {
            return preview(&table, street, writer, context);
        }
        let layout = writer.layout();
        let encode = |rows: Vec<StrengthRow>| Batch::of(&layout, rows);
        context.with_progress(|progress| table.stream(progress, encode, |batch| writer.append(batch)))?;
        writer.finish()
    }
}

/// Shows a reader the start of a street's table, or the best holdings on a board.
fn preview(table: &StrengthTable, street: Option<Street>, writer: Writer, context: &Context) -> Outcome {
    let progress = Progress::new();
    let mut rows = Vec::new();
    let keep_first_board = |on_board: Vec<StrengthRow>| -> Outcome {
        if rows.is_empty() {
            rows = on_board;
            progress.cancel();
        }
        Ok(())
    };
    // It ends early by being cancelled, which is no error here.
    let _ = table.stream(&progress, |rows| rows, keep_first_board);
    let (which, total) = match street {
        Some(street) => ("first", street.rows()),
        None => {
            rows.sort_by(|a, b| b.equity.total_cmp(&a.equity));
            ("best", rows.len())
        }
    };
    writer.finish_with(rows.iter().take(PREVIEW_ROWS))?;
    context.tell_reader(|| {
        format!("These are the {which} {PREVIEW_ROWS} of {} rows.\nFor all of them, add --out FILE.csv or --format table.", grouped(total))
    })
}
