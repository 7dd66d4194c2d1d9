//! Reading the values of keywords.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyFloat, PyList, PyMapping, PyRange, PyRangeMethods, PyString,
};

use crate::error::value_error;

/// More items than any option takes. It stops an endless iterator.
const MOST_ITEMS: usize = 1_000_000;

/// A value that the library reads from text, so that it takes and refuses just what the program does.
pub struct Parsed<T>(pub T);

impl<T: FromStr<Err: Display>> FromPyObject<'_, '_> for Parsed<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        parse(&value).map(Self)
    }
}

pub fn parse<T: FromStr<Err: Display>>(value: &Bound<'_, PyAny>) -> PyResult<T> {
    as_typed(value)?.parse().map_err(value_error)
}

/// As [`parse`], for an option that takes spans: `range(1, 11)` is `1..10`.
pub fn parse_spans<T: FromStr<Err: Display>>(value: &Bound<'_, PyAny>) -> PyResult<T> {
    if let Ok(range) = value.cast::<PyRange>()
        && let (Ok(start), Ok(stop), Ok(1)) = (range.start(), range.stop(), range.step())
    {
        return format!("{start}..{}", stop.saturating_sub(1)).parse().map_err(value_error);
    }
    parse(value)
}

/// `value` as it would be typed on the command line, with the items of a list apart by spaces.
fn as_typed(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut words = Vec::new();
    for item in items_of(value)?.unwrap_or_else(|| vec![value.clone()]) {
        if item.is_none() {
            return Err(value_error("a value is missing"));
        }
        words.push(item.str()?.to_string_lossy().into_owned());
    }
    Ok(words.join(" "))
}

/// The items of a list, an array or the like. Text has none.
pub fn items_of<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    if value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
    {
        return Ok(None);
    }
    let Ok(iterator) = value.try_iter() else { return Ok(None) };
    if is_table(value)? {
        return Err(value_error("expected a list or a single column, but found a table or a mapping"));
    }
    let items = iterator.take(MOST_ITEMS + 1).collect::<PyResult<Vec<_>>>()?;
    if items.len() > MOST_ITEMS {
        return Err(value_error("a list can have up to 1,000,000 items here"));
    }
    Ok(Some(items))
}

/// Going through a mapping or a data frame gives its labels, and those can pass for cards or chips.
fn is_table(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    if value.is_instance_of::<PyList>() {
        return Ok(false);
    }
    Ok(value.cast::<PyMapping>().is_ok() || value.hasattr("columns")?)
}

/// The value of the keyword `name`, which is `least` or more. `1e6` will do for a million.
pub fn whole_number(name: &str, value: &Bound<'_, PyAny>, least: u64) -> PyResult<u64> {
    let number = match value.cast::<PyFloat>() {
        Ok(real) if (real.value() as u64) as f64 == real.value() => Some(real.value() as u64),
        _ if value.is_instance_of::<PyBool>() => None,
        _ => value.extract().ok(),
    };
    match number {
        Some(number) if number >= least => Ok(number),
        _ => Err(value_error(format!("{name}: use a whole number from {least} up, not {value:?}"))),
    }
}

/// The value of the keyword `name`, which counts things from 1 up.
pub fn positive(name: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    Ok(usize::try_from(whole_number(name, value, 1)?).unwrap_or(usize::MAX))
}

pub fn positive_or_none(name: &str, value: Option<&Bound<'_, PyAny>>) -> PyResult<Option<usize>> {
    value.map(|value| positive(name, value)).transpose()
}

/// The one of `choices` that `text` names, in any letter case and with `_` or `-`.
pub fn choose<T: Copy>(name: &str, text: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let spelled = text.replace('_', "-");
    for &(word, choice) in choices {
        if word.eq_ignore_ascii_case(&spelled) {
            return Ok(choice);
        }
    }
    let words = Vec::from_iter(choices.iter().map(|&(word, _)| word));
    Err(value_error(format!("{name}: use one of {}, not {text:?}", words.join(", "))))
}
