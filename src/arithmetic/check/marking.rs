//! Giving an answer its verdict.

use super::dealt::Dealt;
use super::evaluate::Reading;
use super::faults::Unreadable;
use super::goal::Goal;
use super::misused::MisusedNumbers;
use super::number::Rational;
use super::verdict::Verdict;
use crate::arithmetic::rules::Rules;
use crate::columns;
use crate::table::Cell;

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

columns! {
    Marking as row {
        "correct": Bool => Cell::Bool(row.verdict == Verdict::Correct),
        "verdict": Text => Cell::Text(row.verdict.name()),
        "value": Text => row.value.as_deref().map_or(Cell::Empty, Cell::Text),
        "detail": UserText => row.detail.as_deref().map_or(Cell::Empty, Cell::Text),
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

columns! {
    StepMarking as row {
        "correct": Bool => Cell::Bool(row.marking.verdict == Verdict::Correct),
        "verdict": Text => Cell::Text(row.marking.verdict.name()),
        "value": Text => row.marking.value.as_deref().map_or(Cell::Empty, Cell::Text),
        "detail": UserText => row.marking.detail.as_deref().map_or(Cell::Empty, Cell::Text),
        "wrong_step": Label => row.wrong_step.map_or(Cell::Empty, Cell::count),
        "dead_end_step": Label => row.dead_end_step.map_or(Cell::Empty, Cell::count),
    }
}
