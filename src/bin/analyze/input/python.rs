//! Lists and numbers as Python, NumPy and R print them, which is how they reach a CSV file's cells.

/// Real data nests two or three deep; the limit keeps the recursion short.
const DEEPEST: usize = 8;

/// Calls that only wrap their first argument, beside all those that start with `np.` or `numpy.`.
const WRAPPERS: [&str; 7] = ["array", "tensor", "list", "tuple", "set", "frozenset", "Decimal"];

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

/// The items of `['As', 'Ks']`, `(3, 8)` or `array([3., 8.])`, or the one item of `np.int64(3)`.
/// The items of an inner list are joined by spaces. None if `cell` is nothing of the kind.
pub(super) fn items(cell: &str) -> Option<Vec<String>> {
    if !cell.ends_with([']', ')', '}']) {
        return None;
    }
    let mut parser = Parser { rest: cell };
    let value = parser.value(0)?;
    if !parser.rest.is_empty() {
        return None;
    }
    match value {
        // In accounts, `(24)` is negative.
        Value::List(items) if items.len() == 1 && cell.starts_with('(') && !cell.contains(',') => None,
        Value::List(items) => Some(items.iter().map(Value::flattened).collect()),
        Value::Text(text) => Some(vec![text.to_owned()]),
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Option<Value<'a>> {
        if depth > DEEPEST {
            return None;
        }
        for (opening, closing) in [('[', ']'), ('(', ')'), ('{', '}')] {
            if self.take(opening) {
                return Some(Value::List(self.items_until(closing, depth)?));
            }
        }
        for quote in ['\'', '"'] {
            if self.take(quote) {
                let (contents, rest) = self.rest.split_once(quote)?;
                self.rest = rest;
                return Some(Value::Text(contents));
            }
        }
        let word = self.word();
        if self.take('(') {
            return self.call(word, depth);
        }
        // NumPy prints 3.0 as `3.` within an array.
        word.parse::<f64>().ok().map(|_| Value::Text(word.trim_end_matches('.')))
    }

    fn call(&mut self, function: &str, depth: usize) -> Option<Value<'a>> {
        let mut arguments = self.items_until(')', depth)?;
        let is_wrapper =
            function.starts_with("np.") || function.starts_with("numpy.") || WRAPPERS.contains(&function);
        if function == "c" {
            Some(Value::List(arguments))
        } else if is_wrapper && arguments.len() == 1 {
            arguments.pop()
        } else {
            None
        }
    }

    /// Items stand apart by commas or, as NumPy prints them, by spaces alone.
    fn items_until(&mut self, closing: char, depth: usize) -> Option<Vec<Value<'a>>> {
        let mut items = Vec::new();
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            if self.take(closing) {
                return Some(items);
            }
            if let Some(type_name) = self.rest.strip_prefix("dtype=") {
                self.rest = &type_name[type_name.find([',', closing])?..];
            } else {
                items.push(self.value(depth + 1)?);
            }
        }
    }

    fn take(&mut self, expected: char) -> bool {
        let Some(rest) = self.rest.strip_prefix(expected) else { return false };
        self.rest = rest;
        true
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "._+-".contains(c));
        let word = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        word
    }
}
