//! Giving an answer its verdict.

use std::borrow::Cow;

use num_rational::BigRational;

use super::dealt::Dealt;
use super::equation::without_claim;
use super::evaluate::Reading;
use super::extract::candidates;
use super::faults::Unreadable;
use super::goal::Goal;
use super::misused::MisusedNumbers;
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

/// Marks `answer`, which may be any text at all. `docs/24-game.md` lists the ways of writing that it reads.
///
/// ```
/// use cardsweep::arithmetic::{Rules, Target, Verdict, check};
///
/// let mark = |answer| check(answer, &"3 3 8 8".parse().unwrap(), Target::CLASSIC.into(), Rules::CLASSIC).verdict;
/// assert_eq!(mark(r"So we get \boxed{\frac{8}{3 - \frac{8}{3}} = 24}."), Verdict::Correct);
/// assert_eq!(mark("8 × 3"), Verdict::WrongNumbers);
/// ```
pub fn check(answer: &str, dealt: &Dealt, goal: Goal, rules: Rules) -> Marking {
    match read_answer(answer, rules) {
        Ok(reading) => mark(&reading, dealt, goal, rules),
        Err(reason) => Marking { verdict: Verdict::NoAnswer, value: None, detail: Some(reason.to_string()) },
    }
}

/// Reads the first candidate that is an expression. If none is, the error is that of the first.
fn read_answer(answer: &str, rules: Rules) -> Result<Reading, Unreadable> {
    // Bold type takes two of these marks, so one alone is a power.
    let has_power = answer.matches("**").count() == 1;
    let answer = if has_power { Cow::Owned(answer.replace("**", "^")) } else { Cow::Borrowed(answer) };

    let mut first_error = None;
    for candidate in candidates(&answer) {
        match without_claim(candidate).and_then(|expression| Reading::of(expression, rules)) {
            Ok(reading) => return Ok(reading),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or(Unreadable::Empty))
}

fn mark(reading: &Reading, dealt: &Dealt, goal: Goal, rules: Rules) -> Marking {
    let value = reading.value.as_ref().map(BigRational::to_string);
    let (verdict, detail) = if let Some(illegal) = &reading.illegal {
        (Verdict::IllegalOperation, Some(illegal.to_string()))
    } else if let Some(misused) = MisusedNumbers::find(&reading.numbers, dealt, rules) {
        (Verdict::WrongNumbers, Some(misused.to_string()))
    } else if let Some(dividend) = &reading.divided_by_zero {
        (Verdict::DivisionByZero, Some(format!("{dividend} is divided by 0")))
    } else if reading.value != Some(BigRational::from_integer(goal.get().into())) {
        (Verdict::WrongValue, value.as_ref().map(|value| format!("it makes {value}, not {}", goal.get())))
    } else {
        (Verdict::Correct, None)
    };
    Marking { verdict, value, detail }
}
