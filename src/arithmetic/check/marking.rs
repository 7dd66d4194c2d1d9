//! Giving an answer its verdict.

use super::dealt::Dealt;
use super::evaluate::Reading;
use super::faults::Unreadable;
use super::goal::Goal;
use super::misused::MisusedNumbers;
use super::number::Rational;
use super::verdict::Verdict;
use crate::arithmetic::rules::Rules;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// A marked answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// What it is worth.
    pub verdict: Verdict,
    /// What it makes, exactly, such as `49/2`; if that can be worked out.
    pub value: Option<String>,
    /// What was wrong, unless it is correct.
    pub detail: Option<String>,
}

impl Row for Marking {
    const COLUMNS: &'static [Column] = &[
        Column::new("correct", ColumnType::Bool),
        Column::new("verdict", ColumnType::Text),
        Column::new("value", ColumnType::Text),
        Column::new("detail", ColumnType::UserText),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Bool(self.verdict == Verdict::Correct));
        sink.push(Cell::Text(self.verdict.name()));
        sink.push(self.value.as_deref().map_or(Cell::Empty, Cell::Text));
        sink.push(self.detail.as_deref().map_or(Cell::Empty, Cell::Text));
    }
}

impl Marking {
    pub(super) fn no_answer(reason: &Unreadable) -> Self {
        Self { verdict: Verdict::NoAnswer, value: None, detail: Some(reason.to_string()) }
    }

    pub(super) fn of(reading: &Reading, dealt: &Dealt, goal: Goal, rules: Rules) -> Self {
        let value = reading.value.as_ref().map(Rational::to_string);
        let (verdict, detail) = if let Some(illegal) = &reading.illegal {
            (Verdict::IllegalOperation, Some(illegal.to_string()))
        } else if let Some(misused) = MisusedNumbers::find(&reading.numbers, dealt, rules) {
            (Verdict::WrongNumbers, Some(misused.to_string()))
        } else if let Some(dividend) = &reading.divided_by_zero {
            (Verdict::DivisionByZero, Some(format!("{dividend} is divided by 0")))
        } else if reading.value != Some(Rational::whole(goal.get())) {
            (Verdict::WrongValue, value.as_ref().map(|value| format!("it makes {value}, not {}", goal.get())))
        } else {
            (Verdict::Correct, None)
        };
        Self { verdict, value, detail }
    }
}

/// Working that was marked step by step. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepMarking {
    /// What the working as a whole is worth.
    pub marking: Marking,
    /// The first step that uses a number not on the table, breaks a rule or is miscalculated.
    pub wrong_step: Option<usize>,
    /// The first right step before that after which the goal is out of reach. A step that leaves more
    /// than seven numbers, or very large ones, is not judged.
    pub dead_end_step: Option<usize>,
}

impl StepMarking {
    pub(super) fn without_steps(marking: Marking) -> Self {
        Self { marking, wrong_step: None, dead_end_step: None }
    }
}

impl Row for StepMarking {
    const COLUMNS: &'static [Column] = &[
        Column::new("correct", ColumnType::Bool),
        Column::new("verdict", ColumnType::Text),
        Column::new("value", ColumnType::Text),
        Column::new("detail", ColumnType::UserText),
        Column::new("wrong_step", ColumnType::Label),
        Column::new("dead_end_step", ColumnType::Label),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        self.marking.write(sink);
        sink.push(self.wrong_step.map_or(Cell::Empty, Cell::count));
        sink.push(self.dead_end_step.map_or(Cell::Empty, Cell::count));
    }
}
