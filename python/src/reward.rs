//! Marking one reply for a reward. A trainer calls it for every completion, so it takes no request.

use std::borrow::Cow;

use cardsweep::arithmetic::{Checker, Dealt, Faces, Goal, Rules, Verdict, WrittenCards};
use cardsweep::chat;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString};
use serde_json::Value;

use crate::values::{reply_to_json, to_json, value_error};

/// Whether the answer in `reply` is correct; `None` if no answer can be found and read.
#[pyfunction]
#[pyo3(signature = (reply, numbers, target, strict, countdown, faces = None))]
pub fn is_correct(
    reply: &Bound<'_, PyAny>,
    numbers: &Bound<'_, PyAny>,
    target: &Bound<'_, PyAny>,
    strict: bool,
    countdown: bool,
    faces: Option<&Bound<'_, PyAny>>,
) -> PyResult<Option<bool>> {
    let faces: Option<Faces> = faces.map(read).transpose()?;
    let (dealt, goal) = (dealt(numbers, faces)?, goal(target)?);
    let checker = Checker::new(if countdown { Rules::COUNTDOWN } else { Rules::CLASSIC }).strict(strict);
    let mark = |text: &str| match faces {
        Some(faces) => checker.check(&faces.in_digits(text), &dealt, goal).verdict,
        None => checker.check(text, &dealt, goal).verdict,
    };
    let verdict = match reply.cast::<PyString>() {
        Ok(text) => mark(&answer_in(&text.to_string_lossy())),
        Err(_) => match reply_to_json(reply)? {
            Value::String(text) => mark(&answer_in(&text)),
            chat => mark(&chat::reply_of(&chat).map_err(value_error)?),
        },
    };
    Ok((verdict != Verdict::NoAnswer).then_some(verdict == Verdict::Correct))
}

/// A model may well write what looks like a damaged chat. That is no answer, and must not end a training run.
fn answer_in(text: &str) -> Cow<'_, str> {
    chat::reply_text(text).unwrap_or_default()
}

/// A list of plain numbers, the usual case, need not go by way of text.
fn dealt(cards: &Bound<'_, PyAny>, faces: Option<Faces>) -> PyResult<Dealt> {
    let as_written = || read::<WrittenCards>(cards)?.dealt(faces).map_err(value_error);
    let Ok(list) = cards.cast::<PyList>() else { return as_written() };
    let mut numbers = Vec::with_capacity(list.len());
    for item in list {
        match item.extract() {
            Ok(number) if item.is_exact_instance_of::<PyInt>() => numbers.push(number),
            _ => return as_written(),
        }
    }
    Dealt::new(&numbers).map_err(value_error)
}

fn goal(target: &Bound<'_, PyAny>) -> PyResult<Goal> {
    match target.extract::<i64>() {
        Ok(number) if target.is_exact_instance_of::<PyInt>() => Ok(number.into()),
        _ => read(target),
    }
}

fn read<T: serde::de::DeserializeOwned>(value: &Bound<'_, PyAny>) -> PyResult<T> {
    T::deserialize(to_json(value)?).map_err(value_error)
}
