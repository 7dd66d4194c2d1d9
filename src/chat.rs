//! A model's reply, which may come as a list of chat messages.
//!
//! A message has a `role` and a `content`, which is a text or a list of parts. Only the text of the
//! assistant's last message counts, and it is empty if the assistant never speaks.

use std::borrow::Cow;

use serde_json::Value;

use crate::arithmetic::last_reply;
use crate::literal;

/// The keys for who speaks and for what is said: the usual ones, then ShareGPT's.
const ROLE_KEYS: [&str; 2] = ["role", "from"];
const CONTENT_KEYS: [&str; 3] = ["content", "value", "parts"];
const PART_KEYS: [&str; 3] = ["type", "text", "thought"];

/// Whether this key of a message is read. A front end need not convert the others, which may hold pictures.
#[doc(hidden)]
pub fn is_read(key: &str) -> bool {
    ROLE_KEYS.contains(&key) || CONTENT_KEYS.contains(&key) || PART_KEYS.contains(&key)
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
    let value: Option<Value> = serde_json::from_str(text).ok().or_else(|| literal::as_json(text));
    let is_message = |item: &Value| member(item, &ROLE_KEYS).or(member(item, &["content"])).is_some();
    if let Some(chat) = value.filter(|value| one_or_many(value).iter().any(is_message)) {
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
