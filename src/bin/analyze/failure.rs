//! The ways a run can end early, and the status and message of each.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use cardsweep::request::{self, ErrorKind};
use cardsweep::sweep::Cancelled;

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
        };
        console::say(format_args!("error: {message}"));
        ExitCode::from(status)
    }
}

impl From<Cancelled> for Failure {
    fn from(cancelled: Cancelled) -> Self {
        Self::File(cancelled.to_string())
    }
}

impl From<request::Error> for Failure {
    fn from(error: request::Error) -> Self {
        match error.kind() {
            ErrorKind::Option => Self::Argument(error.to_string()),
            _ => Self::File(error.to_string()),
        }
    }
}
