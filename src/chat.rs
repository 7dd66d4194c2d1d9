//! A model's reply, which may come as a list of chat messages, or in a list of several replies.
//!
//! A message has a `role` and a `content`, which is a text or a list of parts. Only the text of the
//! assistant's last message counts, and it is empty if the assistant never speaks.

use std::borrow::Cow;

use serde_json::Value;

use crate::arithmetic::{ends_in_thought, last_reply};
use crate::literal;

/// The keys for who speaks and for what is said: the usual ones, then ShareGPT's.
const ROLE_KEYS: [&str; 2] = ["role", "from"];
const CONTENT_KEYS: [&str; 3] = ["content", "value", "parts"];
const PART_KEYS: [&str; 3] = ["type", "text", "thought"];

/// Where each of the `choices` of a chat API has its message.
const CHOICE_KEY: &str = "message";

const PROMPT_ROLES: [&str; 3] = ["user", "human", "system"];

/// Whether this key of a message is read. A front end need not convert the others, which may hold pictures.
#[doc(hidden)]
pub fn is_read(key: &str) -> bool {
    ROLE_KEYS.contains(&key) || CONTENT_KEYS.contains(&key) || PART_KEYS.contains(&key) || key == CHOICE_KEY
}

/// A chat that is cut short, or has a message without a role.
///
/// Read as plain text, it might pass its prompt's example off as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the list of chat messages is cut short or damaged")]
#[non_exhaustive]
pub struct DamagedChat;

/// The assistant's reply, if `text` holds a chat or one message, in JSON or as Python prints it.
/// Any other text is its own reply, and only that comes back borrowed.
///
/// ```
/// use cardsweep::chat::reply_text;
///
/// let chat = "[{'role': 'user', 'content': 'Like 1+2'}, {'role': 'assistant', 'content': '3*8'}]";
/// assert_eq!(reply_text(chat)?, "3*8");
/// assert_eq!(reply_text("3*8")?, "3*8");
/// assert!(reply_text(&chat[..50]).is_err());
/// # Ok::<(), cardsweep::chat::DamagedChat>(())
/// ```
pub fn reply_text(text: &str) -> Result<Cow<'_, str>, DamagedChat> {
    let first_key = text.trim_start_matches(['[', ' ', '\n', '\r', '\t']).strip_prefix('{');
    if !first_key.is_some_and(|key| key.trim_start().starts_with(['"', '\''])) {
        return Ok(Cow::Borrowed(text));
    }
    if let Some(chat) = parsed(text).filter(|value| one_or_many(value).iter().any(is_message)) {
        return reply_of(&chat).map(Cow::Owned);
    }
    let is_named = |key: &&str| text.contains(&format!("\"{key}\"")) || text.contains(&format!("'{key}'"));
    if ROLE_KEYS.iter().any(is_named) { Err(DamagedChat) } else { Ok(Cow::Borrowed(text)) }
}

/// The assistant's reply in a chat or one message that is already parsed. What is neither has an empty one.
pub fn reply_of(chat: &Value) -> Result<String, DamagedChat> {
    let items = match chat {
        Value::String(text) => return reply_text(text).map(Cow::into_owned),
        Value::Number(number) => return Ok(number.to_string()),
        _ => one_or_many(chat),
    };
    let has_roles = items.iter().any(|item| member(item, &ROLE_KEYS).is_some());
    let mut messages = Vec::new();
    for item in items.iter().filter(|item| !item.is_null()) {
        let content = member(item, &CONTENT_KEYS);
        // Such as {"type": "reasoning"}: something that the assistant did, and no turn of the chat.
        let is_typed = member(item, &["type"]).is_some();
        let role = match member(item, &ROLE_KEYS) {
            Some(role) => text_of(role),
            None if has_roles && is_typed => continue,
            None if has_roles => return Err(DamagedChat),
            None if content.is_none() => continue,
            None if is_typed || items.len() == 1 => "assistant".into(),
            None => return Err(DamagedChat),
        };
        messages.push((role, content.map_or(&[][..], one_or_many)));
    }
    let texts = Vec::from_iter(last_reply(messages).iter().filter_map(text_of_part));
    Ok(texts.join("\n"))
}

/// [`ends_in_thought`], for a prompt that is a text or a chat.
#[doc(hidden)]
pub fn prompt_ends_in_thought(prompt: &Value) -> bool {
    let Some(last) = one_or_many(prompt).last() else { return false };
    let parts = member(last, &CONTENT_KEYS).map_or(std::slice::from_ref(last), one_or_many);
    let is_begun_reply = member(last, &ROLE_KEYS).is_some_and(|role| is_assistant(&text_of(role)));
    let label = if is_begun_reply { "Assistant: " } else { "" };
    ends_in_thought(&format!("{label}{}", String::from_iter(parts.iter().filter_map(text_of_part))))
}

/// What a cell of answers says.
pub(crate) enum Said {
    One(String),
    /// The last of several messages that are all the assistant's. They may be meant as several replies.
    Monologue(String),
    /// Two or more.
    Several(Vec<Listed>),
}

/// One of several replies.
pub(crate) struct Listed {
    pub(crate) text: String,
    /// What the list holds for it, such as a whole chat.
    pub(crate) item: Value,
}

/// Why a cell of answers cannot be marked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error(transparent)]
    Chat(#[from] DamagedChat),
    #[error("the list of replies is cut short")]
    List,
}

/// The replies in `text`, which may hold a chat or a list, in JSON or as Python prints it.
pub(crate) fn said_in(text: &str) -> Result<Said, Damage> {
    let is_list = literal::begins_list_of_texts(text);
    if is_list && let Some(list @ Value::Array(_)) = parsed(text) {
        return said_of(list);
    }
    let reply = reply_text(text)?;
    if is_list && literal::is_cut_short(text) {
        return Err(Damage::List);
    }
    Ok(Said::One(reply.into_owned()))
}

/// The same for a value that is already parsed.
pub(crate) fn said_of(value: Value) -> Result<Said, Damage> {
    let mut items = match value {
        Value::String(text) => return said_in(&text),
        Value::Array(items) if !is_one_reply(&items) => items,
        Value::Array(ref items) if is_monologue(items) => return Ok(Said::Monologue(reply_of(&value)?)),
        Value::Array(_) => return Ok(Said::One(reply_of_item(&value)?)),
        _ => return Ok(Said::One(reply_of(&value)?)),
    };
    match &items[..] {
        // A batch of one.
        [Value::Array(_)] => return said_of(items.remove(0)),
        [item] => return Ok(Said::One(reply_of_item(item)?)),
        _ => {}
    }
    let mut replies = Vec::new();
    for item in items {
        replies.push(Listed { text: reply_of_item(&item)?, item });
    }
    Ok(Said::Several(replies))
}

/// Whether a list is a chat, the parts of a message, or holds nothing.
fn is_one_reply(items: &[Value]) -> bool {
    items.iter().any(is_message)
        || items.iter().any(is_part)
        || turns(items).is_some()
        || items.iter().all(Value::is_null)
}

fn is_monologue(items: &[Value]) -> bool {
    let is_assistants = |item| member(item, &ROLE_KEYS).is_some_and(|role| is_assistant(&text_of(role)));
    items.len() > 1 && items.iter().all(is_assistants)
}

/// The one reply that an item of a list is.
fn reply_of_item(item: &Value) -> Result<String, DamagedChat> {
    if one_or_many(item).iter().any(is_message) {
        return reply_of(item);
    }
    match item {
        Value::Array(items) => match turns(items) {
            Some(turns) => Ok(last_reply(turns).to_owned()),
            // The lines of a reply, or the parts of a message.
            None if items.iter().all(|line| !line.is_array()) => {
                Ok(Vec::from_iter(items.iter().filter_map(text_of_part)).join("\n"))
            }
            None => Err(DamagedChat),
        },
        Value::Object(_) => match member(item, &[CHOICE_KEY, "text"]) {
            Some(reply) => reply_of(reply),
            None => reply_text(&item.to_string()).map(Cow::into_owned),
        },
        _ => reply_of(item),
    }
}

/// The roles and texts of a chat that is written as pairs: `[("user", "…"), ("assistant", "…")]`.
fn turns(items: &[Value]) -> Option<Vec<(&str, &str)>> {
    let mut turns = Vec::new();
    for item in items {
        let [role, text] = item.as_array()?.as_slice() else { return None };
        turns.push((role.as_str()?, text.as_str().unwrap_or_default()));
    }
    let is_role = |role: &str| is_assistant(role) || PROMPT_ROLES.contains(&&*role.to_lowercase());
    turns.iter().any(|(role, _)| is_role(role)).then_some(turns)
}

fn is_assistant(role: &str) -> bool {
    last_reply([(role, true)])
}

fn is_message(item: &Value) -> bool {
    member(item, &ROLE_KEYS).or(member(item, &["content"])).is_some()
}

fn is_part(item: &Value) -> bool {
    member(item, &["type"]).is_some()
}

fn parsed(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().or_else(|| literal::as_json(text))
}

/// `None` for a picture, a tool call or the model's reasoning.
fn text_of_part(part: &Value) -> Option<Cow<'_, str>> {
    if !part.is_object() {
        return (!part.is_null()).then(|| text_of(part));
    }
    let is_text = member(part, &["type"]).is_none_or(|kind| kind == "text" || kind == "output_text");
    if !is_text || part["thought"] == true {
        return None;
    }
    member(part, &["text"]).map(text_of)
}

/// A string's contents, and anything else as JSON.
fn text_of(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        other => other.to_string().into(),
    }
}

/// The items of a list. Anything else is its own one item.
fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// A null counts as absent, since Parquet fills in with it the keys that a message lacks.
fn member<'a>(object: &'a Value, keys: &[&str]) -> Option<&'a Value> {
    keys.iter().find_map(|key| object.get(key).filter(|value| !value.is_null()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_chat_reads_the_same_parsed_and_as_text() {
        let prompt = json!({"role": "user", "content": "<answer>3*8</answer>"});
        let parts = json!(["a", {"type": "image"}, {"text": "b"}, {"text": "c", "thought": true}]);
        for (chat, expected) in [
            (json!([prompt, {"role": "assistant", "content": "no idea"}]), Ok("no idea")),
            (json!([{"from": "gpt", "value": "3*8"}, {"from": "human", "value": "3+8"}]), Ok("3*8")),
            (json!({"role": "model", "parts": parts}), Ok("a\nb")),
            (json!([{"role": "assistant", "content": null}]), Ok("")),
            (json!([prompt]), Ok("")),
            (json!([{"content": "a\nb", "reasoning": "3*8"}]), Ok("a\nb")),
            (json!([{"type": "reasoning"}, {"role": "assistant", "content": "3*8"}]), Ok("3*8")),
            (json!([{"type": "thinking", "content": "hm"}, {"type": "text", "content": "3*8"}]), Ok("3*8")),
            (json!([prompt, {"content": "3*8"}]), Err(DamagedChat)),
            (json!([prompt, {}]), Err(DamagedChat)),
            (json!([prompt, {"role": null, "content": "3*8"}]), Err(DamagedChat)),
            (json!([{"content": "<answer>3*8</answer>"}, {"content": "no idea"}]), Err(DamagedChat)),
            (json!([{"role": null, "content": null, "from": "gpt", "value": "3*8"}]), Ok("3*8")),
        ] {
            let expected = expected.map(str::to_owned);
            assert_eq!(reply_of(&chat), expected, "{chat}");
            assert_eq!(reply_of(&chat.to_string().into()), expected, "{chat}");
        }
    }

    #[test]
    fn what_holds_no_text_is_an_empty_reply() {
        let others = [json!([["user", "3*8"]]), json!(["user", "3*8"]), json!({"prompt": "3*8"})];
        for nothing in [json!(null), json!([]), json!([null]), json!({})].into_iter().chain(others) {
            assert_eq!(reply_of(&nothing).unwrap(), "");
        }
    }

    #[test]
    fn text_that_is_no_chat_is_borrowed() {
        for text in ["", "{3*8}", r#"{"answer": "3*8"}"#, "My 'role' is 3*8"] {
            assert!(matches!(reply_text(text), Ok(Cow::Borrowed(reply)) if reply == text));
        }
    }

    #[test]
    fn half_an_emoji_does_no_harm() {
        assert_eq!(reply_text(r#"{"role": "ai", "content": "3*8\ud83d"}"#).unwrap(), "3*8\u{fffd}");
    }
}
