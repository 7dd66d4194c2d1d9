//! Bad input, as a `ValueError` with the library's own message.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

/// What work gives that runs away from Python. Any error of the library converts to it.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[cold]
pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The message for a fault in one row of a column or an array. Rows count from 0.
#[cold]
pub fn in_row(row: usize, error: impl Display) -> String {
    format!("row {row}: {error}")
}

/// Reads each item of a column, and names the row of one that cannot be read.
pub fn read_rows<'py, T>(
    column: &Bound<'py, PyAny>,
    read: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let py = column.py();
    let mut values = Vec::new();
    for (row, item) in column.try_iter()?.enumerate() {
        py.check_signals()?;
        match read(&item?) {
            Ok(value) => values.push(value),
            Err(error)
                if error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py) =>
            {
                return Err(value_error(in_row(row, error.value(py))));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(values)
}
