//! Results of the 24 game that both tables and documents are made from.

use cardsweep::arithmetic::{Difficulty, Expression, Hand, Level, Summary, Target};

/// A hand, counted and graded.
pub struct HandRow {
    pub hand: Hand,
    pub summary: Summary,
    /// The ways to draw it, if the deck has its values.
    pub deals: Option<u64>,
}

impl HandRow {
    pub fn puzzle(&self) -> Option<Puzzle> {
        let (solution, difficulty) = self.summary.solution.clone().zip(self.summary.difficulty)?;
        Some(Puzzle { hand: self.hand.clone(), difficulty, solutions: self.summary.solutions, solution })
    }
}

/// How many hands reach one target.
#[derive(Clone, Copy)]
pub struct TargetRow {
    pub target: Target,
    pub hands: u64,
    pub solvable_hands: u64,
    /// That a real deal reaches the target, if the deck has enough cards for one.
    pub probability: Option<f64>,
}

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
    pub(super) fn typeset_solution(&self) -> String {
        self.solution
            .to_string()
            .replace('+', " + ")
            .replace('-', " – ")
            .replace('*', " × ")
            .replace('/', " ÷ ")
    }

    /// Its steps likewise. A fraction keeps its slash.
    pub(super) fn typeset_steps(&self) -> String {
        self.solution.steps().replace(" - ", " – ").replace(" * ", " × ").replace(" / ", " ÷ ")
    }
}
