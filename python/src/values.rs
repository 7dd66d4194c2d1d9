//! Python's values as the library takes them, and the library's messages as Python spells them.

use std::fmt::Display;

use cardsweep::request::{self, Message, Part};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple,
};
use serde_json::{Map, Value};

/// More items than any option takes. It stops an endless iterator.
const MOST_ITEMS: usize = 1_000_000;

/// Nothing that we read lies deeper than the parts of a message in a column of chats, and a list may hold itself.
const DEEPEST: usize = 8;

/// Up to here a float holds every whole number.
const LARGEST_WHOLE_FLOAT: f64 = (1u64 << 53) as f64;

/// Lists, arrays and series become arrays, mappings become objects, and a NaN is missing.
/// What JSON has no type for, such as a `Fraction`, becomes its text.
pub fn to_json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    convert(value, 0)
}

fn convert(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    if value.is_none() || depth > DEEPEST {
        return Ok(Value::Null);
    } else if let Ok(text) = value.cast::<PyString>() {
        // Half a surrogate pair becomes U+FFFD.
        return Ok(text.to_string_lossy().into());
    } else if let Ok(truth) = value.cast::<PyBool>() {
        return Ok(truth.is_true().into());
    } else if value.is_instance_of::<PyInt>() {
        return whole_or_text(value);
    } else if let Ok(real) = value.cast::<PyFloat>() {
        return Ok(of_real(real.value()));
    } else if let Ok(dict) = value.cast::<PyDict>() {
        return object(dict.copy()?.iter().map(Ok), depth);
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return array(value.try_iter()?, depth);
    }
    convert_rarer(value, depth)
}

fn convert_rarer(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    if let Ok(bytes) = value.cast::<PyBytes>() {
        // Parquet gives bytes for a column that is not marked as text.
        Ok(String::from_utf8_lossy(bytes.as_bytes()).into())
    } else if value.hasattr("as_py")? {
        // pyarrow wraps each item of a column.
        convert(&value.call_method0("as_py")?, depth + 1)
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        object(mapping.items()?.iter().map(|item| item.extract()), depth)
    } else if let Some(items) = items_of(value)? {
        array(items.into_iter().map(Ok), depth)
    } else if let Ok(truth) = value.extract::<bool>() {
        Ok(truth.into())
    } else {
        whole_or_text(value)
    }
}

fn whole_or_text(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    if let Ok(number) = value.extract::<i64>() {
        return Ok(number.into());
    }
    match value.extract::<u64>() {
        Ok(number) => Ok(number.into()),
        Err(_) => Ok(value.str()?.to_string_lossy().into()),
    }
}

/// `1e6` will do for a million.
fn of_real(real: f64) -> Value {
    if real.is_infinite() {
        real.to_string().into()
    } else if real.fract() == 0.0 && real.abs() <= LARGEST_WHOLE_FLOAT {
        (real as i64).into()
    } else {
        real.into()
    }
}

fn array<'py>(items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>, depth: usize) -> PyResult<Value> {
    let mut array = Vec::with_capacity(items.size_hint().0);
    for item in items {
        let item = item?;
        if depth == 0 {
            item.py().check_signals()?;
        }
        array.push(convert(&item, depth + 1)?);
    }
    Ok(array.into())
}

type Member<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>);

fn object<'py>(members: impl Iterator<Item = PyResult<Member<'py>>>, depth: usize) -> PyResult<Value> {
    let mut object = Map::new();
    for member in members {
        let (key, value) = member?;
        object.insert(key.str()?.to_string_lossy().into_owned(), convert(&value, depth + 1)?);
    }
    Ok(object.into())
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

/// With keywords where the program has flags.
pub fn spelled(message: &Message) -> String {
    let mut text = String::new();
    for part in message.parts() {
        text += &match part {
            Part::Option(name) => name.replace('-', "_"),
            Part::Game(name) => format!("cardsweep.{name}"),
            _ => part.to_string(),
        };
    }
    text
}

#[cold]
pub fn refusal(error: request::Error) -> PyErr {
    value_error(spelled(error.message()))
}

#[cold]
pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The message for a fault in one row of a column or an array. Rows count from 0.
#[cold]
pub fn in_row(row: usize, error: impl Display) -> String {
    format!("row {row}: {error}")
}
