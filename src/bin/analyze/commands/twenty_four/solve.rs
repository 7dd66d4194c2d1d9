//! `analyze 24 solve`: one hand's solutions, or a file of hands graded.

use std::path::Path;

use cardsweep::arithmetic::puzzles::{Game, Listing, SolutionRow};
use cardsweep::arithmetic::{Hand, Rules};
use cardsweep::table::Row;

use super::game_options::GameOptions;
use super::long_table;
use crate::commands::fields::{CARDS, PUZZLES, TARGET};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, InputOptions, ReadOptions};

/// How many rows of a file a thread takes at a time.
const ROWS_PER_JOB: usize = 64;

/// With so many cards, a job may take seconds.
const FEWEST_IN_A_SLOW_ROW: usize = 7;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  analyze 24 solve 3 3 8 8
  analyze 24 solve 'A 5 J J' --all
  analyze 24 solve --input hands.csv --out graded.csv")]
pub struct Arguments {
    /// 2 to 7 cards, as one argument or many; A, J, Q and K are 1, 11, 12 and 13
    #[arg(
        value_name = "CARDS",
        required_unless_present = "input",
        conflicts_with = "input",
        allow_negative_numbers = true
    )]
    hand: Vec<String>,
    /// List every expression, not just the distinct solutions
    #[arg(long, conflicts_with = "input")]
    all: bool,
    /// Show only the easiest solution
    #[arg(long, conflicts_with_all = ["all", "input"])]
    one_solution: bool,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    file: InputOptions,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        if let Some(path) = &self.file.input {
            return grade_file(&game, path, &self.file.read, context);
        }
        let hand: Hand = self.hand.join(" ").parse().map_err(Failure::argument)?;
        let listing = if self.all {
            Listing::Expressions
        } else if self.one_solution {
            Listing::Easiest
        } else {
            Listing::Distinct
        };
        write_solutions(&game, &hand, listing, context)
    }
}

fn grade_file(game: &Game, path: &Path, options: &ReadOptions, context: &Context) -> Outcome {
    let faults = Input::open(path, &PUZZLES, options)?.transform(context, ROWS_PER_JOB, |row| {
        let hand: Hand = row.text(&CARDS).parse()?;
        // The bar moves on when this is dropped, and need not wait for the rest of the job.
        let _slow_row = (hand.numbers().len() >= FEWEST_IN_A_SLOW_ROW).then(|| row.progress());
        let target = row.parse_or(&TARGET, game.target())?;
        Ok([game.grade(hand, target)])
    })?;
    faults.outcome()
}

pub fn write_solutions(game: &Game, hand: &Hand, listing: Listing, context: &Context) -> Outcome {
    let writer = context.writer(SolutionRow::COLUMNS)?;
    let rows =
        context.with_progress(|progress| SolutionRow::all_with_progress(game, hand, listing, progress))?;
    long_table::write(context, writer, rows.size_hint().0, rows)?;
    context.tell_reader(|| remark(game, hand))
}

/// What makes the hand easy or hard, or that it has no solution.
fn remark(game: &Game, hand: &Hand) -> String {
    if let Some(explanation) = game.solver().explain(hand, game.target()) {
        return explanation;
    }
    let condition = if game.rules() == Rules::CLASSIC { "" } else { " under these rules" };
    format!("{hand} cannot make {}{condition}", game.target())
}
