//! The commands of Countdown's numbers round.

use super::output::RowForEach;
#[cfg(feature = "serde")]
use super::read;
use super::twenty_four::{GivenHand, PuzzleOptions};
use super::values::choices;
use super::{
    DatasetRequest, Error, Output, Remarks, Request, RowForm, SheetOptions, SheetRequest, TrainingOptions,
    sheets,
};
use crate::arithmetic::countdown::{self, AnswerRow, GameChoice, LargeTiles, Selection, TargetRow, Totals};
use crate::arithmetic::puzzles::{Game, GameRow, Worksheets};
use crate::arithmetic::{Faces, Hand, Rules, Target, Targets, WrittenCards, dataset};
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
    /// A game with other tiles than the show's takes milliseconds.
    #[doc(hidden)]
    pub const ROWS_PER_JOB: usize = 32;

    /// It gets quicker with use, so make one for all the games of a file.
    #[doc(hidden)]
    pub fn game() -> Game {
        Game::countdown()
    }

    /// The answer for its own `tiles`.
    #[doc(hidden)]
    pub fn answer(&self) -> Result<AnswerRow, Error> {
        self.answer_row(&Self::game(), &self.tiles.join(" ").parse()?, None)
    }

    /// The answer to one of many games, which may have a target of its own.
    #[doc(hidden)]
    pub fn answer_row(
        &self,
        game: &Game,
        tiles: &WrittenCards,
        target: Option<Target>,
    ) -> Result<AnswerRow, Error> {
        let tiles = tiles.hand(self.faces)?;
        let Some(target) = target.or(self.target) else {
            return Err(Error::options("there is no target; add a column for it, or give --target"));
        };
        Ok(AnswerRow { answer: countdown::solve_by(game.solver(), &tiles, target)?, tiles, target })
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
        let game = Self::game();
        let row_of = &|given: &GivenHand, _: &Progress| self.answer_row(&game, &given.cards, given.target);
        output.stream(&RowForEach { inputs, per_job: Self::ROWS_PER_JOB, row_of }, progress)
    }
}

/// Which of the show's games may be drawn.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct GameOptions {
    /// Only selections with this many of 25, 50, 75 and 100
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", allow_negative_numbers = true))]
    pub large: Option<LargeTiles>,

    /// Only these targets, such as 100..300 [default: 100..999]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SPAN", allow_hyphen_values = true))]
    pub targets: Option<Targets>,
}

impl GameOptions {
    fn choice(&self) -> Result<GameChoice, Error> {
        GameChoice::new(self.large, self.targets.as_ref())
            .map_err(|error| Error::from(error).in_option("targets"))
    }
}

fn tiles_of(cards: &WrittenCards) -> Result<Hand, Error> {
    Ok(cards.hand(None)?)
}

/// `countdown puzzles`: a draw of solvable games, or given ones.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Puzzles {
    /// How many to draw, or which to set.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub draw: SheetOptions,

    /// The tiles and the targets.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub games: GameOptions,

    /// The levels, and the games to leave out.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub puzzles: PuzzleOptions,
}

impl SheetRequest for Puzzles {
    fn options(&self) -> &SheetOptions {
        &self.draw
    }

    fn game(&self) -> Game {
        Game::countdown()
    }

    fn hand(&self, cards: &WrittenCards, _: &Remarks<'_>) -> Result<Hand, Error> {
        tiles_of(cards)
    }

    fn narrows(&self) -> bool {
        self.puzzles.narrows() || self.games.large.is_some() || self.games.targets.is_some()
    }

    fn draw(&self, game: &Game, remarks: &Remarks<'_>, progress: &Progress) -> Result<Worksheets, Error> {
        let size =
            self.draw.size()?.ok_or_else(|| Error::options("--count is needed: how many games to draw"))?;
        let mut choice = self.games.choice()?;
        for (tiles, target) in self.puzzles.excluded(tiles_of)? {
            choice.exclude(tiles, target);
        }
        let seed = remarks.seed_or_new(self.draw.seed);
        Ok(Worksheets::draw_countdown(game, &choice, &self.puzzles.level, size, seed, progress)?)
    }
}

impl Request for Puzzles {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        sheets::run(self, &GameRow::columns_of(self.draw.sheets.is_some()), output, remarks, progress)
    }
}

/// `countdown dataset`: different games for training and testing a model.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Dataset {
    /// The size, the splits and the form of the set.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub set: TrainingOptions,

    /// The tiles and the targets.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub games: GameOptions,
}

impl DatasetRequest for Dataset {
    fn options(&self) -> &TrainingOptions {
        &self.set
    }

    fn form(&self) -> Result<RowForm, Error> {
        self.set.form(
            Rules::COUNTDOWN,
            self.games.targets.as_ref().is_none_or(|targets| targets.list().len() > 1),
        )
    }

    fn draw(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<dataset::Dataset, Error> {
        let mut choice = self.games.choice()?;
        for (tiles, _) in self.set.puzzles.excluded(tiles_of)? {
            choice.exclude(tiles, None);
        }
        Ok(dataset::Dataset::draw_countdown(&choice, &self.set.for_the_draw(remarks), progress)?)
    }
}
