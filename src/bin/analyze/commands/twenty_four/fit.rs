//! `analyze 24 fit`: the difficulty model's weights, from measured times.

use std::path::PathBuf;

use cardsweep::arithmetic::{Solver, Timings};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::game::RuleOptions;
use crate::commands::fields::{CARDS, SECONDS, TARGET, TIMES};
use crate::console;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, ReadOptions, parse_real};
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

struct WeightRow((&'static str, f64));

impl Row for WeightRow {
    const COLUMNS: &'static [Column] =
        &[Column::new("feature", ColumnType::Text), Column::new("weight", ColumnType::Real).with_decimals(6)];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([Cell::Formatted(&self.0.0), Cell::Real(self.0.1)]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let input = Input::open(&self.input, &TIMES, &self.read)?;
        let writer = context.writer(WeightRow::COLUMNS)?;
        let solver = Solver::new(self.rules.rules());
        let mut timings = Timings::new(&solver);
        let (faults, fit) = context.with_progress(|_| {
            let faults = input.for_each(|row| {
                Ok(timings.add(
                    &row.text(&CARDS).parse()?,
                    row.parse_or(&TARGET, self.rules.target)?,
                    parse_real(&row.text(&SECONDS))?,
                )?)
            });
            Outcome::Ok((faults?, timings.fit().map_err(|error| Failure::File(error.to_string()))?))
        })?;
        writer.finish_with(fit.model.weights().map(WeightRow))?;
        context.note(format_args!(
            "cross-validated Spearman correlation: {:.3} (10 folds, {} hands); the built-in model gives {:.3}",
            fit.correlation,
            grouped(fit.puzzles),
            fit.correlation_before,
        ));
        if fit.correlation + 0.05 < fit.correlation_before {
            console::say(
                "warning: the built-in model orders these hands better; time more hands before using this one",
            );
        }
        faults.outcome()
    }
}
