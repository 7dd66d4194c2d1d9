//! One file for each command: its arguments, and a `run` that calls the library and presents the result.

mod all;
mod completions;
mod countdown;
mod fields;
mod man;
mod poker;
mod twenty_four;

use crate::context::Context;
use crate::failure::Outcome;

// Deferred, because building every command's arguments would be felt in a 10 ms sweep.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Sweep every hand of the 24 game, or solve and deal single ones
    #[command(name = "24")]
    TwentyFour(Box<twenty_four::Arguments>),
    /// Sweep every game of Countdown's numbers round, or solve one
    Countdown(countdown::Arguments),
    /// Sweep every Texas hold'em hand, settle showdowns and work out equity
    Holdem(Box<poker::holdem::Arguments>),
    /// Omaha with 4, 5 or 6 cards, high or hi-lo: sweeps, showdowns and equity
    Omaha(Box<poker::omaha::Arguments>),
    /// Hold'em with the 36 cards from six up: sweeps, showdowns and equity
    ShortDeck(Box<poker::short_deck::Arguments>),
    /// Write the tables under data/, but for `omaha preflop`, and the report and a worksheet under reports/
    All(all::Arguments),
    /// Write a script that completes commands and options in a shell
    Completions(completions::Arguments),
    /// Write the manual page
    Man(man::Arguments),
}

impl Command {
    /// `program` describes the whole command line, for the commands that document it.
    pub fn run(self, context: &Context, program: fn() -> clap::Command) -> Outcome {
        match self {
            Self::TwentyFour(arguments) => arguments.run(context),
            Self::Countdown(arguments) => arguments.run(context),
            Self::Holdem(arguments) => arguments.run(context),
            Self::Omaha(arguments) => arguments.run(context),
            Self::ShortDeck(arguments) => arguments.run(context),
            Self::All(arguments) => arguments.run(context),
            Self::Completions(arguments) => arguments.run(context, program()),
            Self::Man(arguments) => arguments.run(context, program()),
        }
    }
}
