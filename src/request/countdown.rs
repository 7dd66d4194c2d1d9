//! The commands of Countdown's numbers round.

use super::output::RowForEach;
#[cfg(feature = "serde")]
use super::read;
use super::twenty_four::GivenHand;
use super::values::choices;
use super::{Error, Output, Remarks, Request};
use crate::arithmetic::countdown::{self, AnswerRow, LargeTiles, Selection, TargetRow, Totals};
use crate::arithmetic::{Faces, Target, WrittenCards};
use crate::sweep::Progress;
use crate::table::Row;

/// `countdown`: every game of the numbers round.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Sweep {
    /// What each row is about
    #[cfg_attr(feature = "clap", arg(long, default_value = "selection", ignore_case = true))]
    pub by: Grouping,

    /// Only selections with this many of 25, 50, 75 and 100
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub large: Option<LargeTiles>,
}

/// What the rows of a [`Sweep`] are about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grouping {
    /// A selection of six tiles.
    #[default]
    Selection,
    /// A target from 100 to 999.
    Target,
}

choices!(Grouping { Selection: "selection", Target: "target" });

impl Sweep {
    /// What its games add up to.
    #[doc(hidden)]
    pub fn totals(&self, progress: &Progress) -> Result<Totals, Error> {
        Ok(Totals::of(&countdown::selections(self.large, progress)?))
    }
}

impl Request for Sweep {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        match self.by {
            Grouping::Selection => {
                output.begin(Selection::COLUMNS)?;
                Ok(output.rows(&countdown::selections(self.large, progress)?)?)
            }
            Grouping::Target => {
                output.begin(TargetRow::COLUMNS)?;
                Ok(output.rows(self.totals(progress)?.targets)?)
            }
        }
    }
}

/// `countdown solve`: the exact answer with the fewest tiles, or else the nearest.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Solve {
    /// 2 to 6 tiles, as one argument or many
    #[cfg_attr(feature = "clap", arg(required_unless_present = "input", conflicts_with = "input"))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::items"))]
    pub tiles: Vec<String>,

    /// The number to make; with --input, for rows that have none
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", required_unless_present = "input"))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    pub target: Option<Target>,

    /// What J, Q and K each count, such as 10 [default: 11, 12 and 13]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub faces: Option<Faces>,

    /// Many games, in place of `tiles`.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows"))]
    pub rows: Option<Vec<GivenHand>>,
}

impl Solve {
    /// A game takes milliseconds, so a thread takes only a few at a time.
    #[doc(hidden)]
    pub const ROWS_PER_JOB: usize = 4;

    /// The answer for its own `tiles`.
    #[doc(hidden)]
    pub fn answer(&self) -> Result<AnswerRow, Error> {
        self.answer_row(&self.tiles.join(" ").parse()?, None)
    }

    /// The answer to one of many games, which may have a target of its own.
    #[doc(hidden)]
    pub fn answer_row(&self, tiles: &WrittenCards, target: Option<Target>) -> Result<AnswerRow, Error> {
        let tiles = tiles.hand(self.faces)?;
        let Some(target) = target.or(self.target) else {
            return Err(Error::options("there is no target; add a column for it, or give --target"));
        };
        Ok(AnswerRow::solve(tiles, target)?)
    }
}

impl Request for Solve {
    fn run(&self, output: &mut impl Output, _: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let Some(inputs) = &self.rows else {
            let answer = self.answer()?;
            output.begin(AnswerRow::COLUMNS)?;
            return Ok(output.rows([answer])?);
        };
        output.begin(AnswerRow::COLUMNS)?;
        let row_of = &|game: &GivenHand, _: &Progress| self.answer_row(&game.cards, game.target);
        output.stream(&RowForEach { inputs, per_job: Self::ROWS_PER_JOB, row_of }, progress)
    }
}
