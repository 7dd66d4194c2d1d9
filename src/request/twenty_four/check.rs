//! `24 check`: marking answers.

use super::options::StepOptions;
use crate::arithmetic::{Checker, Dealt, Goal, Marking, StepMarking, Target, Verdict};
use crate::request::output::RowForEach;
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::{Cancelled, Progress};
use crate::table::{CellSink, Column, Row};

/// Marking is quick, so a thread takes many answers at a time.
const ROWS_PER_JOB: usize = 256;

/// `24 check`: a verdict on one answer, or on each of many.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Check {
    /// Up to 16 numbers, as one argument
    #[cfg_attr(feature = "clap", arg(id = "dealt", value_name = "CARDS"))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    pub cards: Option<Dealt>,

    /// The answer, as one argument
    #[cfg_attr(feature = "clap", arg(value_parser = parse_reply, allow_hyphen_values = true))]
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read_reply"))]
    pub answer: Option<String>,

    /// The number to make; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value = "24"))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    pub target: Goal,

    /// The show's rules: positive whole steps only, and numbers may stay unused
    #[cfg_attr(feature = "clap", arg(long))]
    pub countdown: bool,

    /// Take only a closed <answer> tag for the answer
    #[cfg_attr(feature = "clap", arg(long))]
    pub strict: bool,

    /// Mark working step by step, and name the first wrong step and the first dead end
    #[cfg_attr(feature = "clap", arg(long))]
    pub steps: bool,

    /// Which steps an answer may take.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: StepOptions,

    /// Many answers, in place of `cards` and `answer`.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows"))]
    pub rows: Option<Vec<GivenAnswer>>,
}

impl Default for Check {
    fn default() -> Self {
        Self {
            cards: None,
            answer: None,
            target: Target::CLASSIC.into(),
            countdown: false,
            strict: false,
            steps: false,
            rules: StepOptions::default(),
            rows: None,
        }
    }
}

impl Check {
    /// The columns of its rows.
    #[doc(hidden)]
    pub fn columns(&self) -> &'static [Column] {
        if self.steps { StepMarking::COLUMNS } else { Marking::COLUMNS }
    }

    /// Marks one of many answers, which may have a target of its own. Only `steps` can take long.
    #[doc(hidden)]
    pub fn mark_row(
        &self,
        cards: &Dealt,
        answer: &str,
        target: Option<Goal>,
        progress: &Progress,
    ) -> Result<MarkedAnswer, Cancelled> {
        let checker = Checker::new(self.rules.rules(self.countdown)).strict(self.strict);
        let target = target.unwrap_or(self.target);
        if self.steps {
            return Ok(MarkedAnswer::Steps(checker.check_working(answer, cards, target, progress)?));
        }
        Ok(MarkedAnswer::Whole(checker.check(answer, cards, target)))
    }
}

impl Request for Check {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let mark = |cards: &Dealt, answer: &Option<String>, target: Option<Goal>, progress: &Progress| {
            Ok(self.mark_row(cards, answer.as_deref().unwrap_or_default(), target, progress)?)
        };
        output.begin(self.columns())?;
        if let Some(inputs) = &self.rows {
            let row_of =
                &|row: &GivenAnswer, progress: &Progress| mark(&row.cards, &row.answer, row.target, progress);
            return output.stream(&RowForEach { inputs, per_job: ROWS_PER_JOB, row_of }, progress);
        }
        let cards =
            self.cards.as_ref().ok_or_else(|| Error::value("a value is missing").in_option("cards"))?;
        Ok(output.rows([mark(cards, &self.answer, None, progress)?])?)
    }
}

/// One row of a list of answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct GivenAnswer {
    /// The numbers that it may use.
    pub cards: Dealt,
    /// What was said, if anything.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read_reply"))]
    pub answer: Option<String>,
    /// Its own target. Without one, it has the request's.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::cell"))]
    pub target: Option<Goal>,
}

impl GivenAnswer {
    /// A row with these fields.
    pub fn new(cards: Dealt, answer: Option<String>, target: Option<Goal>) -> Self {
        Self { cards, answer, target }
    }
}

/// Of a chat, only what the assistant last said is the answer.
#[cfg(feature = "clap")]
fn parse_reply(text: &str) -> Result<String, crate::chat::DamagedChat> {
    Ok(crate::chat::reply_text(text)?.into_owned())
}

#[cfg(feature = "serde")]
fn read_reply<'de, D: serde::Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    use serde::de::{Deserialize, Error};

    let reply = match serde_json::Value::deserialize(value)? {
        serde_json::Value::String(text) => match crate::chat::reply_text(&text).map_err(Error::custom)? {
            std::borrow::Cow::Owned(reply) => reply,
            std::borrow::Cow::Borrowed(_) => text,
        },
        chat => crate::chat::reply_of(&chat).map_err(Error::custom)?,
    };
    Ok(Some(reply))
}

/// A row of a [`Check`].
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum MarkedAnswer {
    /// Marked as one expression.
    Whole(Marking),
    /// Marked step by step, with two more columns.
    Steps(StepMarking),
}

impl MarkedAnswer {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Whole(marking) | Self::Steps(StepMarking { marking, .. }) => marking.verdict,
        }
    }
}

impl Row for MarkedAnswer {
    const COLUMNS: &'static [Column] = Marking::COLUMNS;

    fn write(&self, sink: &mut impl CellSink) {
        match self {
            Self::Whole(marking) => marking.write(sink),
            Self::Steps(marking) => marking.write(sink),
        }
    }
}
