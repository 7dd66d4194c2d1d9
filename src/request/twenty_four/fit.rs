//! `24 fit`: the difficulty model's weights, from measured times.

use super::options::RuleOptions;
use crate::arithmetic::puzzles::{Warning, WeightRow};
use crate::arithmetic::{Solver, Target, Timings, WrittenCards};
#[cfg(feature = "serde")]
use crate::request::read;
use crate::request::{Error, Output, Remarks, Request};
use crate::sweep::Progress;
use crate::table::{Row, grouped};

/// `24 fit`: a weight for each feature of the difficulty model.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default))]
#[non_exhaustive]
pub struct Fit {
    /// The rules under which the puzzles were solved.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rules: RuleOptions,

    /// The times. Of several for one puzzle, the median counts.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::rows_or_empty"))]
    pub rows: Vec<GivenTime>,
}

/// How long somebody took over a puzzle.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct GivenTime {
    /// The numbers.
    pub cards: WrittenCards,
    /// The time.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "read::real"))]
    pub seconds: f64,
    /// Its own target. Without one, it has the request's.
    #[cfg_attr(feature = "serde", serde(default, deserialize_with = "read::cell"))]
    pub target: Option<Target>,
}

impl GivenTime {
    /// A row with these fields.
    pub fn new(cards: WrittenCards, seconds: f64, target: Option<Target>) -> Self {
        Self { cards, seconds, target }
    }
}

// A front end that reads times from a file takes these three steps itself, and can then pass over a bad row.
#[doc(hidden)]
impl Fit {
    /// The solver for [`Timings::new`].
    pub fn solver(&self) -> Solver {
        Solver::new(self.rules.steps.rules(false))
    }

    /// Adds one time.
    pub fn add_row(&self, timings: &mut Timings<'_>, row: &GivenTime) -> Result<(), Error> {
        let hand = row.cards.hand(self.rules.faces)?;
        Ok(timings.add(&hand, row.target.unwrap_or(self.rules.target), row.seconds)?)
    }

    /// Fits the weights, gives them to an output that has begun, and then says how well they do.
    pub fn finish(
        timings: Timings<'_>,
        output: &mut impl Output,
        remarks: &Remarks<'_>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let fit = timings.fit_model(progress).map_err(|error| Error::from(error).of_data())?;
        output.rows(WeightRow::all(&fit.model))?;
        remarks.note(format_args!(
            "cross-validated Spearman correlation: {:.3} (10 folds, {} hands); the built-in model gives {:.3}",
            fit.correlation,
            grouped(fit.puzzles),
            fit.correlation_before,
        ));
        if let Some(warning) = Warning::of_fit(&fit) {
            remarks.warn(warning);
        }
        Ok(())
    }
}

impl Request for Fit {
    fn run(&self, output: &mut impl Output, remarks: &Remarks<'_>, progress: &Progress) -> Result<(), Error> {
        output.begin(WeightRow::COLUMNS)?;
        let solver = self.solver();
        let mut timings = Timings::new(&solver);
        for (row, time) in self.rows.iter().enumerate() {
            progress.check()?;
            self.add_row(&mut timings, time).map_err(|error| error.in_row(row))?;
        }
        Self::finish(timings, output, remarks, progress)
    }
}
