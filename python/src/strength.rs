//! The tables for bots as compact arrays, and what will fit in memory.

use cardsweep::cards::{Card, CardSet};
use cardsweep::holdem::strength::{Street, StrengthRow};
use cardsweep::request::from_options;
use cardsweep::request::poker::Strength;
use cardsweep::sweep::Cancelled;
use cardsweep::table::{Column, grouped};
use numpy::{IntoPyArray, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::commands::table_of;
use crate::memory::check_room;
use crate::threads::Threads;
use crate::values::{options_in, refusal, value_error};

/// Rows times bins. So many take 8 GB.
const MOST_BIN_CELLS: usize = 1_000_000_000;

/// Of a compact row of the river, without bins.
const ROW_BYTES: usize = 27;

#[pyfunction]
pub fn holdem_strength<'py>(
    keywords: &Bound<'py, PyDict>,
    compact: bool,
    threads: Threads,
) -> PyResult<Bound<'py, PyDict>> {
    let options = options_in(keywords)?;
    let request: Strength = from_options(options.clone()).map_err(refusal)?;
    let table = request.table().map_err(refusal)?;
    let (known_rows, bins) = (request.street.map_or(0, Street::rows), request.bins.unwrap_or(0));
    if known_rows.saturating_mul(bins) > MOST_BIN_CELLS {
        let (rows, most) = (grouped(known_rows), MOST_BIN_CELLS / known_rows);
        return Err(value_error(format!(
            "a table of {rows} rows can have up to {most} bins in memory, not {bins}"
        )));
    }
    check_room(known_rows * (ROW_BYTES + bins * size_of::<f64>()))?;
    if !compact && request.street != Some(Street::River) {
        return table_of("holdem strength".to_owned(), options, keywords)?.into_dict(keywords.py());
    }

    let board_size = request.street.map_or(request.board.map_or(0, CardSet::len), Street::board_size);
    let mut arrays = Arrays::with_room(known_rows, board_size, bins);
    let arrays = threads.run(keywords.py(), move |progress| {
        let keep = |rows: Vec<StrengthRow>| -> Result<(), Cancelled> {
            rows.iter().for_each(|row| arrays.push(row));
            Ok(())
        };
        table.stream(progress, |rows| rows, keep).map(|()| arrays)
    })?;
    arrays.map_err(value_error)?.into_dict(keywords.py(), &table.columns(), board_size)
}

/// The columns of [`StrengthRow`], with cards as numbers.
struct Arrays {
    hands: Vec<u8>,
    boards: Vec<u8>,
    deals: Vec<i32>,
    /// `equity`, `equity_squared`, and then each bin.
    reals: Vec<Vec<f64>>,
}

impl Arrays {
    fn with_room(rows: usize, board_size: usize, bins: usize) -> Self {
        Self {
            hands: Vec::with_capacity(2 * rows),
            boards: Vec::with_capacity(board_size * rows),
            deals: Vec::with_capacity(rows),
            reals: (0..2 + bins).map(|_| Vec::with_capacity(rows)).collect(),
        }
    }

    fn push(&mut self, row: &StrengthRow) {
        self.hands.extend(row.hand.cards().map(Card::number));
        self.boards.extend(row.board.iter().map(Card::number));
        self.deals.push(row.deals as i32);
        self.reals[0].push(row.equity);
        self.reals[1].push(row.equity_squared);
        for (column, &share) in self.reals[2..].iter_mut().zip(&row.bins) {
            column.push(share);
        }
    }

    fn into_dict<'py>(
        self,
        py: Python<'py>,
        columns: &[Column],
        board_size: usize,
    ) -> PyResult<Bound<'py, PyDict>> {
        let rows = self.deals.len();
        let mut arrays = vec![
            self.hands.into_pyarray(py).reshape([rows, 2])?.into_any(),
            self.boards.into_pyarray(py).reshape([rows, board_size])?.into_any(),
            self.deals.into_pyarray(py).into_any(),
        ];
        arrays.extend(self.reals.into_iter().map(|column| column.into_pyarray(py).into_any()));
        let dict = PyDict::new(py);
        for (column, array) in columns.iter().zip(arrays) {
            dict.set_item(column.name(), array)?;
        }
        Ok(dict)
    }
}
