//! `analyze 24 deal`: a hand from a shuffled deck.

use super::game::Game;
use super::solve::write_solutions;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  analyze 24 deal --seed 7")]
pub struct Arguments {
    /// The same seed deals the same hand [default: a new one, which is named]
    #[arg(long)]
    seed: Option<u64>,
    /// List every expression, not just the distinct solutions
    #[arg(long)]
    all: bool,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = Game::classic();
        let hand = game.deck.deal(game.size, context.seed(self.seed)).next();
        write_solutions(
            &game,
            &hand.ok_or(Failure::argument("the deck has too few cards"))?,
            self.all,
            context,
        )
    }
}
