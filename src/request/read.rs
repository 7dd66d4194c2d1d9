//! Options as Python and JavaScript have them, through serde. Each value is put as it would be typed, and
//! then read as the program reads it, so that all take and refuse the same.

use std::fmt::{self, Display, Write};

use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::values;
use crate::arithmetic::countdown::LargeTiles;
use crate::arithmetic::dataset::{HandSizes, HoldOut, Share, Template};
use crate::arithmetic::{
    Dealt, Deck, Faces, Goal, Hand, HandSize, Level, Operators, Target, Targets, WrittenCards,
};
use crate::cards::{Card, CardSet, parse_cards};
use crate::holdem::hits::ClassChoice;

const MISSING: &str = "a value is missing";
const A_TABLE: &str = "expected a list or a single column, but found a table or a mapping";

/// The items of a list, or a single value, each as text.
pub fn items<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    let mut items = Vec::new();
    value.deserialize_any(EachItem(&mut |item| items.push(item.to_string())))?;
    Ok(items)
}

/// What `parse` makes of a value, with the items of a list apart by spaces.
pub fn parsed<'de, D: Deserializer<'de>, T, E: Display>(
    value: D,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    let mut text = String::with_capacity(32);
    // Writing to a `String` cannot fail.
    value.deserialize_any(EachItem(&mut |item| write!(text, "{item} ").unwrap_or(())))?;
    text.pop();
    parse(&text).map_err(Error::custom)
}

/// Hands on each item of a list, or a single value. It copies nothing, as a column may have millions.
struct EachItem<'a>(&'a mut dyn FnMut(&dyn Display));

macro_rules! visit_items {
    ($($method:ident: $type:ty),+) => {$(
        fn $method<E: Error>(self, item: $type) -> Result<(), E> {
            self.0(&item);
            Ok(())
        }
    )+};
}

impl<'de> Visitor<'de> for EachItem<'_> {
    type Value = ();

    visit_items!(visit_str: &str, visit_u64: u64, visit_i64: i64, visit_f64: f64, visit_bool: bool);

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element()? {
            match item {
                Value::String(text) => self.0(&text),
                Value::Number(number) => self.0(&number),
                Value::Null => return Err(Error::custom(MISSING)),
                Value::Object(_) => return Err(Error::custom(A_TABLE)),
                other => self.0(&other),
            }
        }
        Ok(())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Err(Error::custom(MISSING))
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        Err(Error::custom(A_TABLE))
    }

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number or a list")
    }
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
from_text!(Faces, Target, Targets, Template, WrittenCards);

/// The names of classes have spaces in them.
impl<'de> Deserialize<'de> for ClassChoice {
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

/// A cell of a table, which may be a null or blank.
pub fn cell<'de, D: Deserializer<'de>, T: DeserializeOwned>(value: D) -> Result<Option<T>, D::Error> {
    match Value::deserialize(value)? {
        Value::String(text) if text.trim().is_empty() => Ok(None),
        value => Option::deserialize(value).map_err(Error::custom),
    }
}

/// A name, or a number as its text.
pub fn text_or_none<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    or_none(value, |value| parsed(value, str::parse))
}

pub fn sheet<'de, D: Deserializer<'de>>(value: D) -> Result<Option<usize>, D::Error> {
    let number = cell::<D, Value>(value)?.map(positive).transpose();
    number.map_err(|error| Error::custom(format_args!("sheet: {error}")))
}

// Numbers.

pub fn positive<'de, D: Deserializer<'de>>(value: D) -> Result<usize, D::Error> {
    parsed(value, |text| values::positive(text).map_err(|advice| format!("{advice}, not {text}")))
}

pub fn positive_or_none<'de, D: Deserializer<'de>>(value: D) -> Result<Option<usize>, D::Error> {
    or_none(value, positive)
}

/// A list of them, or a text with commas.
pub fn positives<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<usize>, D::Error> {
    let texts = or_none(value, items)?.unwrap_or_default().join(",");
    let numbers = texts.split_terminator(',').map(|text| positive(Value::from(text.trim())));
    numbers.collect::<Result<_, _>>().map_err(Error::custom)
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

pub fn cards_or_none<'de, D: Deserializer<'de>, T: From<String>>(value: D) -> Result<Option<T>, D::Error> {
    or_none(value, cards)
}

/// The items of a list in which each `is_whole`, or else the value as the only one.
fn one_or_more(value: Value, is_whole: impl Fn(&str) -> bool) -> Result<Vec<String>, String> {
    if let Value::Array(items) = &value
        && !items.is_empty()
    {
        let texts = items.iter().map(written).collect::<Result<Vec<_>, _>>()?;
        if texts.iter().all(|text| is_whole(text)) {
            return Ok(texts);
        }
    }
    Ok(vec![written(&value)?])
}

/// One range, or a list of them. A list of single cards is one holding.
pub fn one_or_more_ranges<'de, D: Deserializer<'de>, T: From<String>>(value: D) -> Result<Vec<T>, D::Error> {
    let texts = one_or_more(Value::deserialize(value)?, |text| text.parse::<Card>().is_err());
    Ok(texts.map_err(Error::custom)?.into_iter().map(T::from).collect())
}

/// One board, or a list of them. A flop and a turn are one board.
pub fn boards<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<CardSet>, D::Error> {
    let is_board = |text: &str| parse_cards(text).is_ok_and(|cards| cards.len() >= 3);
    let texts = one_or_more(Value::deserialize(value)?, is_board).map_err(Error::custom)?;
    texts.iter().map(|text| text.parse().map_err(Error::custom)).collect()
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

/// A list of rows, or an object of equally long columns, or a null for none at all. An error names its row,
/// counted from 0.
pub fn rows<'de, D: Deserializer<'de>, T: DeserializeOwned>(value: D) -> Result<Option<Vec<T>>, D::Error> {
    let mut rows = Vec::new();
    let mut add = |row: Result<T, serde_json::Error>| match row {
        Ok(row) => {
            rows.push(row);
            Ok(())
        }
        Err(error) => Err(Error::custom(format_args!("row {}: {error}", rows.len()))),
    };
    match Value::deserialize(value)? {
        Value::Null => return Ok(None),
        Value::Array(list) => list.into_iter().try_for_each(|row| add(T::deserialize(row)))?,
        Value::Object(mut columns) => {
            for row in 0..length_of(&columns).map_err(Error::custom)? {
                let cells = columns.iter_mut().map(|(name, column)| (name.as_str(), column[row].take()));
                add(T::deserialize(MapDeserializer::new(cells)))?;
            }
        }
        _ => return Err(Error::custom("expected a list of rows")),
    }
    Ok(Some(rows))
}

fn length_of(columns: &Map<String, Value>) -> Result<usize, &'static str> {
    let lengths = Vec::from_iter(columns.values().map(|column| column.as_array().map(Vec::len)));
    match lengths.first() {
        Some(&Some(length)) if lengths.iter().all(|&other| other == Some(length)) => Ok(length),
        _ => Err("expected columns that are equally long"),
    }
}

/// Rows whose cells are taken as they would be typed. A missing one is empty.
pub fn rows_of_texts<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<Vec<String>>, D::Error> {
    let text_of = |cell: Value| match cell {
        Value::String(text) => text,
        Value::Null => String::new(),
        other => other.to_string(),
    };
    let rows = rows_or_empty::<D, Vec<Value>>(value)?;
    Ok(rows.into_iter().map(|cells| cells.into_iter().map(text_of).collect()).collect())
}

pub fn rows_or_empty<'de, D: Deserializer<'de>, T: DeserializeOwned>(value: D) -> Result<Vec<T>, D::Error> {
    Ok(rows(value)?.unwrap_or_default())
}
