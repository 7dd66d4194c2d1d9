//! `analyze 24 fit`: the difficulty model's weights, from measured times.

use std::path::PathBuf;

use cardsweep::arithmetic::puzzles::{Warning, WeightRow};
use cardsweep::arithmetic::{Solver, Timings};
use cardsweep::table::Row;

use super::rule_options::RuleOptions;
use crate::commands::fields::{CARDS, SECONDS, TARGET, TIMES};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{BadRow, Input, ReadOptions, Record, parse_real};
use crate::output::grouped;

#[derive(clap::Args)]
#[command(after_help = "Example:
  analyze 24 fit --input times.csv --out model.csv
  analyze 24 puzzles --model model.csv")]
pub struct Arguments {
    /// Measured times, with the columns cards and seconds; of several for a hand, the median counts
    #[arg(long, short, value_name = "FILE")]
    input: PathBuf,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let input = Input::open(&self.input, &TIMES, &self.read)?;
        let writer = context.writer(WeightRow::COLUMNS)?;
        let solver = Solver::new(self.rules.rules());
        let mut timings = Timings::new(&solver);
        let (faults, fit) = context.with_progress(|progress| {
            let faults = input.for_each(progress, |row| self.add_time(row, &mut timings))?;
            let fit =
                timings.fit_with_progress(progress).map_err(|error| Failure::File(error.to_string()))?;
            Outcome::Ok((faults, fit))
        })?;

        writer.finish_with(WeightRow::all(&fit.model))?;
        context.note(format_args!(
            "cross-validated Spearman correlation: {:.3} (10 folds, {} hands); the built-in model gives {:.3}",
            fit.correlation,
            grouped(fit.puzzles),
            fit.correlation_before,
        ));
        if let Some(warning) = Warning::of_fit(&fit) {
            console::say(format_args!("warning: {warning}"));
        }
        faults.outcome()
    }

    fn add_time(&self, row: &Record<'_>, timings: &mut Timings<'_>) -> Result<(), BadRow> {
        let hand = row.text(&CARDS).parse()?;
        let target = row.parse_or(&TARGET, self.rules.target)?;
        let seconds = parse_real(&row.text(&SECONDS))?;
        Ok(timings.add(&hand, target, seconds)?)
    }
}
