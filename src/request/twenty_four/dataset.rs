//! `24 dataset`: different puzzles for training and testing a model.

use super::options::GameOptions;
use crate::arithmetic::dataset::{self, HandSizes};
use crate::arithmetic::{HandSize, Targets};
use crate::request::training::RowForm;
use crate::request::{DatasetRequest, Error, Remarks, TrainingOptions};
use crate::sweep::Progress;

/// `24 dataset`: different puzzles for training and testing a model.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Dataset {
    /// The size, the splits and the form of the set.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub set: TrainingOptions,

    /// How many numbers a puzzle has, from 2 to 7; several sizes, such as 3..4, get equally many puzzles
    #[cfg_attr(feature = "clap", arg(long, value_name = "SPAN", default_value = "4"))]
    #[cfg_attr(feature = "clap", arg(allow_hyphen_values = true))]
    pub cards: HandSizes,

    /// Draw from these targets, such as 1..100
    #[cfg_attr(feature = "clap", arg(long, value_name = "SPAN", conflicts_with = "target"))]
    #[cfg_attr(feature = "clap", arg(allow_hyphen_values = true))]
    pub targets: Option<Targets>,

    /// Which game.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: GameOptions,
}

/// It still needs a `count`.
impl Default for Dataset {
    fn default() -> Self {
        Self {
            set: Default::default(),
            cards: HandSize::CLASSIC.into(),
            targets: None,
            game: Default::default(),
        }
    }
}

impl DatasetRequest for Dataset {
    fn options(&self) -> &TrainingOptions {
        &self.set
    }

    fn form(&self) -> Result<RowForm, Error> {
        self.game.check_beside(self.targets.as_ref())?;
        let has_several_targets = self.targets.as_ref().is_some_and(|targets| targets.list().len() > 1);
        self.set.form(self.game.rules.steps.rules(false), has_several_targets)
    }

    fn draw(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<dataset::Dataset, Error> {
        self.game.warn_of_idle_faces(remarks);
        let excluded = self.set.puzzles.excluded(|cards| self.game.hand(cards, remarks))?;
        let options = (self.set.for_the_draw(remarks))
            .with_sizes(self.cards.clone())
            .with_targets(self.targets.clone().unwrap_or_else(|| self.game.rules.target.into()))
            .without_hands(excluded.into_iter().map(|(hand, _)| hand));
        Ok(dataset::Dataset::draw(&self.game.game(), &options, progress)?)
    }
}
