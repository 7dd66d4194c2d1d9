//! The ways a run can end early, and the status and message of each.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use clap::error::ErrorKind;

use crate::{console, usage};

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
            Self::Usage(error) => (2, usage::explain(&error)),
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
