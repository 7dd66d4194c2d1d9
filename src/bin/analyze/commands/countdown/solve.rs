//! `analyze countdown solve`: the best answer to one game, or to a file of them.

use cardsweep::arithmetic::countdown::{self, Answer};
use cardsweep::arithmetic::{Hand, Target};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use crate::commands::fields::{CARDS, PUZZLES, TARGET};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, InputOptions};
use crate::output::Destination;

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

const NO_TARGET: &str = "there is no target; add a column for it, or give --target";

struct AnswerRow(Hand, Target, Answer);

impl Row for AnswerRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("numbers", ColumnType::Text),
        Column::new("target", ColumnType::Label),
        Column::new("value", ColumnType::Label),
        Column::new("distance", ColumnType::Label),
        Column::new("solution", ColumnType::Text),
        Column::new("steps", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let Self(tiles, target, answer) = self;
        sink.push_all([
            Cell::Formatted(tiles),
            Cell::Integer(target.get().into()),
            Cell::Integer(answer.value.into()),
            Cell::Integer(answer.distance.into()),
            Cell::Formatted(&answer.solution),
            Cell::text_or_empty(Some(&answer.solution.steps()).filter(|steps| !steps.is_empty())),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let Some(path) = &self.file.input else {
            let tiles = self.tiles.join(" ").parse().map_err(Failure::argument)?;
            return solve(tiles, self.target.ok_or(Failure::argument(NO_TARGET))?, context);
        };
        let faults = Input::open(path, &PUZZLES, &self.file.read)?.transform(context, 4, |row| {
            let tiles = row.text(&CARDS).parse()?;
            let target = row.parse(&TARGET)?.or(self.target).ok_or(NO_TARGET)?;
            let answer = countdown::solve(&tiles, target)?;
            Ok([AnswerRow(tiles, target, answer)])
        });
        faults?.outcome()
    }
}

fn solve(tiles: Hand, target: Target, context: &Context) -> Outcome {
    let writer = context.writer(AnswerRow::COLUMNS)?;
    let answer = countdown::solve(&tiles, target).map_err(Failure::argument)?;
    if !context.is_interactive() {
        return writer.finish_with([AnswerRow(tiles, target, answer)]);
    }
    let miss = if answer.distance == 0 {
        String::new()
    } else {
        format!(", which is {} from {target}: nothing comes nearer", answer.distance)
    };
    let steps = answer
        .solution
        .steps()
        .split_terminator("; ")
        .fold(String::new(), |lines, step| lines + "\n  " + step);
    Destination::print(&format!("{} = {}{miss}\n{steps}\n", answer.solution, answer.value))
}
