//! `analyze 24 moves`: the next steps from a half-solved position.

use std::path::Path;

use cardsweep::arithmetic::{Move, Position, Rules, moves_with_progress};
use cardsweep::table::Row;

use super::rule_options::RuleOptions;
use crate::commands::fields::{CARDS, POSITIONS, TARGET};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, InputOptions};

/// How many rows of a file a thread takes at a time.
const ROWS_PER_JOB: usize = 16;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 moves 3 3 8 8
  analyze 24 moves 8/3 -3 0.5 --target 10
  analyze 24 moves --input positions.csv --out moves.csv")]
pub struct Arguments {
    /// 2 to 7 numbers, as one argument or many; they may be fractions, decimals, zero or negative
    #[arg(
        value_name = "NUMBERS",
        required_unless_present = "input",
        conflicts_with = "input",
        allow_negative_numbers = true
    )]
    numbers: Vec<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// The show's rules: positive whole steps only, and numbers may stay unused
    #[arg(long)]
    countdown: bool,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let rules = if self.countdown {
            Rules::COUNTDOWN.with_operators(self.rules.rules().operators())
        } else {
            self.rules.rules()
        };
        if let Some(path) = &self.file.input {
            return self.list_for_file(path, rules, context);
        }
        let position: Position = self.numbers.join(" ").parse().map_err(Failure::argument)?;
        let writer = context.writer(Move::COLUMNS)?;
        let target = self.rules.target;
        writer.finish_with(
            context.with_progress(|progress| moves_with_progress(&position, target, rules, progress))?,
        )
    }

    fn list_for_file(&self, path: &Path, rules: Rules, context: &Context) -> Outcome {
        let faults =
            Input::open(path, &POSITIONS, &self.file.read)?.transform(context, ROWS_PER_JOB, |row| {
                let position = row.text(&CARDS).parse()?;
                let target = row.parse_or(&TARGET, self.rules.target)?;
                let moves = moves_with_progress(&position, target, rules, &row.progress())?;
                // With no row of its own, the input's row would be lost.
                if moves.is_empty() { Err("the rules allow no move".into()) } else { Ok(moves) }
            })?;
        faults.outcome()
    }
}
