//! One puzzle of a data set.

use std::fmt;

use arrayvec::ArrayVec;

use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::{Hand, MOST_CARDS, Number, Target};
use crate::columns;
use crate::table::Cell;

/// The part of a data set that a row is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// For training.
    Train,
    /// Held out.
    Test,
}

impl Split {
    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Train => "train",
            Self::Test => "test",
        }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One puzzle of a data set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DatasetRow {
    numbers: ArrayVec<Number, MOST_CARDS>,
    /// The number to make.
    pub target: Target,
    /// The part of the set that it is in.
    pub split: Split,
    /// The easiest solution, if there is any.
    pub solution: Option<Expression>,
    /// How many distinct solutions there are.
    pub solutions: u64,
    /// How long people take to find one, if there is any.
    pub difficulty: Option<Difficulty>,
    /// Its quarter of the set's solvable puzzles of this size, by difficulty.
    pub level: Option<Level>,
}

impl DatasetRow {
    /// A training row that has not been solved.
    pub(super) fn new(numbers: ArrayVec<Number, MOST_CARDS>, target: Target) -> Self {
        Self {
            numbers,
            target,
            split: Split::Train,
            solution: None,
            solutions: 0,
            difficulty: None,
            level: None,
        }
    }

    /// Its numbers, shuffled.
    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    /// Its numbers as a hand, which has them in ascending order.
    pub fn hand(&self) -> Hand {
        Hand::collect(self.numbers.iter().copied())
    }
}

columns! {
    DatasetRow as row {
        let numbers = row.numbers.iter().map(|number| number.get().into());
        let numbers = ArrayVec::<u64, MOST_CARDS>::from_iter(numbers);
        "nums": List => Cell::List(&numbers),
        "target": Label => Cell::whole(row.target.get()),
        "split": Text => Cell::Text(row.split.name()),
        "solvable": Bool => Cell::Bool(row.solution.is_some()),
        "solution": Text => Cell::text_or_empty(row.solution.as_ref()),
        "solutions": Count => Cell::whole(row.solutions),
        "difficulty": Real => row.difficulty.map_or(Cell::Empty, Difficulty::cell),
        "level": Text => row.level.map_or(Cell::Empty, |level| Cell::Text(level.name())),
    }
}
