//! Running any of the library's requests, with a Python function's keywords as its options.

use std::ffi::CString;
use std::sync::{Mutex, PoisonError};

use cardsweep::arithmetic::Hand;
use cardsweep::request::{self, Remark, Remarks};
use cardsweep::sweep::Progress;
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::{Map, Value};

use crate::memory::check_room_for_draw;
use crate::table::{Table, TableOutput};
use crate::threads::Threads;
use crate::values::{options_in, refusal, spelled};

/// Warnings name the line that called the package's Python function, which called us.
const CALLER_LEVEL: i32 = 2;

/// The columns of a command's rows.
#[pyfunction]
pub fn run<'py>(command: String, keywords: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyDict>> {
    table_of(command, options_in(keywords)?, keywords)?.into_dict(keywords.py())
}

/// The cells of a command's only row, as plain values.
#[pyfunction]
pub fn run_for_one_row<'py>(command: String, keywords: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyDict>> {
    table_of(command, options_in(keywords)?, keywords)?.first_row(keywords.py())
}

/// A function without the keyword `threads` is a quick one, and runs on the caller's thread.
pub fn table_of(
    command: String,
    options: Map<String, Value>,
    keywords: &Bound<'_, PyDict>,
) -> PyResult<Table> {
    let py = keywords.py();
    check_room_for_draw(options.get("count").and_then(Value::as_u64).unwrap_or(0))?;
    let (outcome, remarks) = match keywords.get_item("threads")? {
        None => work_out(&command, options, &Progress::new()),
        Some(threads) => {
            threads.extract::<Threads>()?.run(py, move |progress| work_out(&command, options, progress))?
        }
    };
    for remark in remarks {
        match remark {
            Remark::Warning(_) if outcome.is_err() => {}
            Remark::Warning(message) => {
                PyErr::warn(
                    py,
                    &py.get_type::<PyUserWarning>(),
                    &CString::new(spelled(&message))?,
                    CALLER_LEVEL,
                )?;
            }
            Remark::Note(message) => log(py, spelled(&message))?,
            Remark::Seed(seed) => log(py, format!("seed={seed} repeats this draw"))?,
            other => log(py, other.to_string())?,
        }
    }
    outcome
}

fn work_out(
    command: &str,
    options: Map<String, Value>,
    progress: &Progress,
) -> (PyResult<Table>, Vec<Remark>) {
    let remarks = Mutex::new(Vec::new());
    let keep = |remark| remarks.lock().unwrap_or_else(PoisonError::into_inner).push(remark);
    let mut output = TableOutput::new(progress);
    let outcome = request::run(command, options, &mut output, &Remarks::new(&keep), progress);
    let table = match output.failure {
        Some(failure) => Err(failure.into()),
        None => outcome.map(|()| output.table).map_err(refusal),
    };
    (table, remarks.into_inner().unwrap_or_else(PoisonError::into_inner))
}

fn log(py: Python<'_>, note: String) -> PyResult<()> {
    let logger = py.import("logging")?.call_method1("getLogger", ("cardsweep",))?;
    logger.call_method1("info", (note,))?;
    Ok(())
}

/// Whether `text` is a whole hand, and not one card of it.
#[pyfunction]
pub fn is_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok() || text.trim().contains([' ', ','])
}
