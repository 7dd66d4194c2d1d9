//! What the arithmetic functions share: their rules, and working through whole columns.

use std::fmt::Display;
use std::str::FromStr;

use cardsweep::arithmetic::{Hand, Operators, Rules};
use cardsweep::sweep::{Progress, in_order};
use cardsweep::table::Row;
use pyo3::prelude::*;

use crate::columns::Table;
use crate::error::{Outcome, in_row, read_rows};
use crate::options::parse;

const JOBS_AHEAD: usize = 4;

pub fn rules(countdown: bool, whole: bool, operators: Operators) -> Rules {
    let rules = if countdown { Rules::COUNTDOWN } else { Rules::CLASSIC }.with_operators(operators);
    if whole { rules.without_fractions() } else { rules }
}

/// Whether `text` is a whole hand, and not one card of it.
#[pyfunction]
pub fn is_hand(text: &str) -> bool {
    text.parse::<Hand>().is_ok() || text.trim().contains([' ', ','])
}

/// Two equally long columns, as a pair for each row.
pub fn read_pairs<A: FromStr<Err: Display>, B: FromStr<Err: Display>>(
    first: &Bound<'_, PyAny>,
    second: &Bound<'_, PyAny>,
) -> PyResult<Vec<(A, B)>> {
    Ok(read_rows(first, parse)?.into_iter().zip(read_rows(second, parse)?).collect())
}

/// A row for each of `inputs`, in their order. A thread takes `per_job` of them at a time.
pub fn row_for_each<Input: Sync, R: Row + Send>(
    inputs: &[Input],
    per_job: usize,
    progress: &Progress,
    row_of: impl Fn(&Input) -> Outcome<R> + Sync,
) -> Outcome<Table> {
    let work = |(job, inputs): (usize, &[Input])| -> Outcome<Vec<R>> {
        let mut rows = Vec::with_capacity(inputs.len());
        for (place, input) in inputs.iter().enumerate() {
            progress.check()?;
            rows.push(row_of(input).map_err(|error| in_row(job * per_job + place, error))?);
        }
        Ok(rows)
    };
    let mut table = Table::new(R::COLUMNS);
    in_order(inputs.chunks(per_job).enumerate(), JOBS_AHEAD, work, |rows| table.extend(rows?, progress))?;
    Ok(table)
}
