//! A result that is gathered without the GIL, and then handed to Python.

use std::ffi::CString;
use std::fmt::Display;

use cardsweep::sweep::Progress;
use cardsweep::table::{Cell, CellSink, Column, Row};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::values::Values;
use crate::error::Outcome;

/// Warnings name the line that called the package's Python function, which called us.
const CALLER_LEVEL: i32 = 2;

/// Rows, kept by column. Python receives it as a `dict`, after its warnings.
pub struct Table {
    columns: Vec<(Column, Values)>,
    next_column: usize,
    warnings: Vec<String>,
}

impl Table {
    pub fn new(columns: &[Column]) -> Self {
        let columns = columns.iter().map(|column| (column.clone(), Values::new(column.kind())));
        Self { columns: columns.collect(), next_column: 0, warnings: Vec::new() }
    }

    /// A few rows, with the usual columns of their type.
    pub fn of<R: Row>(rows: impl IntoIterator<Item = R>) -> Self {
        Self::new(R::COLUMNS).with_rows(rows)
    }

    pub fn with_rows<R: Row>(mut self, rows: impl IntoIterator<Item = R>) -> Self {
        for row in rows {
            row.write(&mut self);
        }
        self
    }

    /// Adds rows that may be very many.
    pub fn extend<R: Row>(&mut self, rows: impl IntoIterator<Item = R>, progress: &Progress) -> Outcome<()> {
        for row in rows {
            progress.check()?;
            row.write(self);
        }
        Ok(())
    }

    pub fn with_warnings(mut self, warnings: impl IntoIterator<Item: Display>) -> Self {
        for warning in warnings {
            let text = warning.to_string();
            if !self.warnings.contains(&text) {
                self.warnings.push(text);
            }
        }
        self
    }

    /// The cells of one row, as plain Python values.
    pub fn tuple_of(py: Python<'_>, row: impl Row) -> PyResult<Bound<'_, PyTuple>> {
        let mut cells = Vec::new();
        for (_, values) in Self::of([row]).columns {
            cells.push(values.object_at(py, 0)?);
        }
        PyTuple::new(py, cells)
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

impl<'py> IntoPyObject<'py> for Table {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        for warning in self.warnings {
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(warning)?, CALLER_LEVEL)?;
        }
        let dict = PyDict::new(py);
        for (column, values) in self.columns {
            dict.set_item(column.name(), values.into_column(py)?)?;
        }
        Ok(dict)
    }
}
