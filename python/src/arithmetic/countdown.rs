//! Countdown's numbers round.

use cardsweep::arithmetic::countdown::{self, AnswerRow, LargeTiles, Totals};
use cardsweep::arithmetic::{Hand, Target};
use pyo3::prelude::*;

use super::rows::{read_pairs, row_for_each};
use crate::columns::Table;
use crate::options::{Parsed, choose, parse};
use crate::threads::Threads;

/// A game takes milliseconds.
const ROWS_PER_JOB: usize = 4;

#[pyfunction]
pub fn countdown_sweep(
    py: Python<'_>,
    by: &str,
    large: Option<Parsed<LargeTiles>>,
    threads: Threads,
) -> PyResult<Table> {
    let is_by_target = choose("by", by, &[("selection", false), ("target", true)])?;
    threads.run(py, move |progress| {
        let selections = countdown::selections(large.map(|large| large.0), progress)?;
        Ok(if is_by_target { Table::of(Totals::of(&selections).targets) } else { Table::of(&selections) })
    })
}

#[pyfunction]
pub fn countdown_solve(
    tiles: &Bound<'_, PyAny>,
    target: &Bound<'_, PyAny>,
    are_columns: bool,
    threads: Threads,
) -> PyResult<Table> {
    let py = tiles.py();
    if !are_columns {
        let (tiles, target) = (parse(tiles)?, parse(target)?);
        return threads.run(py, move |_| Ok(Table::of([AnswerRow::solve(tiles, target)?])));
    }
    let games: Vec<(Hand, Target)> = read_pairs(tiles, target)?;
    threads.run(py, move |progress| {
        row_for_each(&games, ROWS_PER_JOB, progress, |(tiles, target)| {
            Ok(AnswerRow::solve(tiles.clone(), *target)?)
        })
    })
}
