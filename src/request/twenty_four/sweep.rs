//! `24`: every hand, counted and graded, or only solved, or tried against many targets.

use super::options::{GameOptions, HandOptions};
use crate::arithmetic::puzzles::{self, GradedHand, GradedTotals, SolvableRow, SolvableTotals, TargetRow};
use crate::arithmetic::{Target, Targets};
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::Row;

/// `24`: a row for every hand, or for each of some targets.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Sweep {
    /// Give one solution for each hand, not always the easiest, and skip the counting
    #[cfg_attr(feature = "clap", arg(long, conflicts_with_all = ["level", "one_solution", "model"]))]
    pub solvable_only: bool,

    /// Count the hands that reach each of these targets, such as 1..100
    #[cfg_attr(feature = "clap", arg(long, value_name = "SPAN", allow_hyphen_values = true))]
    #[cfg_attr(feature = "clap", arg(conflicts_with_all = ["target", "level", "one_solution", "exclude", "model"]))]
    pub targets: Option<Targets>,

    /// Which hands.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub hands: HandOptions,

    /// Which game.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub game: GameOptions,
}

/// What the rows of a [`Sweep`] over hands add up to.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum SweepTotals {
    /// Their solutions were counted and graded.
    Graded(GradedTotals),
    /// They were only solved.
    Solvable(SolvableTotals),
}

impl Sweep {
    /// Goes through the hands for the game's own target, and keeps only the totals.
    #[doc(hidden)]
    pub fn totals(&self, remarks: &Remarks<'_>, progress: &Progress) -> Result<SweepTotals, Error> {
        let game = self.game.game();
        let choice = self.hands.choice(&self.game, remarks)?;
        if self.solvable_only {
            return Ok(SweepTotals::Solvable(puzzles::Sweep::solvable(&game, &choice)?.totals(progress)?));
        }
        Ok(SweepTotals::Graded(puzzles::Sweep::graded(&game, &choice)?.totals(progress)?))
    }
}

impl Request for Sweep {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        let game = self.game.game();
        let choice = self.hands.choice(&self.game, remarks)?;
        if let Some(targets) = &self.targets {
            if game.target() != Target::CLASSIC || self.hands.narrows() || self.game.model.is_some() {
                return Err(Error::options(
                    "--targets cannot be used with --target, --level, --one-solution, --exclude or --model",
                ));
            }
            output.begin(TargetRow::COLUMNS)?;
            return Ok(output.rows(puzzles::tabulate_targets(
                &game,
                self.hands.cards,
                targets,
                progress,
            )?)?);
        }
        if !self.hands.narrows() {
            output.expect(game.deck().hand_count(self.hands.cards).try_into().unwrap_or(u64::MAX))?;
        }
        if self.solvable_only {
            let sweep = puzzles::Sweep::solvable(&game, &choice)?;
            output.begin(SolvableRow::COLUMNS)?;
            return output.stream(&sweep, progress);
        }
        let sweep = puzzles::Sweep::graded(&game, &choice)?;
        output.begin(GradedHand::COLUMNS)?;
        output.stream(&sweep, progress)
    }
}
