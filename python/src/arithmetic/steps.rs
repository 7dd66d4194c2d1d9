//! The functions that need the rules for a step, but no deck.

use cardsweep::arithmetic::puzzles::{Warning, WeightRow};
use cardsweep::arithmetic::{self, Hand, Operators, Position, Solver, Target, Timings};
use pyo3::prelude::*;

use super::rows::{read_pairs, rules};
use crate::columns::Table;
use crate::error::{in_row, read_rows};
use crate::options::Parsed;
use crate::threads::Threads;

#[pyfunction]
pub fn moves(
    py: Python<'_>,
    numbers: Parsed<Position>,
    target: Parsed<Target>,
    countdown: bool,
    whole: bool,
    operators: Parsed<Operators>,
    threads: Threads,
) -> PyResult<Table> {
    let rules = rules(countdown, whole, operators.0);
    threads.run(py, move |_| Ok(Table::of(arithmetic::moves(&numbers.0, target.0, rules))))
}

/// The weights, then the cross-validated correlation, and that of the built-in model.
#[pyfunction]
pub fn fit(
    hands: &Bound<'_, PyAny>,
    seconds: &Bound<'_, PyAny>,
    targets: &Bound<'_, PyAny>,
    whole: bool,
    operators: Parsed<Operators>,
    threads: Threads,
) -> PyResult<(Table, f64, f64)> {
    let puzzles: Vec<(Hand, Target)> = read_pairs(hands, targets)?;
    let seconds = read_rows(seconds, |time| time.extract::<f64>())?;
    threads.run(hands.py(), move |progress| {
        let solver = Solver::new(rules(false, whole, operators.0));
        let mut timings = Timings::new(&solver);
        for (row, ((hand, target), seconds)) in puzzles.into_iter().zip(seconds).enumerate() {
            progress.check()?;
            timings.add(&hand, target, seconds).map_err(|error| in_row(row, error))?;
        }
        let fit = timings.fit()?;
        let table = Table::of(WeightRow::all(&fit.model)).with_warnings(Warning::of_fit(&fit));
        Ok((table, fit.correlation, fit.correlation_before))
    })
}
