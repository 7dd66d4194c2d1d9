//! The ways a run can end early, and the status and message of each.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use crate::console;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Status 2.
    Argument(String),
    /// Status 1: a file could not be read or written, or some of its rows were bad.
    File(String),
    /// Whoever read the output has seen enough. That is no error.
    ClosedPipe,
    /// Help, the version, or a command line that does not parse.
    Usage(clap::Error),
}

impl Failure {
    pub fn argument(reason: impl Display) -> Self {
        Self::Argument(reason.to_string())
    }

    pub fn writing(destination: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::File(format!("cannot write {destination}: {error}")),
        }
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Argument(message) => (2, message),
            Self::File(message) => (1, message),
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Usage(help)
                if !help.use_stderr()
                    || help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
            {
                return match help.print() {
                    Ok(()) => ExitCode::from(help.exit_code() as u8),
                    Err(error) => Self::writing("standard output", &error).report(),
                };
            }
            Self::Usage(error) => (2, shorten(&error)),
        };
        console::say(format_args!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Usage(error)
    }
}

/// clap's message on one line, without its usage text.
fn shorten(error: &clap::Error) -> String {
    let text = error.render().to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more information"))
        .collect();
    let mut message = lines.join(" ").replace(" tip: ", "; ");
    let stray = error.get(ContextKind::InvalidSubcommand).or(error.get(ContextKind::InvalidArg));
    if let (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, Some(stray)) =
        (error.kind(), stray.map(ToString::to_string))
    {
        if stray.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
            return format!("unexpected argument '{stray}'; nothing here takes a minus sign");
        }
        let is_card = stray.parse::<cardsweep::cards::CardSet>().is_ok();
        message += match stray.parse::<u16>() {
            Ok(_) => "; a hand goes after `solve`",
            Err(_) if is_card => "; the cards of one option go together in quotes, as in --given 'As Ks'",
            Err(_) => "; --help lists what is accepted",
        };
    }
    message
}
