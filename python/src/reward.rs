//! Marking one reply for a reward. A trainer calls it for every completion, so it takes no request.

use std::borrow::Cow;

use cardsweep::arithmetic::{Checker, Dealt, Faces, Goal, Verdict, WrittenCards};
use cardsweep::chat;
use cardsweep::request::twenty_four::StepOptions;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString};
use serde_json::Value;

use crate::values::{reply_to_json, to_json, value_error};

/// Where a trainer puts the thought that it has taken out of a message.
const THOUGHT_KEYS: [&str; 3] = ["reasoning_content", "reasoning", "thinking"];

/// The rules that a reward marks by.
#[pyclass(frozen, module = "cardsweep._native")]
pub struct Marker {
    checker: Checker,
    faces: Option<Faces>,
    /// Whether every prompt leaves the model within a thought.
    is_thinking: bool,
}

#[pymethods]
impl Marker {
    #[new]
    fn new(
        strict: bool,
        countdown: bool,
        whole: bool,
        operators: &Bound<'_, PyAny>,
        faces: Option<&Bound<'_, PyAny>>,
        thinking: bool,
    ) -> PyResult<Self> {
        let named =
            |name: &str, error: PyErr| value_error(format_args!("{name}: {}", error.value(operators.py())));
        let mut steps = StepOptions::default();
        (steps.whole, steps.operators) = (whole, read(operators).map_err(|error| named("operators", error))?);
        let faces = faces.map(read).transpose().map_err(|error| named("faces", error))?;
        Ok(Self {
            checker: Checker::new(steps.rules(countdown)).strict(strict),
            faces,
            is_thinking: thinking,
        })
    }

    /// Whether the answer in `reply` is correct; `None` if no answer can be found and read.
    fn is_correct(
        &self,
        reply: &Bound<'_, PyAny>,
        numbers: &Bound<'_, PyAny>,
        target: &Bound<'_, PyAny>,
        prompt: &Bound<'_, PyAny>,
    ) -> PyResult<Option<bool>> {
        let (dealt, goal) = (dealt(numbers, self.faces)?, goal(target)?);
        let is_thinking = self.is_thinking || chat::prompt_ends_in_thought(&reply_to_json(prompt)?);
        let starts_in_thought = is_thinking && !has_thought_apart(reply);
        let mark = |text: &str| {
            let text = if starts_in_thought { format!("<think>\n{text}").into() } else { Cow::from(text) };
            match self.faces {
                Some(faces) => self.checker.check(&faces.in_digits(&text), &dealt, goal).verdict,
                None => self.checker.check(&text, &dealt, goal).verdict,
            }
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
}

/// Whether the trainer has parsed the reply, so that its text no longer closes the thought.
fn has_thought_apart(reply: &Bound<'_, PyAny>) -> bool {
    let last = if reply.is_instance_of::<PyList>() { reply.get_item(-1).ok() } else { Some(reply.clone()) };
    let Some(Ok(message)) = last.map(Bound::cast_into::<PyDict>) else { return false };
    THOUGHT_KEYS.iter().any(|key| message.as_any().get_item(key).is_ok_and(|thought| !thought.is_none()))
}

/// Whether a cell is None, NaN or the like.
#[pyfunction]
pub fn is_missing(value: &Bound<'_, PyAny>) -> bool {
    !value.is_instance_of::<PyList>() && to_json(value).is_ok_and(|value| value.is_null())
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
