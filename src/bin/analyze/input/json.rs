//! The syntax of JSON rows: where one ends, and what it holds.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

const DEEPEST: usize = 200;

/// Follows strings and brackets, a piece at a time, to find the end of a value.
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
            match (byte, self.depth) {
                (b'"', _) => self.in_string = true,
                (b'[' | b'{', _) => {
                    (self.depth, self.deepest) = (self.depth + 1, self.deepest.max(self.depth + 1))
                }
                (b',' | b']', 0) => return Some(at),
                (b']' | b'}', 0 | 1) => return Some(at + 1),
                (b']' | b'}', _) => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}

pub(super) type Members<'a> = Vec<(String, &'a str)>;

struct MembersVisitor;

impl<'a> Visitor<'a> for MembersVisitor {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Members<'a>, Map::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            members.push((key, value.get()));
        }
        Ok(members)
    }
}

/// A row's keys, in order, with their values as written. What is no object has the one key `input`.
pub(super) fn members(row: &str) -> Result<Members<'_>, String> {
    let mut scanner = Scanner::default();
    scanner.scan(row.as_bytes());
    if scanner.deepest > DEEPEST {
        return Err(format!("brackets nest more than {DEEPEST} deep"));
    }
    let mut reader = serde_json::Deserializer::from_str(row);
    let members = match row.trim_start().starts_with('{') {
        true => reader.deserialize_map(MembersVisitor).and_then(|members| reader.end().map(|()| members)),
        false => serde_json::from_str(row).map(|value: &RawValue| vec![("input".to_owned(), value.get())]),
    };
    members.map_err(|error| format!("not valid JSON: {}", error.to_string().replace(" line 1 ", " ")))
}

/// A value as a cell's text: a string's contents, nothing for null, and anything else as written.
pub(super) fn text(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')) {
        Some(inner) if !inner.contains('\\') => inner.into(),
        Some(_) => serde_json::from_str::<String>(value).map_or(value.into(), Cow::Owned),
        None if value == "null" => "".into(),
        None => value.into(),
    }
}

/// The same, but a list's items are joined by `joiner`, and those of inner lists by spaces.
pub(super) fn joined<'a>(value: &'a str, joiner: &str) -> Cow<'a, str> {
    let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(value) else { return text(value) };
    Vec::from_iter(
        items.iter().map(|item| if item.get() == "null" { "null".into() } else { joined(item.get(), " ") }),
    )
    .join(joiner)
    .into()
}

/// The value that `keys`, joined by dots, lead to within `value`; null if there is none.
pub(super) fn within<'a>(value: &'a str, keys: &str) -> &'a str {
    let step =
        |value: &'a str, key: &str| Some(members(value).ok()?.into_iter().find(|member| member.0 == key)?.1);
    keys.split('.').try_fold(value, step).unwrap_or("null")
}
