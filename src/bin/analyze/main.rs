//! The `analyze` program: arguments in, rows out.

mod commands;
mod console;
mod context;
mod failure;
mod input;
mod output;
mod report;
mod usage;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::Command;
use crate::context::{CommonOptions, Context};
use crate::failure::{Failure, Outcome};

/// Exact, exhaustive analysis of the 24 game, Countdown, Texas hold'em, Omaha and short deck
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

fn run(program: &clap::Command, matches: &clap::ArgMatches) -> Outcome {
    usage::refuse_misplaced_options(program, matches)?;
    let cli = Cli::from_arg_matches(matches).map_err(Failure::argument)?;
    cli.command.run(&Context::new(cli.common)?, Cli::command)
}

fn main() -> ExitCode {
    let mut program = Cli::command();
    let matches = match program.try_get_matches_from_mut(usage::with_negative_fractions(std::env::args_os()))
    {
        Ok(matches) => matches,
        Err(error) => return usage::report(&error, Cli::command()),
    };
    match run(&program, &matches) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
