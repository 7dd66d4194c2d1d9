//! `preflop`: starting hands against a random hand, or against each other.

use cardsweep::poker::{MatchupRow, Preflop, PreflopRow};
use cardsweep::short_deck;
use cardsweep::table::Row;

use super::game::TwoCardGame;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// Every starting hand against every other, counted over every pair of holdings
    #[arg(long)]
    matrix: bool,
}

impl Arguments {
    pub fn run(self, game: TwoCardGame, context: &Context) -> Outcome {
        let writer = context.writer(if self.matrix { MatchupRow::COLUMNS } else { PreflopRow::COLUMNS })?;
        let table = context.with_progress(|progress| match game {
            TwoCardGame::Holdem => Preflop::try_compute(progress),
            TwoCardGame::ShortDeck(order) => short_deck::preflop(order, progress),
        })?;
        if self.matrix {
            context.write_or_preview(writer, table.matrix_rows())
        } else {
            writer.finish_with(table.rows())
        }
    }
}
