//! `24 dataset`: different puzzles for training and testing a model.

use super::options::GameOptions;
use crate::arithmetic::dataset::{self, DatasetOptions, DatasetRow, HandSizes, HoldOut, Share};
use crate::arithmetic::{HandSize, Target, Targets};
use crate::request::output::followed;
#[cfg(feature = "serde")]
use crate::request::read;
#[cfg(feature = "clap")]
use crate::request::values::{positive, seed};
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

/// `24 dataset`: different puzzles for training and testing a model.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Dataset {
    /// How many puzzles to draw, up to 10,000,000
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = positive))]
    #[cfg_attr(feature = "clap", arg(allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::positive"))]
    pub count: usize,

    /// How many numbers a puzzle has, from 2 to 7; several sizes, such as 3..4, get equally many puzzles
    #[cfg_attr(feature = "clap", arg(long, value_name = "SPAN", default_value = "4"))]
    #[cfg_attr(feature = "clap", arg(allow_hyphen_values = true))]
    pub cards: HandSizes,

    /// Draw from these targets, such as 1..100
    #[cfg_attr(feature = "clap", arg(long, value_name = "SPAN", conflicts_with = "target"))]
    #[cfg_attr(feature = "clap", arg(allow_hyphen_values = true))]
    pub targets: Option<Targets>,

    /// Hold out about this share for testing, such as 0.1
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE", allow_negative_numbers = true))]
    pub test: Option<Share>,

    /// What the two splits never share: numbers or target [default: numbers]
    #[cfg_attr(feature = "clap", arg(long, value_name = "WHAT", requires = "test"))]
    pub hold_out: Option<HoldOut>,

    /// Make this share of the puzzles ones that have no solution
    #[cfg_attr(feature = "clap", arg(long, value_name = "SHARE", allow_negative_numbers = true))]
    pub unsolvable: Option<Share>,

    /// The same seed draws the same puzzles [default: a new one, which is named]
    #[cfg_attr(feature = "clap", arg(long, value_parser = seed, allow_negative_numbers = true))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::seed_or_none"))]
    pub seed: Option<u64>,

    /// Which game.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: GameOptions,
}

/// It still needs a `count`.
impl Default for Dataset {
    fn default() -> Self {
        Self {
            count: 0,
            cards: HandSize::CLASSIC.into(),
            targets: None,
            test: None,
            hold_out: None,
            unsolvable: None,
            seed: None,
            game: GameOptions::default(),
        }
    }
}

impl Request for Dataset {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let game = self.game.game();
        let hold_out = self.hold_out.unwrap_or(HoldOut::Numbers);
        if self.count == 0 {
            return Err(Error::options("--count is needed: how many puzzles to draw"));
        } else if self.test.is_none() && hold_out != HoldOut::Numbers {
            return Err(Error::options("--hold-out needs --test"));
        } else if self.targets.is_some() && game.target() != Target::CLASSIC {
            return Err(Error::options("--targets cannot be used with --target"));
        }

        self.game.warn_of_idle_faces(remarks);
        output.begin(DatasetRow::COLUMNS)?;
        let options = DatasetOptions::new(self.count, remarks.seed_or_new(self.seed))
            .with_sizes(self.cards.clone())
            .with_targets(self.targets.clone().unwrap_or_else(|| game.target().into()))
            .with_test(self.test.unwrap_or(Share::NONE), hold_out)
            .with_unsolvable(self.unsolvable.unwrap_or(Share::NONE));
        let dataset = dataset::Dataset::draw(&game, &options, progress)?;
        Ok(output.rows(followed(dataset.rows.iter(), self.count, progress))?)
    }
}
