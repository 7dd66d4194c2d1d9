//! The tables for bots, as usual columns or as compact arrays.

use cardsweep::cards::Card;
use cardsweep::holdem::strength::{Street, StrengthRow, StrengthTable};
use cardsweep::table::{Column, grouped};
use numpy::{IntoPyArray, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::cards::Cards;
use crate::columns::Table;
use crate::error::{Outcome, value_error};
use crate::options::{choose, positive_or_none};
use crate::threads::Threads;

const STREETS: [(&str, Street); 3] =
    [("flop", Street::Flop), ("turn", Street::Turn), ("river", Street::River)];

/// Rows times bins. So many take 8 GB.
const MOST_BIN_CELLS: usize = 1_000_000_000;

#[pyfunction]
pub fn holdem_strength<'py>(
    py: Python<'py>,
    street: Option<&str>,
    board: Option<Cards>,
    bins: Option<&Bound<'py, PyAny>>,
    compact: bool,
    threads: Threads,
) -> PyResult<Bound<'py, PyDict>> {
    let street = street.map(|street| choose("street", street, &STREETS)).transpose()?;
    let bins = positive_or_none("bins", bins)?.unwrap_or(0);
    let (table, board_size) = match (street, board) {
        (Some(street), None) => (StrengthTable::of_street(street), street.board_size()),
        (None, Some(board)) => (StrengthTable::of_board(board.set()).map_err(value_error)?, board.0.len()),
        _ => return Err(value_error("give either a street or a board")),
    };
    let table = table.with_bins(bins).map_err(value_error)?;
    let known_rows = street.map_or(0, Street::rows);
    if known_rows.saturating_mul(bins) > MOST_BIN_CELLS {
        let (rows, most) = (grouped(known_rows), MOST_BIN_CELLS / known_rows);
        return Err(value_error(format!(
            "a table of {rows} rows can have up to {most} bins in memory, not {bins}"
        )));
    }
    if compact || street == Some(Street::River) {
        let arrays = threads.run(py, move |progress| {
            let mut arrays = Arrays::with_room(known_rows, board_size, bins)?;
            table.stream(
                progress,
                |rows| rows,
                |rows| -> Outcome<()> {
                    rows.iter().for_each(|row| arrays.push(row));
                    Ok(())
                },
            )?;
            Ok(arrays)
        })?;
        return arrays.into_dict(py, &table.columns(), board_size);
    }
    let gathered = threads.run(py, move |progress| {
        let mut gathered = Table::new(&table.columns());
        table.stream(progress, |rows| rows, |rows| gathered.extend(rows, progress))?;
        Ok(gathered)
    })?;
    gathered.into_pyobject(py)
}

/// The columns of [`StrengthRow`], with cards as numbers: 27 bytes for a row of the river.
struct Arrays {
    hands: Vec<u8>,
    boards: Vec<u8>,
    deals: Vec<i32>,
    /// `equity`, `equity_squared`, and then each bin.
    reals: Vec<Vec<f64>>,
}

fn room_for<T>(items: usize) -> Outcome<Vec<T>> {
    let mut room = Vec::new();
    room.try_reserve_exact(items)?;
    Ok(room)
}

impl Arrays {
    fn with_room(rows: usize, board_size: usize, bins: usize) -> Outcome<Self> {
        Ok(Self {
            hands: room_for(2 * rows)?,
            boards: room_for(board_size * rows)?,
            deals: room_for(rows)?,
            reals: (0..2 + bins).map(|_| room_for(rows)).collect::<Outcome<_>>()?,
        })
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
