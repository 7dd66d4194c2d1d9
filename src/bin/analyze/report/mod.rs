//! Documents for people: the worksheet, as PDF or HTML.

mod faces;
pub mod worksheet;

use cardsweep::arithmetic::{Difficulty, Expression, Hand, Level};

use crate::failure::{Failure, Outcome};

/// A solvable hand. Puzzles sort from easiest to hardest, and equal ones by their cards.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Puzzle {
    pub difficulty: Difficulty,
    pub hand: Hand,
    pub solutions: u64,
    pub solution: Expression,
}

impl Puzzle {
    pub fn level(&self) -> Level {
        self.difficulty.level()
    }

    /// The solution as school books print it.
    fn typeset_solution(&self) -> String {
        self.solution
            .to_string()
            .replace('+', " + ")
            .replace('-', " – ")
            .replace('*', " × ")
            .replace('/', " ÷ ")
    }
}

fn render(page: &impl askama::Template) -> Outcome<Vec<u8>> {
    page.render()
        .map(String::into_bytes)
        .map_err(|error| Failure::File(format!("cannot make the page: {error}")))
}
