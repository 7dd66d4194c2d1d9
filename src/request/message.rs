//! What a request says beside its rows: errors, warnings and notes.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use crate::arithmetic::dataset::DatasetError;
use crate::arithmetic::puzzles::{GameError, ListError};
use crate::arithmetic::{ModelError, PuzzleError};
use crate::cards::CardError;
use crate::holdem::call::CallError;
use crate::holdem::hits::HitsError;
use crate::holdem::strength::StrengthError;
use crate::poker::{CensusError, EquityError, PotError, RangeError, RangeWarning, ShowdownError};
use crate::sweep::Cancelled;
use crate::tournament::{AmountKind, TournamentError};

/// A seed that we choose is short enough to type again.
const CHOSEN_SEEDS: u64 = 1_000_000_000;

/// In one run, however many rows it reads.
const MOST_RANGE_WARNINGS: usize = 20;

/// A sentence whose names each front end spells in its own way. It prints as the program spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Vec<Part>);

/// A piece of a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// Words, which may quote the user.
    Text(String),
    /// The name of an option, such as `put-in`.
    Option(String),
    /// The name of a game, such as `omaha`, whose commands to use.
    Game(&'static str),
}

impl Message {
    /// Its pieces, in order.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    fn text(text: impl Display) -> Self {
        Self(vec![Part::Text(text.to_string())])
    }

    /// A sentence of our own, in which a word such as `--put-in` is an option.
    fn with_options(sentence: &str) -> Self {
        let mut parts = Vec::new();
        for word in sentence.split_inclusive(' ') {
            let Some(rest) = word.strip_prefix("--") else {
                parts.push(Part::Text(word.to_owned()));
                continue;
            };
            let after = rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '-');
            parts.push(Part::Option(rest[..rest.len() - after.len()].to_owned()));
            parts.push(Part::Text(after.to_owned()));
        }
        Self(parts)
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| part.fmt(f))
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Option(name) => write!(f, "--{name}"),
            Self::Game(name) => write!(f, "`analyze {name}`"),
        }
    }
}

/// Why a request has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: Message,
    /// An option that the message describes, and does not name.
    blamed: Option<&'static str>,
}

/// What is to blame for an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option is bad, or the job is too large to take on.
    Option,
    /// What a file or a table holds cannot be used.
    Data,
    /// The progress was cancelled, or the output could not go on.
    Cancelled,
}

impl Error {
    /// What is to blame.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What to tell the user.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The option to mend, such as `put-in`, if it is known. A form can put the message beside its field.
    pub fn option(&self) -> Option<&str> {
        let named = self.message.0.iter().find_map(|part| match part {
            Part::Option(name) => Some(name.as_str()),
            _ => None,
        });
        self.blamed.or(named)
    }

    fn blaming(self, option: &'static str) -> Self {
        Self { blamed: Some(option), ..self }
    }

    /// Bad options. `sentence` names them as in `--put-in`, and so must not quote the user.
    pub(super) fn options(sentence: &str) -> Self {
        Self { kind: ErrorKind::Option, message: Message::with_options(sentence), blamed: None }
    }

    /// A bad value, in words that name no option.
    pub(super) fn value(reason: impl Display) -> Self {
        Self { kind: ErrorKind::Option, message: Message::text(reason), blamed: None }
    }

    pub(super) fn in_option(self, name: &str) -> Self {
        self.after([Part::Option(name.to_owned()), Part::Text(": ".to_owned())])
    }

    /// Rows count from 0.
    pub(super) fn in_row(self, row: usize) -> Self {
        self.after([Part::Text(format!("row {row}: "))]).of_data()
    }

    pub(super) fn in_file(self, name: &str) -> Self {
        self.after([Part::Text(format!("cannot read '{name}': "))]).of_data()
    }

    pub(super) fn of_data(mut self) -> Self {
        if self.kind == ErrorKind::Option {
            self.kind = ErrorKind::Data;
        }
        self
    }

    pub(super) fn pointing_to_omaha(mut self) -> Self {
        self.message
            .0
            .extend([Part::Text("; for hands of four cards, use ".to_owned()), Part::Game("omaha")]);
        self
    }

    fn after(mut self, start: impl IntoIterator<Item = Part>) -> Self {
        self.message.0.splice(0..0, start);
        self
    }
}

impl From<Cancelled> for Error {
    fn from(cancelled: Cancelled) -> Self {
        Self { kind: ErrorKind::Cancelled, message: Message::text(cancelled), blamed: None }
    }
}

impl From<RangeError> for Error {
    fn from(error: RangeError) -> Self {
        // The range is quoted first. Only the advice after it is ours, and may name an option.
        let text = error.to_string();
        let (quotation, advice) = text.split_at(text.rfind(": ").unwrap_or(text.len()));
        Self::options(advice).after([Part::Text(quotation.to_owned())])
    }
}

impl From<CallError> for Error {
    fn from(error: CallError) -> Self {
        match error {
            CallError::Equity(error) => error.into(),
            CallError::Amount(name, _) => Self::value(error).blaming(name),
            _ => Self::value(error),
        }
    }
}

impl From<TournamentError> for Error {
    fn from(error: TournamentError) -> Self {
        let option = match error {
            TournamentError::Cancelled(cancelled) => return cancelled.into(),
            TournamentError::Amount { kind, .. } => match kind {
                AmountKind::Stack => "stacks",
                AmountKind::OtherStack => "others",
                AmountKind::Prize => "prizes",
                AmountKind::Blind => "blinds",
                AmountKind::Ante => "ante",
                AmountKind::BigBlindAnte => "bb-ante",
            },
            TournamentError::NoPrize
            | TournamentError::SamePrizes
            | TournamentError::TooManyPrizes { .. } => "prizes",
            TournamentError::Players(_) | TournamentError::Seats(_) | TournamentError::CannotPost { .. } => {
                "stacks"
            }
            TournamentError::Blinds(..) => "blinds",
        };
        Self::value(error).blaming(option)
    }
}

#[cfg(feature = "worksheet")]
impl From<crate::worksheet::WorksheetError> for Error {
    fn from(error: crate::worksheet::WorksheetError) -> Self {
        use crate::worksheet::WorksheetError;

        let option = match error {
            WorksheetError::ChineseInPdf => "lang",
            WorksheetError::BadTitle | WorksheetError::TitleOutsideFont(_) => "title",
            WorksheetError::PuzzleCount(_) => "count",
        };
        Self::value(error).blaming(option)
    }
}

/// Converts an engine's error by the constructor of that name, unless it says that the work was cancelled.
macro_rules! convert {
    ($($engine:ident $(::$cancelled:ident)? => $constructor:ident,)+) => {$(
        impl From<$engine> for Error {
            fn from(error: $engine) -> Self {
                $(if let $engine::$cancelled(cancelled) = error {
                    return cancelled.into();
                })?
                Self::$constructor(&error.to_string())
            }
        }
    )+};
}

convert! {
    CardError => value,
    CensusError::Cancelled => value,
    DatasetError::Cancelled => options,
    EquityError::Cancelled => value,
    GameError::Cancelled => options,
    HitsError::Cancelled => value,
    ListError => value,
    ModelError::Cancelled => value,
    PotError => value,
    PuzzleError => value,
    ShowdownError => value,
    StrengthError => value,
}

/// Something that a user should hear beside a result. It prints as the program says it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// The result may not be what was meant.
    Warning(Message),
    /// Worth knowing, and safe to miss.
    Note(Message),
    /// No seed was given, so this one was chosen.
    Seed(u64),
}

impl Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Warning(message) => write!(f, "warning: {message}"),
            Self::Note(message) => message.fmt(f),
            Self::Seed(seed) => write!(f, "seed {seed} (--seed {seed} repeats this draw)"),
        }
    }
}

/// Hands the remarks of one run to a front end, as they come and from any thread.
pub struct Remarks<'a> {
    tell: &'a (dyn Fn(Remark) + Sync),
    range_warnings: Mutex<HashSet<RangeWarning>>,
    /// The topics of [`Remarks::warn_once`].
    warned_of: Mutex<HashSet<&'static str>>,
    entropy: u64,
}

impl<'a> Remarks<'a> {
    /// `tell` gets each remark.
    pub fn new(tell: &'a (dyn Fn(Remark) + Sync)) -> Self {
        Self { tell, range_warnings: Mutex::default(), warned_of: Mutex::default(), entropy: 0 }
    }

    /// Stirs a random number into each seed that is chosen, for a system that has none to give, as WebAssembly.
    #[must_use]
    pub fn with_entropy(self, entropy: u64) -> Self {
        Self { entropy, ..self }
    }

    pub(super) fn warn(&self, warning: impl Display) {
        (self.tell)(Remark::Warning(Message::text(warning)));
    }

    /// `sentence` names options as in `--put-in`.
    pub(super) fn warn_of_options(&self, sentence: &str) {
        (self.tell)(Remark::Warning(Message::with_options(sentence)));
    }

    /// The same, but only for the first of a run's rows that calls for a warning on this `topic`.
    pub(super) fn warn_once(&self, topic: &'static str, sentence: impl FnOnce() -> String) {
        if self.warned_of.lock().unwrap_or_else(PoisonError::into_inner).insert(topic) {
            self.warn_of_options(&sentence());
        }
    }

    pub(super) fn note(&self, note: impl Display) {
        (self.tell)(Remark::Note(Message::text(note)));
    }

    /// Gives each warning about a range once in a run.
    pub(super) fn warn_of_range(&self, warnings: Vec<RangeWarning>) {
        for warning in warnings {
            let mut given = self.range_warnings.lock().unwrap_or_else(PoisonError::into_inner);
            if given.len() > MOST_RANGE_WARNINGS || !given.insert(warning.clone()) {
                continue;
            }
            if given.len() > MOST_RANGE_WARNINGS {
                self.warn("there are more warnings about ranges, which are not shown");
            } else {
                self.warn(warning);
            }
        }
    }

    /// The user's seed, or a fresh one, which is named so that the draw can be repeated.
    pub(super) fn seed_or_new(&self, given: Option<u64>) -> u64 {
        if let Some(seed) = given {
            return seed;
        }
        let seed = RandomState::new().hash_one(self.entropy) % CHOSEN_SEEDS;
        (self.tell)(Remark::Seed(seed));
        seed
    }
}
