//! A request's rows, gathered by column without the GIL, and the Python objects that they become.

use std::collections::hash_map::{Entry, HashMap};
use std::fmt::Write;

use cardsweep::request::{self, Output, RowStream};
use cardsweep::sweep::{Cancelled, Progress};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};
use numpy::IntoPyArray;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::memory::{OutOfMemory, check_room};

/// So many different texts of a column share their objects, which covers every holding and category.
const MOST_SHARED_TEXTS: usize = 4_096;

/// About what a short list of numbers takes, in Rust or in Python.
const LIST_BYTES: usize = 128;
/// What a number in a Python list takes.
const NUMBER_BYTES: usize = 40;

const ROWS_BETWEEN_SIGNALS: usize = 1 << 14;

/// Fills a table, for as long as the caller waits for it.
pub struct TableOutput<'a> {
    pub table: Table,
    /// Why it stopped the request.
    pub failure: Option<OutOfMemory>,
    rows: usize,
    progress: &'a Progress,
}

impl<'a> TableOutput<'a> {
    pub fn new(progress: &'a Progress) -> Self {
        Self { table: Table::default(), failure: None, rows: 0, progress }
    }
}

impl Output for TableOutput<'_> {
    fn begin(&mut self, columns: &[Column]) -> Result<(), Cancelled> {
        self.table.columns =
            columns.iter().map(|column| (column.clone(), Values::new(column.kind()))).collect();
        Ok(())
    }

    fn rows<R: Row>(&mut self, rows: impl IntoIterator<Item = R>) -> Result<(), Cancelled> {
        for row in rows {
            self.progress.check()?;
            // That is when a column's vector doubles.
            if self.rows.is_power_of_two()
                && let Err(failure) = check_room(self.table.bytes_to_double())
            {
                self.failure = Some(failure);
                return Err(Cancelled);
            }
            row.write(&mut self.table);
            self.rows += 1;
        }
        Ok(())
    }

    fn stream(&mut self, rows: &impl RowStream, progress: &Progress) -> Result<(), request::Error> {
        rows.run(|rows| rows, |rows| self.rows(rows), progress)
    }
}

#[derive(Default)]
pub struct Table {
    columns: Vec<(Column, Values)>,
    next_column: usize,
}

impl Table {
    fn bytes_to_double(&self) -> usize {
        self.columns.iter().map(|(_, values)| values.bytes_to_double()).sum()
    }

    pub fn into_dict(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let dict = PyDict::new(py);
        for (column, values) in self.columns {
            let mut cells = values.into_column(py)?;
            if column.kind() == ColumnType::Json {
                let loads = py.import("json")?.getattr("loads")?;
                let parsed = cells.try_iter()?.map(|text| loads.call1((text?,)));
                cells = parsed.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)?;
            }
            dict.set_item(column.name(), cells)?;
        }
        Ok(dict)
    }

    pub fn first_row<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let cells = PyDict::new(py);
        for (column, values) in &self.columns {
            cells.set_item(column.name(), values.object_at(py, 0)?)?;
        }
        Ok(cells)
    }
}

impl CellSink for Table {
    fn push(&mut self, cell: Cell<'_>) {
        self.columns[self.next_column].1.push(cell);
        self.next_column += 1;
        if self.next_column == self.columns.len() {
            self.next_column = 0;
        }
    }
}

enum Store {
    Bools(Vec<bool>),
    Integers(Vec<i64>),
    /// Counts of which at least one is beyond an `i64`.
    Large(Vec<u128>),
    Reals(Vec<f64>),
    Lists(Vec<Vec<u64>>),
    /// All the texts in a row, and where each ends.
    Texts {
        joined: String,
        ends: Vec<usize>,
    },
}

/// The cells of one column.
struct Values {
    /// An empty cell leaves a filler here.
    store: Store,
    is_empty: Vec<bool>,
}

impl Values {
    fn new(kind: ColumnType) -> Self {
        let store = match kind {
            ColumnType::Bool => Store::Bools(Vec::new()),
            ColumnType::Label | ColumnType::Count => Store::Integers(Vec::new()),
            ColumnType::Share | ColumnType::Real => Store::Reals(Vec::new()),
            ColumnType::List => Store::Lists(Vec::new()),
            _ => Store::Texts { joined: String::new(), ends: Vec::new() },
        };
        Self { store, is_empty: Vec::new() }
    }

    fn push(&mut self, cell: Cell<'_>) {
        self.is_empty.push(matches!(cell, Cell::Empty));
        self.widen_for(cell);
        let whole = if let Cell::Integer(number) = cell { number } else { 0 };
        match &mut self.store {
            Store::Bools(truths) => truths.push(matches!(cell, Cell::Bool(true))),
            Store::Integers(numbers) => numbers.push(whole as i64),
            Store::Large(numbers) => numbers.push(whole),
            Store::Reals(numbers) => numbers.push(match cell {
                Cell::Real(number) => number,
                Cell::Hundredths(number) => number as f64 / 100.0,
                _ => whole as f64,
            }),
            Store::Lists(lists) => {
                lists.push(if let Cell::List(list) = cell { list.to_vec() } else { Vec::new() })
            }
            Store::Texts { joined, ends } => {
                // Writing to a `String` cannot fail.
                let _ = write!(joined, "{cell}");
                ends.push(joined.len());
            }
        }
    }

    /// About how much more memory twice as many cells take.
    fn bytes_to_double(&self) -> usize {
        let cells = self.is_empty.len();
        cells
            + match &self.store {
                Store::Bools(_) => cells,
                Store::Integers(_) | Store::Reals(_) => cells * size_of::<f64>(),
                Store::Large(_) => cells * size_of::<u128>(),
                Store::Lists(_) => cells * LIST_BYTES,
                Store::Texts { joined, .. } => cells * size_of::<usize>() + joined.capacity(),
            }
    }

    /// A count turns out to be large, or counted by weight, only when such a cell comes.
    fn widen_for(&mut self, cell: Cell<'_>) {
        self.store = match (&self.store, cell) {
            (Store::Integers(numbers), Cell::Integer(number)) if i64::try_from(number).is_err() => {
                Store::Large(numbers.iter().map(|&number| number as u128).collect())
            }
            (Store::Integers(numbers), Cell::Real(_) | Cell::Hundredths(_)) => {
                Store::Reals(numbers.iter().map(|&number| number as f64).collect())
            }
            (Store::Large(numbers), Cell::Real(_) | Cell::Hundredths(_)) => {
                Store::Reals(numbers.iter().map(|&number| number as f64).collect())
            }
            _ => return,
        };
    }

    /// An array where one can hold the values, or else a list. pandas, polars and pyarrow all read `None`
    /// in a list as missing, and `Decimal` as exact; they agree on no array for either.
    fn into_column(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let is_full = !self.is_empty.contains(&true);
        match self.store {
            Store::Bools(truths) if is_full => Ok(truths.into_pyarray(py).into_any()),
            Store::Integers(numbers) if is_full => Ok(numbers.into_pyarray(py).into_any()),
            Store::Reals(numbers) if is_full => Ok(numbers.into_pyarray(py).into_any()),
            _ => Ok(self.to_list(py)?.into_any()),
        }
    }

    fn to_list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        // PyO3 panics where Python cannot make a number or a list. For a text it raises `MemoryError`.
        match self.store {
            Store::Texts { .. } => {}
            Store::Lists(_) => check_room(self.is_empty.len() * LIST_BYTES)?,
            _ => check_room(self.is_empty.len() * NUMBER_BYTES)?,
        }
        let list = PyList::empty(py);
        let mut shared = HashMap::new();
        for row in 0..self.is_empty.len() {
            if row % ROWS_BETWEEN_SIGNALS == 0 {
                py.check_signals()?;
            }
            match self.text_at(row) {
                Some(text) => {
                    if shared.len() == MOST_SHARED_TEXTS {
                        shared.clear();
                    }
                    let object = match shared.entry(text) {
                        Entry::Occupied(known) => known.into_mut(),
                        Entry::Vacant(new) => new.insert(PyString::from_bytes(py, text.as_bytes())?),
                    };
                    list.append(&*object)?;
                }
                None => list.append(self.object_at(py, row)?)?,
            }
        }
        Ok(list)
    }

    fn text_at(&self, row: usize) -> Option<&str> {
        let Store::Texts { joined, ends } = &self.store else { return None };
        let start = if row == 0 { 0 } else { ends[row - 1] };
        (!self.is_empty[row]).then(|| &joined[start..ends[row]])
    }

    fn object_at<'py>(&self, py: Python<'py>, row: usize) -> PyResult<Bound<'py, PyAny>> {
        if self.is_empty[row] {
            return Ok(py.None().into_bound(py));
        }
        match &self.store {
            Store::Bools(truths) => truths[row].into_bound_py_any(py),
            Store::Integers(numbers) => numbers[row].into_bound_py_any(py),
            Store::Large(numbers) => py.import("decimal")?.call_method1("Decimal", (numbers[row],)),
            Store::Reals(numbers) => numbers[row].into_bound_py_any(py),
            Store::Lists(lists) => lists[row].as_slice().into_bound_py_any(py),
            Store::Texts { .. } => self.text_at(row).into_bound_py_any(py),
        }
    }
}
