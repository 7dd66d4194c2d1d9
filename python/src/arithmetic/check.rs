//! Marking answers: one, a column of them, or one for a reward.

use cardsweep::arithmetic::{self, Dealt, Goal, Operators, Verdict};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyTuple};

use super::chat::reply_text;
use super::rows::{row_for_each, rules};
use crate::columns::Table;
use crate::error::{read_rows, value_error};
use crate::options::{Parsed, parse};
use crate::threads::Threads;

const ROWS_PER_JOB: usize = 256;

/// How answers are marked.
#[pyclass(frozen, module = "cardsweep._native")]
pub struct Checker {
    checker: arithmetic::Checker,
    steps: bool,
}

#[pymethods]
impl Checker {
    #[new]
    fn new(countdown: bool, whole: bool, operators: Parsed<Operators>, strict: bool, steps: bool) -> Self {
        Self { checker: arithmetic::Checker::new(rules(countdown, whole, operators.0)).strict(strict), steps }
    }

    fn check<'py>(
        &self,
        cards: &Bound<'py, PyAny>,
        answer: &Bound<'py, PyAny>,
        target: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (py, dealt, text, goal) = (cards.py(), dealt(cards)?, reply_text(answer)?, goal(target)?);
        if self.steps {
            Table::tuple_of(py, py.detach(|| self.checker.check_steps(&text, &dealt, goal)))
        } else {
            Table::tuple_of(py, self.checker.check(&text, &dealt, goal))
        }
    }

    fn check_columns(
        &self,
        cards: &Bound<'_, PyAny>,
        answers: &Bound<'_, PyAny>,
        targets: &Bound<'_, PyAny>,
        threads: Threads,
    ) -> PyResult<Table> {
        let texts = read_rows(answers, |answer| Ok(reply_text(answer)?.into_owned()))?;
        let puzzles = read_rows(cards, dealt)?.into_iter().zip(read_rows(targets, goal)?);
        let rows = Vec::from_iter(texts.into_iter().zip(puzzles));
        let Self { checker, steps } = *self;
        threads.run(cards.py(), move |progress| {
            if steps {
                row_for_each(&rows, ROWS_PER_JOB, progress, |(text, (dealt, goal))| {
                    Ok(checker.check_steps(text, dealt, *goal))
                })
            } else {
                row_for_each(&rows, ROWS_PER_JOB, progress, |(text, (dealt, goal))| {
                    Ok(checker.check(text, dealt, *goal))
                })
            }
        })
    }
}

/// Whether the answer in `reply` is correct; `None` if no answer can be found and read.
#[pyfunction]
pub fn is_correct(
    reply: &Bound<'_, PyAny>,
    numbers: &Bound<'_, PyAny>,
    target: &Bound<'_, PyAny>,
    strict: bool,
    countdown: bool,
) -> PyResult<Option<bool>> {
    let checker = arithmetic::Checker::new(rules(countdown, false, Operators::ALL)).strict(strict);
    Ok(match checker.check(&reply_text(reply)?, &dealt(numbers)?, goal(target)?).verdict {
        Verdict::NoAnswer => None,
        verdict => Some(verdict == Verdict::Correct),
    })
}

/// A list of plain numbers, the usual case, need not go by way of text.
fn dealt(cards: &Bound<'_, PyAny>) -> PyResult<Dealt> {
    let Ok(list) = cards.cast::<PyList>() else { return parse(cards) };
    let mut numbers = Vec::with_capacity(list.len());
    for item in list {
        match item.extract() {
            Ok(number) if item.is_exact_instance_of::<PyInt>() => numbers.push(number),
            _ => return parse(cards),
        }
    }
    Dealt::new(&numbers).map_err(value_error)
}

fn goal(target: &Bound<'_, PyAny>) -> PyResult<Goal> {
    match target.extract::<i64>() {
        Ok(number) if target.is_exact_instance_of::<PyInt>() => Ok(number.into()),
        _ => parse(target),
    }
}
