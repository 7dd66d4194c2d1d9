//! The commands. Each fills in a request of the library, brings it any files, and shows its rows.
//!
//! In a pipe or a file, that is `context.run(&request)`. Most of the code here is what a reader at a terminal is
//! shown instead.

mod all;
mod countdown;
mod dataset;
mod fields;
mod history;
mod manual;
mod marking;
mod poker;
mod puzzles;
mod tournament;
mod twenty_four;

use clap::{ArgMatches, Args, FromArgMatches};

use crate::context::Context;
use crate::failure::Outcome;
use crate::input::InputOptions;

// Deferred, because building every command's arguments would be felt in a 10 ms sweep.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Sweep every hand of the 24 game, or solve and deal single ones
    #[command(name = "24")]
    TwentyFour(Deferred<twenty_four::Arguments>),
    /// Sweep every game of Countdown's numbers round, or solve one
    Countdown(Deferred<countdown::Arguments>),
    /// Sweep every Texas hold'em hand, settle showdowns and work out equity
    Holdem(Deferred<poker::Holdem>),
    /// Omaha with 4, 5 or 6 cards, high or hi-lo: sweeps, showdowns and equity
    Omaha(Deferred<poker::Omaha>),
    /// Hold'em with the 36 cards from six up: sweeps, showdowns and equity
    ShortDeck(Deferred<poker::ShortDeck>),
    /// Say what each stack of a tournament is worth in prize money
    Icm(Deferred<tournament::IcmArguments>),
    /// Replay and audit hand histories: what was won, and what average luck would have won
    History(Deferred<history::Arguments>),
    /// Write the tables under data/, but for `omaha preflop`, and the report and a worksheet under reports/
    All(all::Arguments),
    /// Write a script that completes commands and options in a shell
    Completions(manual::Completions),
    /// Write the manual page
    Man(manual::Man),
}

impl Command {
    /// `program` describes the whole command line, for the commands that document it.
    pub fn run(self, context: &Context, program: fn() -> clap::Command) -> Outcome {
        match self {
            Self::TwentyFour(Deferred(arguments)) => arguments.run(context),
            Self::Countdown(Deferred(arguments)) => arguments.run(context),
            Self::Holdem(Deferred(arguments)) => arguments.run(context),
            Self::Omaha(Deferred(arguments)) => arguments.run(context),
            Self::ShortDeck(Deferred(arguments)) => arguments.run(context),
            Self::Icm(Deferred(arguments)) => arguments.run(context),
            Self::History(Deferred(arguments)) => arguments.run(context),
            Self::All(arguments) => arguments.run(context),
            Self::Completions(arguments) => arguments.run(context, program()),
            Self::Man(arguments) => arguments.run(context, program()),
        }
    }
}

/// A request, or a file with a row for each of many.
#[derive(Args)]
struct OrFile<R: Args> {
    #[command(flatten)]
    request: R,

    #[command(flatten)]
    file: InputOptions,
}

/// The arguments of a deferred command. They are added after its line of help, and clap would put the doc
/// comment of a request in that line's place.
pub struct Deferred<A>(Box<A>);

impl<A: Args> Args for Deferred<A> {
    fn augment_args(command: clap::Command) -> clap::Command {
        let about = command.get_about().cloned().unwrap_or_default();
        A::augment_args(command).about(about).long_about(None)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        A::augment_args_for_update(command)
    }
}

impl<A: FromArgMatches> FromArgMatches for Deferred<A> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(Box::new(A::from_arg_matches(matches)?)))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.update_from_arg_matches(matches)
    }
}
