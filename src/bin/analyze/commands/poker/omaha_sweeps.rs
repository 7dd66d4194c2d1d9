//! `analyze omaha` and `analyze omaha preflop`: the sweeps over every deal of four cards.

use cardsweep::cards::CardSet;
use cardsweep::omaha::{self, Census, PreflopRow};
use cardsweep::poker::CategoryRow;
use cardsweep::table::{Column, Row};

use super::remarks::clause;
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::{Failure, Outcome};
use crate::output::{Destination, grouped};

/// A reader is shown so many of the best starting hands, and of the worst.
const SHOWN_AT_EACH_END: usize = 10;

#[derive(clap::Args)]
pub struct CensusOptions {
    /// Up to 4 cards that are in every hand, as one argument
    #[arg(long, value_name = "HAND")]
    given: Option<CardSet>,
    /// Up to 5 cards that are on every board
    #[arg(long, short, value_name = "CARDS")]
    board: Option<CardSet>,
    /// Cards that are in no deal
    #[arg(long, value_name = "CARDS")]
    dead: Option<CardSet>,
}

impl CensusOptions {
    pub fn run(self, context: &Context) -> Outcome {
        let [given, board, dead] = [self.given, self.board, self.dead].map(Option::unwrap_or_default);
        let census = Census::new(given, board, dead).map_err(Failure::argument)?;
        let mut columns = CategoryRow::COLUMNS.to_vec();
        if context.is_interactive() && (given | board).len() < 3 {
            // Counts this long leave a terminal no room for bars.
            columns =
                columns.iter().map(|column| Column::named(column.name().to_owned(), column.kind())).collect();
        }
        let writer = context.writer(&columns)?;
        let counts = context.with_progress(|progress| census.by_category(progress))?;
        writer.finish_with(CategoryRow::all(&counts))?;
        let known = clause("with", given) + &clause("on", board) + &clause("without", dead);
        context.tell_reader(|| format!("{} deals of four cards and a board{known}", grouped(counts.total())))
    }
}

pub fn preflop(context: &Context) -> Outcome {
    let writer = context.writer(PreflopRow::COLUMNS)?;
    let mut rows = context.with_progress(omaha::preflop)?;
    if !context.is_interactive() {
        return writer.finish_with(&rows[..]);
    }
    Destination::print(&format!(
        "The best of {} starting hands, against a random hand\n\n",
        grouped(rows.len())
    ))?;
    writer.finish_with(&rows[..SHOWN_AT_EACH_END])?;
    rows.reverse();
    Destination::print("\nThe worst\n\n")?;
    context.writer(PreflopRow::COLUMNS)?.finish_with(&rows[..SHOWN_AT_EACH_END])?;
    Destination::print(HOW_TO_GET_ROWS)
}
