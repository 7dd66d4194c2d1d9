//! One puzzle of a data set.

use std::fmt;

use arrayvec::ArrayVec;

use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::{Hand, MOST_CARDS, Number, Target};
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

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

impl Row for DatasetRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("nums", ColumnType::List),
        Column::new("target", ColumnType::Label),
        Column::new("split", ColumnType::Text),
        Column::new("solvable", ColumnType::Bool),
        Column::new("solution", ColumnType::Text),
        Column::new("solutions", ColumnType::Count),
        Column::new("difficulty", ColumnType::Real),
        Column::new("level", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let numbers: ArrayVec<u64, MOST_CARDS> =
            self.numbers.iter().map(|number| number.get().into()).collect();
        sink.push(Cell::List(&numbers));
        sink.push(Cell::Integer(self.target.get().into()));
        sink.push(Cell::Text(self.split.name()));
        sink.push(Cell::Bool(self.solution.is_some()));
        sink.push(Cell::text_or_empty(self.solution.as_ref()));
        sink.push(Cell::Integer(self.solutions.into()));
        sink.push(
            self.difficulty.map_or(Cell::Empty, |difficulty| Cell::Hundredths(difficulty.hundredths())),
        );
        sink.push(self.level.map_or(Cell::Empty, |level| Cell::Text(level.name())));
    }
}
