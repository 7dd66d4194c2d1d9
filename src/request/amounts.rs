//! Stacks, prizes and bets as people type them. Unlike the chips of a pot, they may have decimals.

use std::str::FromStr;

use super::Remarks;
use super::values::{CLEAR_SEPARATORS, excerpt, is_grouped};

const CURRENCY_SIGNS: [char; 5] = ['$', '€', '£', '¥', '₹'];

/// Beyond these, a number could not even be shown in a message.
const SIZES: std::ops::Range<f64> = 1e-9..1e18;

/// One amount. It is parsed from `12.5`, `1,500`, `$425`, `150k` or `1.2M`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Amount(pub f64);

/// Some amounts. They are parsed from `10,25,8.5`, `10 25 8.5`, `400/800`, `[10, 25]`, `50%,30%` or `1,500|138`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amounts {
    values: Vec<f64>,
    /// Whether they might have been meant with marks for thousands, as `98,750,45,500` and `12.500` might.
    may_mark_thousands: bool,
}

/// Why some text is no amount, or no list of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AmountError {
    /// This is not a number of a usual size.
    #[error("'{0}' is not an amount; write a number such as 1500 or 12.5")]
    NotANumber(String),
    /// This is a part of something that is not named.
    #[error("'{0}' is a percentage; write the amount itself")]
    Percentage(String),
    /// In this list, a comma or a space may not be meant to start another amount.
    #[error("'{0}' seems to mark thousands or decimals; write 1000,2500,12.5 or 1,000|2,500")]
    Thousands(String),
    /// In this list, two separators have nothing between them.
    #[error("an amount is missing from '{0}'")]
    Gap(String),
}

impl FromStr for Amount {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        let text = text.trim();
        if text.ends_with('%') {
            return Err(AmountError::Percentage(excerpt(text)));
        }
        let digits = text.trim_matches(CURRENCY_SIGNS).trim().replace(['k', 'K'], "e3").replace('M', "e6");
        let whole = digits.split(['.', 'e']).next().unwrap_or_default();
        let commas = if is_grouped(whole) { whole.matches(',').count() } else { 0 };
        match digits.replacen(',', "", commas).parse::<f64>() {
            Ok(number) if number == 0.0 || SIZES.contains(&number.abs()) => Ok(Self(number)),
            _ => Err(AmountError::NotANumber(excerpt(text))),
        }
    }
}

impl FromStr for Amounts {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        let text = text.trim();
        let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text).trim();
        let text = text.strip_suffix([',', ';']).unwrap_or(text);
        let is_clear_separator = |sign: char| sign == '/' || CLEAR_SEPARATORS.contains(&sign);
        let has_clear_separators = text.contains(is_clear_separator);
        let items: Vec<&str> = if has_clear_separators {
            text.split(is_clear_separator).map(str::trim).collect()
        } else if text.contains(',') {
            text.split(',').map(str::trim).collect()
        } else {
            text.split_whitespace().collect()
        };
        if items.contains(&"") {
            return Err(AmountError::Gap(excerpt(text)));
        } else if !has_clear_separators && has_marks_within_amounts(text, &items) {
            return Err(AmountError::Thousands(excerpt(text)));
        }
        let mut amounts = Self::of(&items)?;
        amounts.may_mark_thousands =
            items.iter().any(|item| has_three_decimals(item)) || !has_clear_separators && go_in_twos(&items);
        Ok(amounts)
    }
}

impl From<Vec<f64>> for Amounts {
    fn from(values: Vec<f64>) -> Self {
        Self { values, may_mark_thousands: false }
    }
}

impl Amounts {
    /// In a list, percentages are of its own total.
    fn of(items: &[impl AsRef<str>]) -> Result<Self, AmountError> {
        let mut values = Vec::new();
        for item in items {
            values.push(item.as_ref().trim_end_matches('%').parse::<Amount>()?.0);
        }
        Ok(values.into())
    }

    /// The amounts, after any warning about the `option` that they stand in.
    pub(super) fn values(&self, option: &str, remarks: &Remarks<'_>) -> Vec<f64> {
        if self.may_mark_thousands {
            remarks.warn_of_options(&format!(
                "--{option} is read as {} amounts; no comma, space or point in it marks thousands",
                self.values.len()
            ));
        }
        self.values.clone()
    }
}

/// As `12.500` has, which is 12,500 in much of the world.
pub(super) fn has_three_decimals(text: &str) -> bool {
    text.split_once('.').is_some_and(|(whole, decimals)| is_grouped(&format!("{whole},{decimals}")))
}

/// Whether the commas or spaces of `text` cannot all be meant to part its `items`.
fn has_marks_within_amounts(text: &str, items: &[&str]) -> bool {
    // `150,000` and `12 500, 8 200`
    let starts_with_zero = |item: &str| {
        item.strip_prefix('0').is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
    };
    let is_cut = items.iter().any(|item| starts_with_zero(item) || item.contains(char::is_whitespace));
    // `$1,250,$900`
    let with_sign = items.iter().filter(|item| item.contains(CURRENCY_SIGNS)).count();
    let lacks_sign = |item: &&str| item.len() == 3 && !item.contains(CURRENCY_SIGNS);
    // `98,750, 45,500`
    let words = Vec::from_iter(text.split_whitespace().map(|word| word.trim_matches(',')));
    is_cut
        || with_sign > 0 && items.iter().any(lacks_sign)
        || words.len() > 1 && words.iter().any(|word| is_grouped(word))
}

/// Whether each two items could be one amount, as in `98,750,45,500`.
fn go_in_twos(items: &[&str]) -> bool {
    let (pairs, rest) = items.as_chunks::<2>();
    let are_grouped = pairs.iter().all(|[first, second]| is_grouped(&format!("{first},{second}")));
    pairs.len() > 1 && rest.is_empty() && are_grouped && pairs.iter().any(|[first, _]| first.len() < 3)
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Amount {
    fn deserialize<D: serde::Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        super::read::parsed(value, str::parse)
    }
}

/// Text as it is typed, or a list of numbers.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Amounts {
    fn deserialize<D: serde::Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        use serde::de::Error;

        match serde_json::Value::deserialize(value)? {
            serde_json::Value::String(text) => text.parse().map_err(Error::custom),
            list => Self::of(&super::read::items(list).map_err(Error::custom)?).map_err(Error::custom),
        }
    }
}
