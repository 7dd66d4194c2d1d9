//! From the ways that programs spell lists and numbers in a cell to the plain one.

use std::borrow::Cow;

use cardsweep::literal;

use super::error::excerpt;
use super::schema::Field;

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
