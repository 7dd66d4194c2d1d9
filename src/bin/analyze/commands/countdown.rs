//! `analyze countdown`, and the commands under it.

use cardsweep::arithmetic::countdown::{AnswerRow, Totals};
use cardsweep::request::countdown::{Dataset, Puzzles, Solve, Sweep};

use super::fields::{CARDS, PUZZLES, TARGET};
use super::twenty_four::read_exclusions;
use super::{Deferred, OrFile, dataset, puzzles};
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
#[command(defer = true)]
enum Command {
    /// Find the exact answer with the fewest tiles, or else the nearest
    #[command(after_help = "Examples:
  analyze countdown solve 100 75 50 25 6 3 --target 952
  analyze countdown solve --input games.csv")]
    Solve(Deferred<OrFile<Solve>>),
    /// Draw games from easiest to hardest, or make a worksheet of them
    #[command(
        after_help = "A game that needs up to three tiles is easy, four medium, five hard and six expert.

Examples:
  analyze countdown puzzles --count 12 --large 1 --hints --out sheet.pdf
  analyze countdown puzzles --sheets 10 --count 6 --rising --seed 1 --out term.csv
  analyze countdown puzzles --input term.csv --part key --out key.pdf"
    )]
    Puzzles(Deferred<PuzzlesArguments>),
    /// Draw different games for training and testing a model
    #[command(after_help = "Examples:
  analyze countdown dataset --count 1000 --level hard,expert --seed 1
  analyze countdown dataset --count 100000 --test 0.1 --hold-out stable --layout verl --out '{split}.jsonl'")]
    Dataset(Deferred<Dataset>),
}

#[derive(clap::Args)]
#[command(
    mut_arg("count", |count| count.help("Draw this many, spread evenly over the levels").required_unless_present("input")),
    mut_arg("input", |input| input.conflicts_with("large"))
)]
struct PuzzlesArguments {
    #[command(flatten)]
    shared: puzzles::Arguments<Puzzles>,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        match self.command {
            Some(Command::Solve(Deferred(arguments))) => solve(&arguments, context),
            Some(Command::Puzzles(Deferred(mut arguments))) => {
                read_exclusions(&mut arguments.shared.request.puzzles)?;
                arguments.shared.run(context)
            }
            Some(Command::Dataset(Deferred(mut request))) => {
                read_exclusions(&mut request.set.puzzles)?;
                dataset::run(&*request, context)
            }
            None if context.is_interactive() => Destination::print(&describe_totals(
                &context.with_progress(|progress| self.sweep.totals(progress))?,
            )),
            None => context.run(&self.sweep),
        }
    }
}

fn solve(OrFile { request, file }: &OrFile<Solve>, context: &Context) -> Outcome {
    if let Some(path) = &file.input {
        let game = Solve::game();
        let faults =
            Input::open(path, &PUZZLES, &file.read)?.transform(context, Solve::ROWS_PER_JOB, |row| {
                Ok([request.answer_row(&game, &row.text(&CARDS).parse()?, row.parse(&TARGET)?)?])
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
