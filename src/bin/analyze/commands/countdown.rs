//! `analyze countdown`, and `solve` under it.

use cardsweep::arithmetic::countdown::{AnswerRow, Totals};
use cardsweep::request::countdown::{Solve, Sweep};

use super::OrFile;
use super::fields::{CARDS, PUZZLES, TARGET};
use crate::context::{Context, HOW_TO_GET_ROWS};
use crate::failure::Outcome;
use crate::input::Input;
use crate::output::{Destination, grouped, percent};

const HARDEST_SHOWN: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze countdown --by target --large 1
  analyze countdown solve 100 75 50 25 6 3 --target 952")]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    sweep: Sweep,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Find the exact answer with the fewest tiles, or else the nearest
    #[command(after_help = "Examples:
  analyze countdown solve 100 75 50 25 6 3 --target 952
  analyze countdown solve --input games.csv")]
    Solve(OrFile<Solve>),
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match self.command {
            Some(Command::Solve(arguments)) => solve(&arguments, context),
            None if context.is_interactive() => Destination::print(&describe_totals(
                &context.with_progress(|progress| self.sweep.totals(progress))?,
            )),
            None => context.run(&self.sweep),
        }
    }
}

fn solve(OrFile { request, file }: &OrFile<Solve>, context: &Context) -> Outcome {
    if let Some(path) = &file.input {
        let faults =
            Input::open(path, &PUZZLES, &file.read)?.transform(context, Solve::ROWS_PER_JOB, |row| {
                Ok([request.answer_row(&row.text(&CARDS).parse()?, row.parse(&TARGET)?)?])
            })?;
        return faults.outcome();
    }
    if context.is_interactive() {
        Destination::print(&describe_answer(&request.answer()?))
    } else {
        context.run(request)
    }
}

fn describe_answer(row: &AnswerRow) -> String {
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

fn describe_totals(totals: &Totals) -> String {
    let mut text = format!("{} selections against the targets 100 to 999\n\n", grouped(totals.selections));
    text += &format!(
        "  {} of {} games are solvable ({})\n",
        grouped(totals.solvable_games()),
        grouped(totals.games()),
        percent(totals.solvable_games() as f64 / totals.games() as f64),
    );
    text += &format!("  {} selections reach every target\n", grouped(totals.perfect_selections));
    text += "\nThe hardest targets\n\n";
    for row in totals.hardest(HARDEST_SHOWN) {
        let share = percent(row.solvable_selections as f64 / row.selections as f64);
        text += &format!("  {}  {:>6} selections  {share}\n", row.target, grouped(row.solvable_selections));
    }
    text + HOW_TO_GET_ROWS
}
