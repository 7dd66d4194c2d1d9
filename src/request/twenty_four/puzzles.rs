//! `24 puzzles`: solvable hands from easiest to hardest, or a user's own in their order.

use super::options::{GameOptions, HandOptions};
use crate::arithmetic::puzzles::{Game, LevelScale, Worksheets};
use crate::arithmetic::{Hand, Targets, WrittenCards};
use crate::request::{Error, Output, Remarks, Request, SheetOptions, SheetRequest, sheets};
use crate::sweep::Progress;

/// `24 puzzles`: all of a game's puzzles, a draw of them, or given hands.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Puzzles {
    /// How many to draw, or which to set.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub draw: SheetOptions,

    /// Give each puzzle one of these targets, such as 10..20
    #[cfg_attr(feature = "clap", arg(long, value_name = "SPAN", conflicts_with = "target"))]
    #[cfg_attr(feature = "clap", arg(allow_hyphen_values = true))]
    pub targets: Option<Targets>,

    /// Make the levels the quarters of this game's own puzzles, not bands of seconds
    #[cfg_attr(feature = "clap", arg(long))]
    pub relative: bool,

    /// Which hands may be drawn.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub hands: HandOptions,

    /// Which game.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: GameOptions,
}

impl SheetRequest for Puzzles {
    fn options(&self) -> &SheetOptions {
        &self.draw
    }

    fn game(&self) -> Game {
        self.game.game()
    }

    fn scale(&self) -> LevelScale {
        if self.relative { LevelScale::Relative } else { LevelScale::Seconds }
    }

    fn hand(&self, cards: &WrittenCards, remarks: &Remarks<'_>) -> Result<Hand, Error> {
        self.game.hand(cards, remarks)
    }

    fn narrows(&self) -> bool {
        self.hands.narrows() || self.targets.is_some()
    }

    fn draw(&self, game: &Game, remarks: &Remarks<'_>, progress: &Progress) -> Result<Worksheets, Error> {
        self.game.check_beside(self.targets.as_ref())?;
        let mut choice = self.hands.choice(&self.game, remarks)?;
        if let Some(targets) = &self.targets {
            choice = choice.with_targets(targets.clone());
        }
        let Some(size) = self.draw.size()? else {
            return Ok(Worksheets::all(game, &choice, self.scale(), progress)?);
        };
        Ok(Worksheets::draw(
            game,
            &choice,
            self.scale(),
            size,
            remarks.seed_or_new(self.draw.seed),
            progress,
        )?)
    }
}

impl Request for Puzzles {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let columns = Worksheets::columns_with(self.targets.is_some(), self.draw.sheets.is_some());
        sheets::run(self, &columns, output, remarks, progress)
    }
}
