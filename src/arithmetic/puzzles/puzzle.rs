//! A solvable hand, as it is set to a player.

use super::graded::GradedHand;
use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::Hand;
use crate::columns;
use crate::table::Cell;

/// A solvable hand. Puzzles sort from easiest to hardest, and equal ones by their cards.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Puzzle {
    /// How long people take over it.
    pub difficulty: Difficulty,
    /// The cards.
    pub hand: Hand,
    /// How many distinct solutions it has.
    pub solutions: u64,
    /// The easiest of them.
    pub solution: Expression,
    pub(super) level: Level,
}

impl Puzzle {
    /// `None` if the hand has no solution.
    pub(super) fn of(graded: GradedHand) -> Option<Self> {
        let GradedHand { hand, summary, .. } = graded;
        let difficulty = summary.difficulty?;
        Some(Self {
            difficulty,
            level: difficulty.level(),
            hand,
            solutions: summary.solutions,
            solution: summary.solution?,
        })
    }

    /// The level of its difficulty, or its quarter of the game if the levels were to be relative.
    pub const fn level(&self) -> Level {
        self.level
    }
}

/// A puzzle with its place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleRow<'a> {
    /// Its place, from 1.
    pub number: usize,
    /// The puzzle.
    pub puzzle: &'a Puzzle,
}

columns! {
    PuzzleRow<'_> as row {
        let puzzle = row.puzzle;
        "number": Label => Cell::count(row.number),
        "cards": Text => Cell::Formatted(&puzzle.hand),
        "level": Text => Cell::Text(puzzle.level.name()),
        "difficulty": Real => puzzle.difficulty.cell(),
        "solutions": Count => Cell::whole(puzzle.solutions),
        "hint": Text => Cell::Text(&puzzle.solution.hint()),
        "solution": Text => Cell::Formatted(&puzzle.solution),
    }
}
