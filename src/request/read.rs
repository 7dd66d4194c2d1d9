//! Options as Python and JavaScript have them, through serde. Each value is put as it would be typed, and
//! then read as the program reads it, so that all take and refuse the same.

use std::fmt::{self, Display};
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::values;
use crate::arithmetic::countdown::LargeTiles;
use crate::arithmetic::dataset::{HandSizes, HoldOut, Share};
use crate::arithmetic::{Dealt, Deck, Goal, Hand, HandSize, Level, Operators, Target, Targets};
use crate::cards::{Card, CardSet, parse_cards};
use crate::holdem::hits::ClassSet;

const A_TABLE: &str = "expected a list or a single column, but found a table or a mapping";

/// The items of a list, or a single value, each as text.
pub fn items<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    let items = match Value::deserialize(value)? {
        Value::Array(items) => items,
        value => vec![value],
    };
    items.into_iter().map(|item| text_of(item).map_err(Error::custom)).collect()
}

fn text_of(item: Value) -> Result<String, &'static str> {
    match item {
        Value::String(text) => Ok(text),
        Value::Null => Err("a value is missing"),
        Value::Object(_) => Err(A_TABLE),
        other => Ok(other.to_string()),
    }
}

/// What `parse` makes of a value, with the items of a list apart by spaces.
pub fn parsed<'de, D: Deserializer<'de>, T, E: Display>(
    value: D,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    parse(&items(value)?.join(" ")).map_err(Error::custom)
}

macro_rules! from_text {
    ($($type:ty),+) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
                parsed(value, str::parse)
            }
        }
    )+};
}

from_text!(Dealt, Deck, Goal, Hand, HandSize, HandSizes, HoldOut, LargeTiles, Operators, Share);
from_text!(Target, Targets);

/// The names of classes have spaces in them.
impl<'de> Deserialize<'de> for ClassSet {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        items(value)?.join(",").parse().map_err(Error::custom)
    }
}

pub fn levels<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<Level>, D::Error> {
    let names = or_none(value, items)?.unwrap_or_default().join(" ").replace(',', " ");
    names.split_whitespace().map(|name| name.parse().map_err(Error::custom)).collect()
}

/// `None` for a null, or else what `read` makes of the value.
pub fn or_none<'de, D: Deserializer<'de>, T>(
    value: D,
    read: impl Fn(Value) -> Result<T, serde_json::Error>,
) -> Result<Option<T>, D::Error> {
    Option::<Value>::deserialize(value)?.map(read).transpose().map_err(Error::custom)
}

// Numbers.

pub fn positive<'de, D: Deserializer<'de>>(value: D) -> Result<usize, D::Error> {
    parsed(value, |text| values::positive(text).map_err(|advice| format!("{advice}, not {text}")))
}

pub fn positive_or_none<'de, D: Deserializer<'de>>(value: D) -> Result<Option<usize>, D::Error> {
    or_none(value, positive)
}

pub fn seed<'de, D: Deserializer<'de>>(value: D) -> Result<u64, D::Error> {
    parsed(value, |text| values::seed(text).map_err(|advice| format!("{advice}, not {text}")))
}

pub fn seed_or_none<'de, D: Deserializer<'de>>(value: D) -> Result<Option<u64>, D::Error> {
    or_none(value, seed)
}

pub fn real<'de, D: Deserializer<'de>>(value: D) -> Result<f64, D::Error> {
    parsed(value, |text| text.trim().parse().map_err(|_| format!("{text:?} is not a number")))
}

// Poker cards, which are text or numbers.

/// A hand or a range. Text stays as it is, and other cards are run together.
fn written(value: &Value) -> Result<String, String> {
    let items = match value {
        Value::String(text) => return Ok(text.clone()),
        Value::Null => &[],
        Value::Array(items) => &items[..],
        item => std::slice::from_ref(item),
    };
    let mut cards = Vec::new();
    for item in items {
        match item {
            Value::String(text) => cards.extend(parse_cards(text).map_err(|error| error.to_string())?),
            Value::Object(_) => return Err(A_TABLE.to_owned()),
            _ => {
                let number = item.as_u64().and_then(|number| number.try_into().ok());
                cards.push(number.and_then(Card::from_number).ok_or_else(|| values::not_a_card(item))?);
            }
        }
    }
    Ok(cards.iter().map(Card::to_string).collect())
}

/// One hand or range.
pub fn cards<'de, D: Deserializer<'de>, T: From<String>>(value: D) -> Result<T, D::Error> {
    written(&Value::deserialize(value)?).map(T::from).map_err(Error::custom)
}

/// One hand, for a command that takes its cards as one argument or many.
pub fn card_words<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    Ok(vec![cards(value)?])
}

/// A hand or range for each player, or one text for them all.
pub fn players<'de, D: Deserializer<'de>, T: From<String>>(value: D) -> Result<Vec<T>, D::Error> {
    let players = match Value::deserialize(value)? {
        Value::Array(players) => players,
        all => vec![all],
    };
    players.iter().map(|player| written(player).map(T::from).map_err(Error::custom)).collect()
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        cards::<D, String>(value)?.parse().map_err(Error::custom)
    }
}

// Lists of rows.

/// Some rows, or a null for none at all. An error names its row, counted from 0.
pub fn rows<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<Option<Vec<T>>, D::Error> {
    value.deserialize_any(RowsVisitor(PhantomData))
}

pub fn rows_or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<Vec<T>, D::Error> {
    Ok(rows(value)?.unwrap_or_default())
}

struct RowsVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for RowsVisitor<T> {
    type Value = Option<Vec<T>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<Self::Value, A::Error> {
        Err(Error::custom(A_TABLE))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut rows = Vec::new();
        loop {
            match list.next_element() {
                Ok(Some(row)) => rows.push(row),
                Ok(None) => return Ok(Some(rows)),
                Err(error) => return Err(Error::custom(format_args!("row {}: {error}", rows.len()))),
            }
        }
    }
}
