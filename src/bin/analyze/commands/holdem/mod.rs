//! `analyze holdem` and the commands under it.

mod breakdown;
mod census;
mod equity;
mod hits;
mod outs;
mod preflop;
mod range;
mod rank;
mod remarks;
mod showdown;
mod strength;

use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze holdem
  analyze holdem --cards 5 --by rank
  analyze holdem --given 'AsKs Qs7s2d'    # what this hand makes by the river")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    census: census::Arguments,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    /// Rank and describe a hand of 5 to 7 cards
    Rank(rank::Arguments),
    /// Say who wins a deal, with what, and why
    Showdown(showdown::Arguments),
    /// Work out each player's share of the pot, for hands or ranges
    Equity(equity::Arguments),
    /// Show which holdings a range names, or narrow it on a board
    Range(range::Arguments),
    /// Count the made hands and draws of a range, on a board or on every flop
    Hits(hits::Arguments),
    /// Every starting hand's exact equity, heads-up before the flop
    Preflop(preflop::Arguments),
    /// Show what each card that can come next does for a hand
    Outs(outs::Arguments),
    /// Tables for bots: every holding on every board, against a random hand
    Strength(strength::Arguments),
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match self.command {
            None => self.census.run(context),
            Some(Command::Rank(arguments)) => arguments.run(context),
            Some(Command::Equity(arguments)) => arguments.run(context),
            Some(Command::Range(arguments)) => arguments.run(context),
            Some(Command::Hits(arguments)) => arguments.run(context),
            Some(Command::Preflop(arguments)) => arguments.run(context),
            Some(Command::Outs(arguments)) => arguments.run(context),
            Some(Command::Strength(arguments)) => arguments.run(context),
            Some(Command::Showdown(arguments)) => arguments.run(context),
        }
    }
}
