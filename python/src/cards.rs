//! Reading poker cards, which are text or numbers.

use std::fmt::Display;

use cardsweep::cards::{Card, CardSet, parse_cards};
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

use crate::error::{in_row, read_rows, value_error};
use crate::options::items_of;

/// Different cards, in the order in which they were given. `None` gives no cards.
pub struct Cards(pub Vec<Card>);

impl Cards {
    pub fn read(value: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut cards = Vec::new();
        if value.is_none() {
            return Ok(Self(cards));
        }
        for item in items_of(value)?.unwrap_or_else(|| vec![value.clone()]) {
            match item.cast::<PyString>() {
                Ok(text) => cards.extend(parse_cards(&text.to_string_lossy()).map_err(value_error)?),
                Err(_) => cards.push(numbered_card(&item)?),
            }
        }
        CardSet::of(&cards).map_err(value_error)?;
        Ok(Self(cards))
    }

    pub fn set(&self) -> CardSet {
        self.0.iter().copied().collect()
    }
}

impl FromPyObject<'_, '_> for Cards {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Self::read(&value)
    }
}

fn numbered_card(item: &Bound<'_, PyAny>) -> PyResult<Card> {
    match item.extract().ok().and_then(Card::from_number) {
        Some(card) if !item.is_instance_of::<PyBool>() => Ok(card),
        _ => Err(value_error(not_a_card(format_args!("{item:?}")))),
    }
}

pub fn not_a_card(value: impl Display) -> String {
    format!("{value} is not a card: use a whole number from 0 to 51, or text such as 'As'")
}

/// A range as it is written, or the text of a hand that is given as cards.
pub fn range_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    match value.cast::<PyString>() {
        Ok(text) => Ok(text.to_string_lossy().into_owned()),
        Err(_) => Ok(Cards::read(value)?.0.iter().map(Card::to_string).collect()),
    }
}

/// Rows of cards in any spelling, as an array of their numbers.
#[pyfunction]
pub fn card_numbers<'py>(rows: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let hands = read_rows(rows, Cards::read)?;
    let width = hands.first().map_or(0, |hand| hand.0.len());
    let mut numbers = Array2::zeros((hands.len(), width));
    for (row, Cards(cards)) in hands.iter().enumerate() {
        if cards.len() != width {
            let fault = format!("it has {} cards, but the first row has {width}", cards.len());
            return Err(value_error(in_row(row, fault)));
        }
        for (place, card) in cards.iter().enumerate() {
            numbers[[row, place]] = card.number();
        }
    }
    Ok(numbers.into_pyarray(rows.py()))
}
