//! `analyze 24` and the commands under it.

use super::{check, dataset, deal, fit, moves, puzzles, solve, sweep};
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 --out data/24.csv
  analyze 24 --cards 5 --target 100 --solvable-only
  analyze 24 --targets 1..100
  analyze 24 solve 3 3 8 8
  analyze 24 puzzles --count 12 --out sheet.pdf")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    sweep: sweep::Arguments,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// List a hand's solutions with their steps, or grade a file of hands
    Solve(solve::Arguments),
    /// Draw a hand from a shuffled deck and solve it
    Deal(deal::Arguments),
    /// List puzzles from easiest to hardest, or make a worksheet of them
    Puzzles(puzzles::Arguments),
    /// Draw different puzzles for training and testing a model
    Dataset(dataset::Arguments),
    /// Mark an answer, or a file of them
    Check(check::Arguments),
    /// List the next steps from a half-solved position, and which of them can still win
    Moves(moves::Arguments),
    /// Fit the difficulty model to your own players' times
    Fit(fit::Arguments),
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match self.command {
            None => self.sweep.run(context),
            Some(Command::Solve(arguments)) => arguments.run(context),
            Some(Command::Deal(arguments)) => arguments.run(context),
            Some(Command::Puzzles(arguments)) => arguments.run(context),
            Some(Command::Dataset(arguments)) => arguments.run(context),
            Some(Command::Check(arguments)) => arguments.run(context),
            Some(Command::Moves(arguments)) => arguments.run(context),
            Some(Command::Fit(arguments)) => arguments.run(context),
        }
    }
}
