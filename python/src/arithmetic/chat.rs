//! The text of a reply, which may come as chat messages.

use std::borrow::Cow;

use cardsweep::arithmetic::last_reply;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMapping, PyString};

use crate::options::items_of;

/// The keys for who speaks and for what is said: the usual ones, then ShareGPT's.
const ROLE_KEYS: [&str; 2] = ["role", "from"];
const CONTENT_KEYS: [&str; 3] = ["content", "value", "parts"];

/// `reply` if it is text, or else the assistant's last message in it. Half a surrogate pair becomes U+FFFD.
pub fn reply_text<'a>(reply: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = reply.cast::<PyString>() {
        return Ok(text.to_string_lossy());
    }
    // pyarrow wraps each item of a column.
    let reply = if reply.hasattr("as_py")? { reply.call_method0("as_py")? } else { reply.clone() };
    if let Ok(text) = reply.cast::<PyString>() {
        return Ok(Cow::Owned(text.to_string_lossy().into_owned()));
    }
    // Parquet gives bytes for a column that is not marked as text.
    if let Ok(bytes) = reply.cast::<PyBytes>() {
        return Ok(Cow::Owned(String::from_utf8_lossy(bytes.as_bytes()).into_owned()));
    }
    last_in_chat(&reply).map(Cow::Owned)
}

fn last_in_chat(chat: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut messages = Vec::new();
    for message in one_or_many(chat)? {
        let Ok(message) = message.cast::<PyMapping>() else { continue };
        let role = member(message, &ROLE_KEYS)?.map_or("assistant".to_owned(), |role| role.to_string());
        let mut texts = Vec::new();
        if let Some(content) = member(message, &CONTENT_KEYS)? {
            for part in one_or_many(&content)? {
                texts.extend(text_of_part(&part)?);
            }
        }
        messages.push((role, texts.join("\n")));
    }
    Ok(last_reply(messages))
}

/// The items of a list. Anything else is its own one item.
fn one_or_many<'py>(value: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let is_list = value.is_instance_of::<PyList>();
    let is_one = !is_list && (value.is_instance_of::<PyString>() || value.cast::<PyMapping>().is_ok());
    let items = if is_one { None } else { items_of(value)? };
    Ok(items.unwrap_or_else(|| vec![value.clone()]))
}

/// The first of `keys` that has a value. Parquet fills the keys that a message lacks with `None`.
fn member<'py>(mapping: &Bound<'py, PyMapping>, keys: &[&str]) -> PyResult<Option<Bound<'py, PyAny>>> {
    for key in keys {
        if mapping.contains(key)? {
            let value = mapping.get_item(key)?;
            if !value.is_none() {
                return Ok(Some(value));
            }
        }
    }
    Ok(None)
}

/// `None` for a picture, a tool call or the model's reasoning.
fn text_of_part(part: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    if let Ok(text) = part.cast::<PyString>() {
        return Ok(Some(text.to_string_lossy().into_owned()));
    }
    let Ok(part) = part.cast::<PyMapping>() else { return Ok(None) };
    let kind = member(part, &["type"])?.map(|kind| kind.to_string());
    let is_thought = member(part, &["thought"])?.is_some_and(|flag| flag.extract().unwrap_or(false));
    if is_thought || !matches!(kind.as_deref(), None | Some("text" | "output_text")) {
        return Ok(None);
    }
    Ok(member(part, &["text"])?.map(|text| text.to_string()))
}
