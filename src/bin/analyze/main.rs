//! The `analyze` program: arguments in, rows out.

mod commands;
mod console;
mod context;
mod failure;
mod input;
mod output;
mod report;

use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};

use crate::commands::Command;
use crate::context::{CommonOptions, Context};
use crate::failure::{Failure, Outcome};

/// Exact, exhaustive analysis of the 24 game and Texas hold'em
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

/// In `24 --whole solve`, the option belongs to the sweep, and `solve` would never see it.
fn refuse_misplaced_options(command: &clap::Command, matches: &ArgMatches) -> Outcome {
    let Some((name, inner)) = matches.subcommand() else { return Ok(()) };
    let is_given = |option: &&clap::Arg| {
        matches.ids().any(|id| id == option.get_id())
            && matches.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    if let Some(option) = command.get_arguments().filter(|option| !option.is_global_set()).find(is_given) {
        let option = option.get_long().unwrap_or_default();
        return Err(Failure::argument(format_args!(
            "--{option} stands before '{name}'; put that command's options after it"
        )));
    }
    command.find_subcommand(name).map_or(Ok(()), |command| refuse_misplaced_options(command, inner))
}

fn run() -> Outcome {
    let mut command = Cli::command();
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    refuse_misplaced_options(&command, &matches)?;
    let cli = Cli::from_arg_matches(&matches)?;
    cli.command.run(&Context::new(cli.common)?)
}

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
