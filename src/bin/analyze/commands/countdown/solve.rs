//! `analyze countdown solve`: the best answer to one game, or to a file of them.

use std::path::Path;

use cardsweep::arithmetic::Target;
use cardsweep::arithmetic::countdown::AnswerRow;
use cardsweep::table::Row;

use crate::commands::fields::{CARDS, PUZZLES, TARGET};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, InputOptions};
use crate::output::Destination;

/// A game takes milliseconds, so a thread takes only a few rows of a file at a time.
const ROWS_PER_JOB: usize = 4;

const NO_TARGET: &str = "there is no target; add a column for it, or give --target";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze countdown solve 100 75 50 25 6 3 --target 952
  analyze countdown solve --input games.csv")]
pub struct Arguments {
    /// 2 to 6 tiles, as one argument or many
    #[arg(required_unless_present = "input", conflicts_with = "input", allow_negative_numbers = true)]
    tiles: Vec<String>,
    /// The number to make; with --input, for rows that have none
    #[arg(long, value_name = "N", required_unless_present = "input", allow_negative_numbers = true)]
    target: Option<Target>,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match &self.file.input {
            Some(path) => self.solve_file(path, context),
            None => self.solve_one(context),
        }
    }

    fn solve_file(&self, path: &Path, context: &Context) -> Outcome {
        let faults =
            Input::open(path, &PUZZLES, &self.file.read)?.transform(context, ROWS_PER_JOB, |row| {
                let tiles = row.text(&CARDS).parse()?;
                let target = row.parse(&TARGET)?.or(self.target).ok_or(NO_TARGET)?;
                Ok([AnswerRow::solve(tiles, target)?])
            })?;
        faults.outcome()
    }

    fn solve_one(&self, context: &Context) -> Outcome {
        let tiles = self.tiles.join(" ").parse().map_err(Failure::argument)?;
        let target = self.target.ok_or(Failure::argument(NO_TARGET))?;
        let writer = context.writer(AnswerRow::COLUMNS)?;
        let row = AnswerRow::solve(tiles, target).map_err(Failure::argument)?;
        if context.is_interactive() { Destination::print(&describe(&row)) } else { writer.finish_with([row]) }
    }
}

fn describe(row: &AnswerRow) -> String {
    let answer = &row.answer;
    let mut text = format!("{} = {}", answer.solution, answer.value);
    if answer.distance > 0 {
        text += &format!(", which is {} from {}: nothing comes nearer", answer.distance, row.target);
    }
    text += "\n";
    for step in answer.solution.step_list() {
        text += &format!("\n  {step}");
    }
    text + "\n"
}
