//! Values as Python, NumPy and R print them, which is how they reach the cells of a CSV file.

use std::iter::Peekable;

use serde_json::Value as Json;

/// Real data nests two or three deep; the limit keeps the recursion short.
const DEEPEST: usize = 8;

/// A chat may also hold the arguments of its tool calls.
const DEEPEST_CHAT: usize = 64;

/// Calls that only wrap their first argument, beside all those that start with `np.` or `numpy.`.
const WRAPPERS: [&str; 7] = ["array", "tensor", "list", "tuple", "set", "frozenset", "Decimal"];

/// The items of `['As', 'Ks']`, `(3, 8)` or `array([3., 8.])`, or the one item of `np.int64(3)`.
/// The items of an inner list are joined by spaces. `None` if `text` is nothing of the kind.
pub fn items(text: &str) -> Option<Vec<String>> {
    if !text.ends_with([']', ')', '}']) || text.starts_with(char::is_whitespace) {
        return None;
    }
    let mut tokens = Tokens { rest: text }.peekable();
    let value = read_value(&mut tokens, 0)?;
    if tokens.next().is_some() {
        return None;
    }
    match value {
        // In accounts, `(24)` is negative.
        Value::List(items) if items.len() == 1 && text.starts_with('(') && !text.contains(',') => None,
        Value::List(items) => Some(items.iter().map(Value::flattened).collect()),
        Value::Text(text) => Some(vec![text.to_owned()]),
    }
}

/// Lists, arrays and dicts of strings, numbers, `None`, `True` and `False`. It reads JSON too.
pub(crate) fn as_json(text: &str) -> Option<Json> {
    let mut tokens = Tokens { rest: text }.peekable();
    let value = read_json(&mut tokens, 0)?;
    tokens.next().is_none().then_some(value)
}

fn read_json(tokens: &mut Peekable<Tokens<'_>>, depth: usize) -> Option<Json> {
    if depth > DEEPEST_CHAT {
        return None;
    }
    let read_inner = |tokens: &mut Peekable<Tokens<'_>>| read_json(tokens, depth + 1);
    match tokens.next()? {
        Token::Mark('[') => read_items(tokens, ']', read_inner).map(Json::Array),
        Token::Mark('(') | Token::Call("c") => read_items(tokens, ')', read_inner).map(Json::Array),
        Token::Mark('{') => {
            let members = read_items(tokens, '}', |tokens| {
                let Json::String(key) = read_inner(tokens)? else { return None };
                tokens.next_if_eq(&Token::Mark(':'))?;
                Some((key, read_inner(tokens)?))
            })?;
            Some(Json::from_iter(members))
        }
        Token::Call(function) if is_wrapper(function) => only(read_items(tokens, ')', read_inner)?),
        Token::Quoted(contents) => unescaped(contents).map(Json::String),
        Token::Word(word) => word_as_json(word),
        _ => None,
    }
}

fn word_as_json(word: &str) -> Option<Json> {
    match word {
        "None" | "nan" | "NaN" | "NA" => Some(Json::Null),
        "True" => Some(true.into()),
        "False" => Some(false.into()),
        _ => serde_json::from_str(word).ok(),
    }
}

/// Whether `text` is a list that breaks off before it closes, or from which NumPy left out the middle.
pub(crate) fn is_cut_short(text: &str) -> bool {
    let mut depth = 0;
    for token in (Tokens { rest: text }) {
        match token {
            Token::Word("...") => return text.trim_end().ends_with([']', ')']),
            Token::Word(word) if word_as_json(word).is_none() => return false,
            Token::Mark('[' | '(' | '{') | Token::Call(_) => depth += 1,
            Token::Mark(']' | ')' | '}') if depth <= 1 => return false,
            Token::Mark(']' | ')' | '}') => depth -= 1,
            Token::Mark(mark) if !",:'\"".contains(mark) => return false,
            _ => {}
        }
    }
    depth > 0
}

/// Whether `text` begins as a list that has strings or dicts. It is quick to say no.
pub(crate) fn begins_list_of_texts(text: &str) -> bool {
    for (place, token) in (Tokens { rest: text }).enumerate() {
        match token {
            Token::Mark('[' | '(') | Token::Call("c") => {}
            Token::Call(function) if is_wrapper(function) => {}
            _ if place == 0 => return false,
            Token::Quoted(_) | Token::Mark('{' | '"' | '\'') => return true,
            Token::Mark(',' | ']') => {}
            Token::Word(word) if word_as_json(word).is_some() => {}
            _ => return false,
        }
    }
    false
}

enum Value<'a> {
    /// A number, or the contents of a string.
    Text(&'a str),
    List(Vec<Value<'a>>),
}

impl Value<'_> {
    fn flattened(&self) -> String {
        match self {
            Self::Text(text) => (*text).to_owned(),
            Self::List(items) => items.iter().map(Self::flattened).collect::<Vec<String>>().join(" "),
        }
    }
}

fn read_value<'a>(tokens: &mut Peekable<Tokens<'a>>, depth: usize) -> Option<Value<'a>> {
    if depth > DEEPEST {
        return None;
    }
    let read_inner = |tokens: &mut Peekable<Tokens<'a>>| read_value(tokens, depth + 1);
    match tokens.next()? {
        Token::Mark('[') => read_items(tokens, ']', read_inner).map(Value::List),
        Token::Mark('{') => read_items(tokens, '}', read_inner).map(Value::List),
        Token::Mark('(') | Token::Call("c") => read_items(tokens, ')', read_inner).map(Value::List),
        Token::Call(function) if is_wrapper(function) => only(read_items(tokens, ')', read_inner)?),
        Token::Quoted(contents) => Some(Value::Text(contents)),
        // NumPy prints 3.0 as `3.` within an array.
        Token::Word(word) if word.parse::<f64>().is_ok() => Some(Value::Text(word.trim_end_matches('.'))),
        _ => None,
    }
}

fn only<Item>(mut arguments: Vec<Item>) -> Option<Item> {
    if arguments.len() == 1 { arguments.pop() } else { None }
}

fn is_wrapper(function: &str) -> bool {
    function.starts_with("np.") || function.starts_with("numpy.") || WRAPPERS.contains(&function)
}

/// Items stand apart by commas or, as NumPy prints them, by spaces alone.
fn read_items<'a, Item>(
    tokens: &mut Peekable<Tokens<'a>>,
    closing: char,
    read_item: impl Fn(&mut Peekable<Tokens<'a>>) -> Option<Item>,
) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    while tokens.next_if_eq(&Token::Mark(closing)).is_none() {
        if tokens.next_if(|token| matches!(token, Token::Mark(',') | Token::DataType)).is_none() {
            items.push(read_item(tokens)?);
        }
    }
    Some(items)
}

#[derive(PartialEq)]
enum Token<'a> {
    /// What stands between the quotes of a string, escapes and all.
    Quoted(&'a str),
    /// A number or a name.
    Word(&'a str),
    /// A name and the `(` after it.
    Call(&'a str),
    /// The `dtype=float32` among the arguments of a call.
    DataType,
    /// Any other character, such as a bracket, or a quote that is never closed.
    Mark(char),
}

struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let text = self.rest.trim_start();
        if let Some(name) = text.strip_prefix("dtype=") {
            self.rest = name.trim_start_matches(|c| c != ',' && c != ')');
            return Some(Token::DataType);
        }
        let after_word = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "._+-".contains(c));
        let word = &text[..text.len() - after_word.len()];
        if !word.is_empty() {
            let after_bracket = after_word.strip_prefix('(');
            self.rest = after_bracket.unwrap_or(after_word);
            return Some(if after_bracket.is_some() { Token::Call(word) } else { Token::Word(word) });
        }
        let first = text.chars().next()?;
        self.rest = &text[first.len_utf8()..];
        if first != '\'' && first != '"' {
            return Some(Token::Mark(first));
        }
        let Some((contents, rest)) = split_at_closing_quote(self.rest, first) else {
            self.rest = "";
            return Some(Token::Mark(first));
        };
        self.rest = rest;
        Some(Token::Quoted(contents))
    }
}

fn split_at_closing_quote(text: &str, quote: char) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    for (at, character) in text.char_indices() {
        if character == quote && !is_escaped {
            return Some((&text[..at], &text[at + 1..]));
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    None
}

/// A string's text. Half a surrogate pair, which is left where text was cut short, becomes U+FFFD.
fn unescaped(contents: &str) -> Option<String> {
    // JSON escapes an emoji as two UTF-16 units.
    let mut units = Vec::new();
    let mut characters = contents.chars();
    while let Some(character) = characters.next() {
        let code = if character == '\\' { escaped_code(&mut characters)? } else { character.into() };
        if let Ok(unit) = u16::try_from(code) {
            units.push(unit);
        } else {
            let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
        }
    }
    Some(String::from_utf16_lossy(&units))
}

/// Reads what follows a backslash.
fn escaped_code(characters: &mut std::str::Chars<'_>) -> Option<u32> {
    let digits = match characters.next()? {
        'x' => 2,
        'u' => 4,
        'U' => 8,
        'n' => return Some('\n'.into()),
        'r' => return Some('\r'.into()),
        't' => return Some('\t'.into()),
        other => return Some(other.into()),
    };
    let (code, rest) = characters.as_str().split_at_checked(digits)?;
    *characters = rest.chars();
    u32::from_str_radix(code, 16).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn lists_give_their_items() {
        for text in ["[3, 8]", "('3', \"8\")", "[3. 8.]", "c(3,8)", "array([np.int8(3), 8], dtype='<U2')"] {
            assert_eq!(items(text).unwrap(), ["3", "8"], "{text}");
        }
        assert_eq!(items("[['As', 'Ks'], 'QQ']").unwrap(), ["As Ks", "QQ"]);
        for text in ["(24)", "[3, None]", "[3, 8]]", "['3, 8]", "max(3)", "{'a': 1}", "[3, dtype=int)"] {
            assert_eq!(items(text), None, "{text}");
        }
    }

    #[test]
    fn dicts_become_json() {
        let python = r#"[{'a': 'It\'s \xd7 None', 'b': None} {"c": [True, 1.5, '\ud83d\ude00\ud83d']}]"#;
        let expected = json!([{"a": "It's × None", "b": null}, {"c": [true, 1.5, "😀\u{fffd}"]}]);
        assert_eq!(as_json(python), Some(expected));
        assert_eq!(as_json("[{'a': 'b"), None);
        assert_eq!(as_json(r"[{'a': '\u12'}]"), None);
    }
}
