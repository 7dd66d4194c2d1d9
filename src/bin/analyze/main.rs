//! The `analyze` program: arguments in, rows out.

mod commands;
mod console;
mod context;
mod failure;
mod input;
mod ordered;
mod output;
mod report;
mod usage;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::Command;
use crate::context::{CommonOptions, Context};
use crate::failure::{Failure, Outcome};

/// Exact, exhaustive analysis of the 24 game, Countdown and Texas hold'em
#[derive(Parser)]
#[command(
    name = "analyze",
    version,
    max_term_width = 100,
    after_help = "Examples:
  analyze 24 solve 3 3 8 8
  analyze holdem --given AsKs
  analyze all"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: CommonOptions,
}

fn run() -> Outcome {
    let mut command = Cli::command();
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    usage::refuse_misplaced_options(&command, &matches)?;
    let cli = Cli::from_arg_matches(&matches)?;
    cli.command.run(&Context::new(cli.common)?)
}

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
