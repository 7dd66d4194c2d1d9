//! The syntax of JSON rows: where one ends, and what it holds.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

const DEEPEST: usize = 200;

/// The key of a row that is no object, and the column of a file of bare lines.
pub(super) const WHOLE_ROW: &str = "input";

#[derive(Debug, thiserror::Error)]
pub(super) enum JsonError {
    #[error("brackets nest more than {DEEPEST} deep")]
    TooDeep,
    // The parser counts lines within the row, which would be confused with those of the file.
    #[error("not valid JSON: {}", .0.to_string().replace(" line 1 ", " "))]
    Invalid(#[from] serde_json::Error),
}

/// Follows strings and brackets, a piece of text at a time, to find the end of a value.
#[derive(Default)]
pub(super) struct Scanner {
    depth: usize,
    deepest: usize,
    in_string: bool,
    escaped: bool,
}

impl Scanner {
    /// The length of the rest of the value, if it ends within `text`.
    pub(super) fn scan(&mut self, text: &[u8]) -> Option<usize> {
        for (at, &byte) in text.iter().enumerate() {
            if self.in_string {
                // No string spans lines, so the value ends here, and a missing quote spoils no later row.
                if byte == b'\n' {
                    return Some(at);
                }
                self.in_string = self.escaped || byte != b'"';
                self.escaped = !self.escaped && byte == b'\\';
                continue;
            }
            match byte {
                b'"' => self.in_string = true,
                b'[' | b'{' => {
                    self.depth += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                b',' | b']' if self.depth == 0 => return Some(at),
                b']' | b'}' if self.depth <= 1 => return Some(at + 1),
                b']' | b'}' => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}

/// The words that Python writes where JSON has none, and what is read in their place. pandas
/// means by `NaN` that a value is missing; an infinite one is not missing, so it stays a word.
const PYTHON_WORDS: [(&str, &str); 3] =
    [("NaN", "null"), ("Infinity", "\"Infinity\""), ("-Infinity", "\"-Infinity\"")];

/// `row` with JSON in the place of Python's words.
pub(super) fn standardized(row: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr2(b'N', b'I', row).is_none() {
        return row.into();
    }
    let mut json = Vec::with_capacity(row.len());
    let (mut in_string, mut escaped) = (false, false);
    let mut rest = row;
    while let Some(&byte) = rest.first() {
        if !in_string
            && let Some((word, meaning)) =
                PYTHON_WORDS.iter().find(|(word, _)| rest.starts_with(word.as_bytes()))
        {
            json.extend_from_slice(meaning.as_bytes());
            rest = &rest[word.len()..];
            continue;
        }
        if byte == b'"' && !escaped {
            in_string = !in_string;
        }
        escaped = !escaped && byte == b'\\';
        json.push(byte);
        rest = &rest[1..];
    }
    json.into()
}

/// Whether `text` is one whole value.
pub(super) fn is_value(text: &[u8]) -> bool {
    serde_json::from_slice::<serde::de::IgnoredAny>(&standardized(text)).is_ok()
}

pub(super) struct Member<'a> {
    pub(super) key: Cow<'a, str>,
    /// As written.
    pub(super) value: &'a str,
}

struct MembersVisitor;

impl<'a> Visitor<'a> for MembersVisitor {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            members.push(Member { key: text(key.get()), value: value.get() });
        }
        Ok(members)
    }
}

/// A row's keys and values, in order. What is no object has the one key [`WHOLE_ROW`].
pub(super) fn members(row: &str) -> Result<Vec<Member<'_>>, JsonError> {
    let mut scanner = Scanner::default();
    scanner.scan(row.as_bytes());
    if scanner.deepest > DEEPEST {
        return Err(JsonError::TooDeep);
    }
    if !row.trim_start().starts_with('{') {
        let value: &RawValue = serde_json::from_str(row)?;
        return Ok(vec![Member { key: WHOLE_ROW.into(), value: value.get() }]);
    }
    let mut reader = serde_json::Deserializer::from_str(row);
    let members = reader.deserialize_map(MembersVisitor)?;
    reader.end()?;
    Ok(members)
}

/// The value that `keys`, joined by dots, lead to within `value`.
pub(super) fn within<'a>(mut value: &'a str, keys: &str) -> Option<&'a str> {
    for key in keys.split('.') {
        value = members(value).ok()?.iter().find(|member| member.key == key)?.value;
    }
    Some(value)
}

/// A value as a cell's text: a string's contents, nothing for null, and anything else as written.
pub(super) fn text(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')) {
        Some(inner) if !inner.contains('\\') => inner.into(),
        Some(_) => unescaped(value).map_or(value.into(), Cow::Owned),
        None if value == "null" => "".into(),
        None => value.into(),
    }
}

/// A string's contents. They are read as bytes, because serde_json refuses as text the half of
/// an emoji (`\ud83d`) that Python writes when text was cut short.
fn unescaped(string: &str) -> Result<String, serde_json::Error> {
    serde_json::Deserializer::from_str(string).deserialize_bytes(TextVisitor)
}

struct TextVisitor;

impl Visitor<'_> for TextVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<Error>(self, bytes: &[u8]) -> Result<String, Error> {
        // Such a half comes as three bytes that are not UTF-8, of which the first is this.
        const START_OF_HALF: u8 = 0xed;
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid());
            if chunk.invalid().first() == Some(&START_OF_HALF) {
                text.push(char::REPLACEMENT_CHARACTER);
            }
        }
        Ok(text)
    }
}

/// The text of each item, if `value` is a list. The items of an inner list are joined by spaces.
pub(super) fn items(value: &str) -> Option<Vec<Cow<'_, str>>> {
    if !value.starts_with('[') {
        return None;
    }
    let mut texts = Vec::new();
    for item in serde_json::from_str::<Vec<&RawValue>>(value).ok()? {
        let item = item.get();
        texts.push(match items(item) {
            Some(inner) => inner.join(" ").into(),
            // Left out, it would make a shorter hand rather than an error.
            None if item == "null" => item.into(),
            None => text(item),
        });
    }
    Some(texts)
}
