//! `analyze 24 solve`: one hand's solutions, or a file of hands graded.

use cardsweep::arithmetic::{Expression, Hand, Rules};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

use super::game::{Game, GameOptions};
use crate::commands::fields::{CARDS, PUZZLES, TARGET};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, InputOptions};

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Easiest,
    Distinct,
    Expressions,
}

struct SolutionRow<'a> {
    hand: &'a Hand,
    solution: Option<Expression>,
    listing: Listing,
}

impl Row for SolutionRow<'_> {
    const COLUMNS: &'static [Column] = &[
        Column::new("cards", ColumnType::Text),
        Column::new("solvable", ColumnType::Bool),
        Column::new("solution", ColumnType::Text),
        Column::new("steps", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let print = |solution: &Expression| {
            if self.listing == Listing::Expressions { format!("{solution:#}") } else { solution.to_string() }
        };
        sink.push_all([
            Cell::Formatted(self.hand),
            Cell::Bool(self.solution.is_some()),
            Cell::text_or_empty(self.solution.as_ref().map(print).as_ref()),
            Cell::text_or_empty(self.solution.as_ref().map(Expression::steps).as_ref()),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let game = self.game.game()?;
        if let Some(path) = &self.file.input {
            let faults = Input::open(path, &PUZZLES, &self.file.read)?.transform(context, 64, |row| {
                Ok([game.grade(row.text(&CARDS).parse()?, row.parse_or(&TARGET, game.target)?)])
            });
            return faults?.outcome();
        }
        let hand: Hand = self.hand.join(" ").parse().map_err(Failure::argument)?;
        let listing = match (self.all, self.one_solution) {
            (true, _) => Listing::Expressions,
            (_, true) => Listing::Easiest,
            _ => Listing::Distinct,
        };
        write_solutions(&game, &hand, listing, context)
    }
}

pub fn write_solutions(game: &Game, hand: &Hand, listing: Listing, context: &Context) -> Outcome {
    let writer = context.writer(SolutionRow::COLUMNS)?;
    context.with_progress(|_| {
        let mut solutions: Box<dyn Iterator<Item = Expression>> = match listing {
            Listing::Easiest => Box::new(game.solver.summarize(hand, game.target).solution.into_iter()),
            Listing::Distinct => Box::new(game.solver.solutions(hand, game.target).into_iter()),
            Listing::Expressions => Box::new(game.solver.expressions(hand, game.target)),
        };
        // The first row is written even if there is no solution to put in it.
        let solutions = [solutions.next()].into_iter().chain(solutions.map(Some));
        context.write_or_preview(writer, solutions.map(|solution| SolutionRow { hand, solution, listing }))
    })?;
    context.tell_reader(|| {
        let unsolvable = || {
            format!(
                "{hand} cannot make {}{}",
                game.target,
                if game.rules == Rules::CLASSIC { "" } else { " under these rules" }
            )
        };
        game.solver.explain(hand, game.target).unwrap_or_else(unsolvable)
    })
}
