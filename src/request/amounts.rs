//! Stacks, prizes and bets as people type them. Unlike the chips of a pot, they may have decimals.

use std::str::FromStr;

use super::values::{CLEAR_SEPARATORS, excerpt, is_grouped};

const CURRENCY_SIGNS: [char; 5] = ['$', '€', '£', '¥', '₹'];

/// One amount. It is parsed from `12.5`, `1,500`, `$425` or `50%`; the signs mean nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Amount(pub f64);

/// Some amounts. They are parsed from `10,25,8.5`, `10 25 8.5`, `[10, 25]` or `1,500|138`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Amounts(pub Vec<f64>);

/// Why some text is no amount, or no list of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AmountError {
    /// This is not a number.
    #[error("'{0}' is not an amount; write a number such as 1500 or 12.5")]
    NotANumber(String),
    /// In this list, a comma may not be meant to start another amount.
    #[error("'{0}' seems to mark thousands; write 1000,2500 or 1,000|2,500")]
    Thousands(String),
    /// In this list, two separators have nothing between them.
    #[error("an amount is missing from '{0}'")]
    Gap(String),
}

impl FromStr for Amount {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        let digits = text.trim().trim_end_matches('%').trim_matches(CURRENCY_SIGNS).trim();
        let (whole, _) = digits.split_once('.').unwrap_or((digits, ""));
        let number = if is_grouped(whole) {
            digits.replacen(',', "", whole.len() / 4).parse()
        } else {
            digits.parse()
        };
        match number {
            Ok(number) if f64::is_finite(number) => Ok(Self(number)),
            _ => Err(AmountError::NotANumber(excerpt(text.trim()))),
        }
    }
}

impl FromStr for Amounts {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        let text = text.trim();
        let text = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text).trim();
        let text = text.strip_suffix([',', ';']).unwrap_or(text);
        if text.is_empty() {
            return Ok(Self::default());
        }
        let has_clear_separators = text.contains(CLEAR_SEPARATORS);
        let parts = if has_clear_separators {
            Vec::from_iter(text.split(CLEAR_SEPARATORS))
        } else {
            text.split(',').collect()
        };
        if parts.iter().any(|part| part.trim().is_empty()) {
            return Err(AmountError::Gap(excerpt(text)));
        } else if has_clear_separators {
            return Self::of(parts);
        }
        let items = Vec::from_iter(parts.into_iter().flat_map(str::split_whitespace));
        if items.iter().any(|item| starts_with_spare_zero(item)) || has_comma_beside_other_separators(text) {
            return Err(AmountError::Thousands(excerpt(text)));
        }
        Self::of(items)
    }
}

impl Amounts {
    fn of(items: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, AmountError> {
        let amounts = items.into_iter().map(|item| Ok(item.as_ref().parse::<Amount>()?.0));
        amounts.collect::<Result<_, _>>().map(Self)
    }
}

/// As the `000` of `150,000` does.
fn starts_with_spare_zero(item: &str) -> bool {
    item.strip_prefix('0').is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
}

/// Whether commas mark thousands, while something else parts the amounts: `98,750, 45,500` or `$1,250,$900`.
fn has_comma_beside_other_separators(text: &str) -> bool {
    let words = text.split(|sign: char| sign.is_whitespace() || CURRENCY_SIGNS.contains(&sign));
    let words = Vec::from_iter(words.map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()));
    words.len() > 1 && words.iter().any(|word| is_grouped(word.split('.').next().unwrap_or(word)))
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
            list => Self::of(super::read::items(list).map_err(Error::custom)?).map_err(Error::custom),
        }
    }
}
