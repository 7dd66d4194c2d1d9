//! `analyze 24 solve`: one hand's solutions.

use cardsweep::arithmetic::{Expression, Hand};

use super::game::Game;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::output::{Batch, Cell, Row};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  analyze 24 solve 3 3 8 8\n  analyze 24 solve 'A 5 J J' --all")]
pub struct Arguments {
    /// The cards, as one argument or many; A, J, Q and K are 1, 11, 12 and 13
    #[arg(value_name = "CARDS", required = true, allow_negative_numbers = true)]
    hand: Vec<String>,
    /// List every expression, not just the distinct solutions
    #[arg(long)]
    all: bool,
}

struct SolutionRow<'a> {
    hand: &'a Hand,
    solution: Option<Expression>,
    keeps_order: bool,
}

impl Row for SolutionRow<'_> {
    const COLUMNS: &'static [&'static str] = &["cards", "solvable", "solution", "steps"];

    fn write(&self, cells: &mut Batch) {
        let print = |solution: &Expression| {
            if self.keeps_order { format!("{solution:#}") } else { solution.to_string() }
        };
        cells.cells([
            Cell::Text(self.hand),
            Cell::Bool(self.solution.is_some()),
            Cell::text_or_empty(self.solution.as_ref().map(print).as_ref()),
            Cell::text_or_empty(self.solution.as_ref().map(Expression::steps).as_ref()),
        ]);
    }
}

impl Arguments {
    pub fn run(self, context: &Context) -> Outcome {
        let hand: Hand = self.hand.join(" ").parse().map_err(Failure::argument)?;
        write_solutions(&Game::classic(), &hand, self.all, context)
    }
}

pub fn write_solutions(game: &Game, hand: &Hand, all: bool, context: &Context) -> Outcome {
    let writer = context.writer(SolutionRow::COLUMNS)?;
    let mut solutions: Box<dyn Iterator<Item = Expression>> = match all {
        true => Box::new(game.solver.expressions(hand, game.target)),
        false => Box::new(game.solver.solutions(hand, game.target).into_iter()),
    };
    // The first row is written even if there is no solution to put in it.
    let solutions = [solutions.next()].into_iter().chain(solutions.map(Some));
    writer.finish_with(solutions.map(|solution| SolutionRow { hand, solution, keeps_order: all }))
}
