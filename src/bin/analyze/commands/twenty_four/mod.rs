//! `analyze 24` and the commands under it.

mod deal;
pub mod game;
mod solve;
pub mod sweep;

use self::game::Game;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 --out data/24.csv
  analyze 24 solve 3 3 8 8")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List a hand's solutions with their steps
    Solve(solve::Arguments),
    /// Draw a hand from a shuffled deck and solve it
    Deal(deal::Arguments),
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match self.command {
            None => sweep::run(&Game::classic(), context),
            Some(Command::Solve(arguments)) => arguments.run(context),
            Some(Command::Deal(arguments)) => arguments.run(context),
        }
    }
}
