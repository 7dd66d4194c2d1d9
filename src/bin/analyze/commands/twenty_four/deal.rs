//! `analyze 24 deal`: a hand from a shuffled deck.

use cardsweep::arithmetic::puzzles::{Dealer, Listing};

use super::game_options::GameOptions;
use super::hand_options::HandOptions;
use super::solve::write_solutions;
use crate::arguments::{seed, seed_or_new};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  analyze 24 deal --seed 7\n  analyze 24 deal --level hard --whole")]
pub struct Arguments {
    /// The same seed deals the same hand [default: a new one, which is named]
    #[arg(long, value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// List every expression, not just the distinct solutions
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    hands: HandOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        let choice = self.hands.choice(game.target())?;
        let dealer = Dealer::new(&game, &choice).map_err(Failure::argument)?;
        let seed = seed_or_new(self.seed);
        let hand =
            context.with_progress(|progress| dealer.deal(seed, progress)).map_err(Failure::argument)?;
        let listing = if self.all { Listing::Expressions } else { Listing::Distinct };
        write_solutions(&game, &hand, listing, context)
    }
}
