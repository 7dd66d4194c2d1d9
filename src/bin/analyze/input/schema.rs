//! How a command says what it wants from a file, and how the lists and numbers in a field are made plain.

use std::borrow::Cow;

use cardsweep::literal;

use super::error::excerpt;

/// Something that a command reads from each row. It is a `static`, known by its address.
///
/// Names are written in lower case and without punctuation, but for a first name such as `put_in`,
/// which is only for `--column` and messages.
pub struct Field {
    /// Its name for `--column`, and then its other usual names.
    pub names: &'static [&'static str],
    /// Names that, with a number after them, each hold a part of it: `card_1`, `card_2`.
    pub numbered: &'static [&'static str],
    /// Names that count, with or without a number, only if no column has a usual name.
    pub rarer_names: &'static [&'static str],
    /// Names that count likewise beside a player's number, as in `Player 1 put in` or `hand_p2`.
    pub of_a_player: &'static [&'static str],
    /// Whether a column holds a part of it, if none has any of those names.
    pub is_heading: fn(&str) -> bool,
    /// Failing all those, the keys that lead to it within a column of JSON.
    pub within: Option<&'static str>,
    /// What to tell a user whose file lacks it, where `--column` would not help.
    pub advice: Option<&'static str>,
    /// An option of the command that names its column, which may hold another field too.
    pub option: Option<&'static str>,
    /// Names and words too vague to read a column by. A column that has one gets a warning.
    pub hints: &'static [&'static str],
    /// Names of columns that add to it, in this order, as `turn` and `river` add to `board`.
    pub additions: &'static [&'static str],
    /// Makes one value of the items of a list, or of the cells of several columns.
    pub join: fn(parts: &[Cow<'_, str>]) -> String,
    /// Makes one value of its own column and its additions, which that column may already include.
    pub add: fn(own: &str, additions: &str) -> String,
    /// Whether some text is a whole value, and so not one part of a value.
    pub is_whole: fn(&str) -> bool,
    /// Whether one item of a list may be whole and yet a part, as the flop is in `["2h7h9c", "3h"]`.
    pub has_whole_parts: bool,
    /// Whether it is free text, in which `(1, 2)` is no list and `1e1` is not 10.
    pub is_free_text: bool,
    /// Whether any of its columns may be empty, and not only the last ones.
    pub allows_gaps: bool,
    /// The column that stands in for it in a file that has none of its own.
    pub stand_in: fn(columns: &[String]) -> Option<usize>,
    pub required: bool,
}

impl Field {
    pub const fn required(names: &'static [&'static str]) -> Self {
        Self {
            names,
            numbered: &[],
            rarer_names: &[],
            of_a_player: &[],
            is_heading: |_| false,
            within: None,
            advice: None,
            option: None,
            hints: &[],
            additions: &[],
            join: |parts| parts.join(" "),
            add: |own, additions| format!("{own} {additions}"),
            is_whole: |_| false,
            has_whole_parts: false,
            is_free_text: false,
            allows_gaps: false,
            stand_in: |_| None,
            required: true,
        }
    }

    pub const fn optional(names: &'static [&'static str]) -> Self {
        Self { required: false, ..Self::required(names) }
    }

    pub(super) fn name(&self) -> &'static str {
        self.names[0]
    }

    /// Whether `--column` may call it so.
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.names.contains(&name) || self.rarer_names.contains(&name)
    }
}

/// The fields that a command reads.
pub struct Schema {
    /// The required ones come first. A file without a header holds just those, in this order.
    pub fields: &'static [&'static Field],
    /// Whether some text is a good value for the first field, and so no title or header.
    pub is_data: fn(&str) -> bool,
    /// The letters that values are spelled with, in lower case.
    pub letters: &'static str,
    /// Words that add nothing to a column's name, as "cards" in `board_cards`. Longer ones come first.
    pub filler_words: &'static [&'static str],
    /// A result that starts with this column counts the input's rows in it, so even a bad row fills it.
    pub row_number: &'static str,
}

impl Schema {
    pub(super) fn required_count(&self) -> usize {
        self.fields.iter().filter(|field| field.required).count()
    }

    /// Whether `text` reads as a word, rather than as a value with a slip in it.
    pub(super) fn is_wordy(&self, text: &str) -> bool {
        let is_other_letter = |c: &char| c.is_alphabetic() && !self.letters.contains(c.to_ascii_lowercase());
        text.chars().filter(is_other_letter).count() >= 2
    }

    /// A simplified name without its filler words.
    pub(super) fn shortened(&self, name: &str) -> String {
        let mut short = name.to_owned();
        for word in self.filler_words {
            short = short.replace(word, "");
        }
        short
    }
}

/// From here up, a spreadsheet writes an exponent because it has dropped digits.
const SMALLEST_ROUNDED: f64 = 1e11;

/// The items of a cell that holds a printed list.
pub(super) fn list_items(field: &Field, cell: &str) -> Option<Vec<Cow<'static, str>>> {
    if field.is_free_text {
        return None;
    }
    Some(literal::items(cell.trim_ascii())?.into_iter().map(Cow::Owned).collect())
}

/// A cell or an item of a list as a person would write it.
pub(super) fn plain<'a>(field: &Field, cell: &'a str) -> Cow<'a, str> {
    match list_items(field, cell) {
        Some(items) => without_exponents(field, &(field.join)(&items)).into_owned().into(),
        None => without_exponents(field, cell),
    }
}

/// `text` with `24` for each `2.4E+01`.
pub(super) fn without_exponents<'a>(field: &Field, text: &'a str) -> Cow<'a, str> {
    if field.is_free_text || memchr::memchr2(b'e', b'E', text.as_bytes()).is_none() {
        return text.into();
    }
    // A cell that is just `2,4E+01` has a decimal comma.
    if let Some(whole) = whole_number(&text.trim().replacen(',', ".", 1)) {
        return whole.to_string().into();
    }
    const SEPARATORS: [char; 3] = [' ', ',', '\t'];
    let mut plain = String::new();
    for word_and_separator in text.split_inclusive(SEPARATORS) {
        let word = word_and_separator.trim_end_matches(SEPARATORS);
        match whole_number(word) {
            Some(whole) => plain += &format!("{whole}{}", &word_and_separator[word.len()..]),
            None => plain += word_and_separator,
        }
    }
    plain.into()
}

/// The value of a whole number that is written with an exponent.
fn whole_number(word: &str) -> Option<i64> {
    let number: f64 = word.parse().ok()?;
    let is_whole = number.fract() == 0.0 && number.abs() < SMALLEST_ROUNDED;
    (is_whole && word.contains(['e', 'E'])).then_some(number as i64)
}

#[derive(Debug, thiserror::Error)]
pub enum NumberError {
    #[error(
        "the comma in '{0}' could mark thousands or decimals; write the number with a point or without a comma"
    )]
    AmbiguousComma(String),
    #[error("'{0}' is not a number")]
    NotANumber(String),
}

/// A number with a decimal point or a decimal comma.
pub fn parse_real(text: &str) -> Result<f64, NumberError> {
    let text: String = text.trim().chars().map(half_width).collect();
    if let Some((whole, decimals)) = text.split_once(',')
        && decimals.len() == 3
        && whole.trim_start_matches('-') != "0"
    {
        return Err(NumberError::AmbiguousComma(excerpt(&text)));
    }
    match text.replace(',', ".").replace('\u{2212}', "-").parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => Err(NumberError::NotANumber(excerpt(&text))),
    }
}

/// The ASCII character that a full-width one stands for.
fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ => character,
    }
}
