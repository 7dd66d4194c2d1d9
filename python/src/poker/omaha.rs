//! What Omaha does in its own way.

use cardsweep::omaha::{self, Census, Range, RangeRow, RangeTextRow, RankedHand};
use cardsweep::poker::CategoryRow;
use cardsweep::table::Row;
use pyo3::prelude::*;

use crate::cards::{Cards, range_text};
use crate::columns::Table;
use crate::error::value_error;
use crate::options::positive_or_none;
use crate::threads::Threads;

#[pyfunction]
pub fn omaha_sweep(
    py: Python<'_>,
    given: Cards,
    board: Cards,
    dead: Cards,
    threads: Threads,
) -> PyResult<Table> {
    threads.run(py, move |progress| {
        let counts = Census::new(given.set(), board.set(), dead.set())?.by_category(progress)?;
        Ok(Table::of(CategoryRow::all(&counts)))
    })
}

#[pyfunction]
pub fn omaha_rank(hand: Cards, board: Cards) -> PyResult<Table> {
    Ok(Table::of([RankedHand::new(hand.0, board.0).map_err(value_error)?]))
}

#[pyfunction]
pub fn omaha_range(
    range: &Bound<'_, PyAny>,
    board: Cards,
    dead: Cards,
    cards: Option<&Bound<'_, PyAny>>,
    text: bool,
    threads: Threads,
) -> PyResult<Table> {
    let (written, size) = (range_text(range)?, positive_or_none("cards", cards)?);
    threads.run(range.py(), move |progress| {
        let size = match size {
            Some(size) => size,
            None => omaha::hand_size_among(&[&written])?,
        };
        let blocked = omaha::game(size, false)?.known_cards(board.set(), dead.set())?;
        let (range, warnings) = Range::parse_with_warnings(&written, size)?;
        if text {
            return Ok(Table::of([RangeTextRow::new(&range, &written, blocked)]).with_warnings(warnings));
        }
        let mut table = Table::new(RangeRow::COLUMNS);
        table.extend(range.rows_without(blocked), progress)?;
        Ok(table.with_warnings(warnings))
    })
}

#[pyfunction]
pub fn omaha_preflop(py: Python<'_>, threads: Threads) -> PyResult<Table> {
    threads.run(py, |progress| Ok(Table::of(omaha::preflop(progress)?)))
}
