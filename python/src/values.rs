//! Python's values as the library takes them, and the library's messages as Python spells them.

use std::fmt::Display;

use cardsweep::chat;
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
const DEEPEST: usize = 10;

const ITEMS_BETWEEN_SIGNALS: usize = 1 << 12;

/// Up to here a float holds every whole number.
const LARGEST_WHOLE_FLOAT: f64 = (1u64 << 53) as f64;

/// Lists, arrays and series become arrays, mappings become objects, and a NaN or pandas' NA is missing.
/// What JSON has no type for, such as a `Fraction`, becomes its text.
pub fn to_json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    Conversion { depth: 0, is_reply: false }.convert(value)
}

/// The same for a reply, where such a value is missing: the text of a message object may hold the prompt.
pub fn reply_to_json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    Conversion { depth: 0, is_reply: true }.convert(value)
}

/// A function's keywords, as the options of a request.
pub fn options_in(keywords: &Bound<'_, PyDict>) -> PyResult<Map<String, Value>> {
    Conversion { depth: 0, is_reply: false }.object(keywords.copy()?.iter().map(Ok))
}

#[derive(Clone, Copy)]
struct Conversion {
    depth: usize,
    is_reply: bool,
}

type Member<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>);

impl Conversion {
    fn convert(self, value: &Bound<'_, PyAny>) -> PyResult<Value> {
        if value.is_none() || self.depth > DEEPEST {
            Ok(Value::Null)
        } else if let Ok(text) = value.cast::<PyString>() {
            // Half a surrogate pair becomes U+FFFD.
            Ok(text.to_string_lossy().into())
        } else if let Ok(truth) = value.cast::<PyBool>() {
            Ok(truth.is_true().into())
        } else if value.is_instance_of::<PyInt>() {
            self.whole_or_text(value)
        } else if let Ok(real) = value.cast::<PyFloat>() {
            Ok(of_real(real.value()))
        } else if let Ok(dict) = value.cast::<PyDict>() {
            Ok(self.object(dict.copy()?.iter().map(Ok))?.into())
        } else if let Ok(list) = value.cast::<PyList>() {
            self.array(list.iter())
        } else {
            self.convert_rarer(value)
        }
    }

    fn convert_rarer(self, value: &Bound<'_, PyAny>) -> PyResult<Value> {
        if let Ok(tuple) = value.cast::<PyTuple>() {
            self.array(tuple.iter())
        } else if let Ok(bytes) = value.cast::<PyBytes>() {
            // Parquet gives bytes for a column that is not marked as text.
            Ok(String::from_utf8_lossy(bytes.as_bytes()).into())
        } else if value.hasattr("as_py")? {
            // pyarrow wraps each item of a column.
            self.deeper().convert(&value.call_method0("as_py")?)
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            Ok(self.object(mapping.items()?.iter().map(|item| item.extract()))?.into())
        } else if let Some(items) = items_of(value)? {
            self.array(items.into_iter())
        } else if let Ok(truth) = value.extract::<bool>() {
            Ok(truth.into())
        } else {
            self.whole_or_text(value)
        }
    }

    fn whole_or_text(self, value: &Bound<'_, PyAny>) -> PyResult<Value> {
        if let Ok(number) = value.extract::<i64>() {
            return Ok(number.into());
        }
        let is_missing = self.is_reply || value.get_type().name()? == "NAType";
        if is_missing { Ok(Value::Null) } else { Ok(value.str()?.to_string_lossy().into()) }
    }

    fn array<'py>(self, items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>) -> PyResult<Value> {
        let mut array = Vec::with_capacity(items.len());
        for item in items {
            array.push(self.deeper().convert(&item)?);
            if array.len() % ITEMS_BETWEEN_SIGNALS == 0 {
                item.py().check_signals()?;
            }
        }
        Ok(array.into())
    }

    fn object<'py>(
        self,
        members: impl Iterator<Item = PyResult<Member<'py>>>,
    ) -> PyResult<Map<String, Value>> {
        let mut object = Map::new();
        for member in members {
            let (key, value) = member?;
            let key = key.str()?.to_string_lossy().into_owned();
            if self.is_reply && !chat::is_read(&key) {
                continue;
            }
            let inner = Self { is_reply: self.is_reply || key == "answer", ..self.deeper() };
            object.insert(key, inner.convert(&value)?);
        }
        Ok(object)
    }

    fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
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
