//! A list of chat messages, in JSON or as Python prints it.

use std::borrow::Cow;

use cardsweep::arithmetic::last_reply;
use serde_json::value::RawValue;

use super::error::RowError;
use super::json;

/// The keys for who speaks and for what is said: the usual ones, then ShareGPT's.
const ROLE_KEYS: [&str; 2] = ["role", "from"];
const CONTENT_KEYS: [&str; 3] = ["content", "value", "parts"];

/// The assistant's last message, if `cell` holds a chat or a single message.
pub(super) fn reply(cell: &str) -> Result<Option<String>, RowError> {
    if !is_chat(cell) {
        return Ok(None);
    }
    // Read as plain text, a damaged chat might pass its prompt's example off as the answer.
    let messages =
        messages(cell).or_else(|| messages(&python_as_json(cell)?)).ok_or(RowError::DamagedChat)?;
    Ok(Some(last_reply(messages)))
}

fn is_chat(cell: &str) -> bool {
    let has_key = |key: &&str| cell.contains(&format!("\"{key}\"")) || cell.contains(&format!("'{key}'"));
    let first_key = cell.trim_start_matches(['[', ' ', '\n', '\r', '\t']).strip_prefix('{');
    first_key.is_some_and(|key| key.trim_start().starts_with(['"', '\''])) && ROLE_KEYS.iter().any(has_key)
}

/// The role and the text of each.
fn messages(chat: &str) -> Option<Vec<(String, String)>> {
    let mut messages = Vec::new();
    for message in items(chat.trim())? {
        let role = member(message, &ROLE_KEYS)?;
        let parts = items(member(message, &CONTENT_KEYS).unwrap_or("null"))?;
        let texts = Vec::from_iter(parts.into_iter().filter_map(text_of_part));
        messages.push((json::text(role).into_owned(), texts.join("\n")));
    }
    Some(messages)
}

/// The items of a list. Anything else is its own one item.
fn items(value: &str) -> Option<Vec<&str>> {
    if !value.starts_with('[') {
        return Some(vec![value]);
    }
    Some(serde_json::from_str::<Vec<&RawValue>>(value).ok()?.into_iter().map(RawValue::get).collect())
}

fn member<'a>(object: &'a str, keys: &[&str]) -> Option<&'a str> {
    keys.iter().find_map(|key| json::within(object, key))
}

/// `None` for a picture, a tool call or the model's reasoning.
fn text_of_part(part: &str) -> Option<Cow<'_, str>> {
    if !part.starts_with('{') {
        return Some(json::text(part));
    }
    let is_text = matches!(json::within(part, "type"), None | Some("\"text\"" | "\"output_text\""));
    let is_thought = json::within(part, "thought") == Some("true");
    json::within(part, "text").filter(|_| is_text && !is_thought).map(json::text)
}

fn python_as_json(python: &str) -> Option<String> {
    let mut json = String::new();
    let mut rest = python;
    loop {
        let (outside, from_quote) = rest.split_at(rest.find(['\'', '"']).unwrap_or(rest.len()));
        let outside = outside.replace("None", "null").replace("True", "true").replace("False", "false");
        // NumPy prints no commas between the items of an array.
        json += &outside.split_whitespace().collect::<String>().replace("}{", "},{");
        if from_quote.is_empty() {
            return Some(json);
        }
        let (text, after) = python_string(from_quote)?;
        json += &serde_json::Value::from(text).to_string();
        rest = after;
    }
}

/// The contents of the string that `python` starts with, and what follows it.
fn python_string(python: &str) -> Option<(String, &str)> {
    let mut characters = python.chars();
    let quote = characters.next()?;
    let mut text = String::new();
    loop {
        match characters.next()? {
            '\\' => text.push(match characters.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'x' => code_point(&mut characters, 2)?,
                'u' => code_point(&mut characters, 4)?,
                'U' => code_point(&mut characters, 8)?,
                other => other,
            }),
            character if character == quote => return Some((text, characters.as_str())),
            character => text.push(character),
        }
    }
}

fn code_point(characters: &mut std::str::Chars<'_>, digits: usize) -> Option<char> {
    let code = u32::from_str_radix(&String::from_iter(characters.take(digits)), 16).ok()?;
    Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
}
