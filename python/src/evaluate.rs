//! Ranks for inner loops: of one hand, and of an array of them.

use cardsweep::cards::{Card, CardError, CardSet, parse_cards};
use cardsweep::holdem::strength::row_number;
use cardsweep::omaha;
use cardsweep::poker::{Holding, Strength};
use cardsweep::request::values::not_a_card;
use cardsweep::short_deck::{self, Order};
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyList, PyString, PyTuple};

use crate::arrays::{self, ANY_CARD, CardArray, map_rows};
use crate::threads::Threads;
use crate::values::{in_row, items_of, value_error};

const MOST_CARDS: usize = 7;

/// The rank of five to seven cards, from 1 for a royal flush to 7462.
#[pyfunction]
pub fn holdem_evaluate(cards: &Bound<'_, PyAny>) -> PyResult<u16> {
    with_cards(cards, |cards| rank_of(Strength::of(cards)))
}

/// The rank of five to seven cards of the short deck, from 1 for a royal flush to 1404.
#[pyfunction]
#[pyo3(signature = (cards, *, trips_beat_straight = false))]
pub fn short_deck_evaluate(cards: &Bound<'_, PyAny>, trips_beat_straight: bool) -> PyResult<u16> {
    with_cards(cards, |cards| rank_of(short_deck::strength(Order::new(trips_beat_straight), cards)))
}

/// The rank of a hand of four to six cards on a board of three to five, from 1 to 7462.
#[pyfunction]
pub fn omaha_evaluate(hand: &Bound<'_, PyAny>, board: &Bound<'_, PyAny>) -> PyResult<u16> {
    with_cards(hand, |hand| with_cards(board, |board| rank_of(omaha::strength(hand, board))))
}

fn rank_of(strength: Result<Strength, CardError>) -> PyResult<u16> {
    strength.map(Strength::rank).map_err(value_error)
}

/// A short list or tuple of numbers is read without allocating. Anything else takes the general way.
#[inline]
fn with_cards(value: &Bound<'_, PyAny>, rank: impl FnOnce(&[Card]) -> PyResult<u16>) -> PyResult<u16> {
    let mut cards = [ANY_CARD; MOST_CARDS];
    match read_numbered(value, &mut cards) {
        Some(count) => rank(&cards[..count]),
        None => rank(&read_cards(value)?),
    }
}

/// Fills the start of `cards`, and says how many there are.
#[inline]
fn read_numbered(value: &Bound<'_, PyAny>, cards: &mut [Card]) -> Option<usize> {
    if let Ok(list) = value.cast_exact::<PyList>() {
        let cards = cards.get_mut(..list.len())?;
        for (place, card) in cards.iter_mut().enumerate() {
            // PyO3's own way counts a reference to each item, which is too slow for inner loops.
            // SAFETY: `place` is within the list, and the item stays in it while it is borrowed: we hold
            // the GIL, which the module declares that it needs, and run no Python code.
            let item =
                unsafe { Borrowed::from_ptr(list.py(), ffi::PyList_GetItem(list.as_ptr(), place as isize)) };
            *card = numbered_card(item)?;
        }
        return Some(cards.len());
    }
    let tuple = value.cast_exact::<PyTuple>().ok()?;
    let cards = cards.get_mut(..tuple.len())?;
    for (card, item) in cards.iter_mut().zip(tuple.iter_borrowed()) {
        *card = numbered_card(item)?;
    }
    Some(cards.len())
}

#[inline]
fn numbered_card(item: Borrowed<'_, '_, PyAny>) -> Option<Card> {
    if !item.is_exact_instance_of::<PyInt>() {
        return None;
    }
    let mut overflow = 0;
    // SAFETY: `item` is a live `int`. One that is too large gives -1, and sets no exception.
    let number = unsafe { ffi::PyLong_AsLongAndOverflow(item.as_ptr(), &mut overflow) };
    Card::from_number(number.try_into().ok()?)
}

/// Different cards, as text or as numbers. `None` gives no cards.
fn read_cards(value: &Bound<'_, PyAny>) -> PyResult<Vec<Card>> {
    let mut cards = Vec::new();
    if value.is_none() {
        return Ok(cards);
    }
    for item in items_of(value)?.unwrap_or_else(|| vec![value.clone()]) {
        if let Ok(text) = item.cast::<PyString>() {
            cards.extend(parse_cards(&text.to_string_lossy()).map_err(value_error)?);
            continue;
        }
        match item.extract().ok().and_then(Card::from_number) {
            Some(card) if !item.is_instance_of::<PyBool>() => cards.push(card),
            _ => return Err(value_error(not_a_card(format_args!("{item:?}")))),
        }
    }
    CardSet::of(&cards).map_err(value_error)?;
    Ok(cards)
}

/// Rows of cards in any spelling, as an array of their numbers.
#[pyfunction]
pub fn card_numbers<'py>(rows: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray2<u8>>> {
    let py = rows.py();
    let (mut numbers, mut count, mut first_width) = (Vec::new(), 0, None);
    for (row, item) in rows.try_iter()?.enumerate() {
        py.check_signals()?;
        let cards = read_cards(&item?).map_err(|error| {
            let is_bad_value =
                error.is_instance_of::<PyValueError>(py) || error.is_instance_of::<PyTypeError>(py);
            if is_bad_value { value_error(in_row(row, error.value(py))) } else { error }
        })?;
        let width = *first_width.get_or_insert(cards.len());
        if cards.len() != width {
            let fault = format!("it has {} cards, but the first row has {width}", cards.len());
            return Err(value_error(in_row(row, fault)));
        }
        numbers.extend(cards.into_iter().map(Card::number));
        count += 1;
    }
    Ok(Array2::from_shape_vec((count, first_width.unwrap_or(0)), numbers)
        .map_err(value_error)?
        .into_pyarray(py))
}

/// Ranks are signed, so that the difference of two is what it seems.
#[pyfunction]
#[pyo3(signature = (hands, threads, *, short_deck = false, trips_beat_straight = false))]
pub fn evaluate_many<'py>(
    hands: &Bound<'py, PyAny>,
    threads: Threads,
    short_deck: bool,
    trips_beat_straight: bool,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
    let order = short_deck.then_some(Order::new(trips_beat_straight));
    let array = arrays::borrow("hands", hands, 5..=MOST_CARDS)?;
    let view = array.view();
    map_rows(hands.py(), view.len(), threads, |rows, ranks| {
        let cards = view.cards(rows.clone())?;
        let mut strengths = Vec::with_capacity(ranks.len());
        let outcome = match view.width() {
            5 => rank_each::<5>(&cards, order, &mut strengths),
            6 => rank_each::<6>(&cards, order, &mut strengths),
            _ => rank_each::<MOST_CARDS>(&cards, order, &mut strengths),
        };
        outcome.map_err(|error| in_row(rows.start + strengths.len(), error))?;
        for (rank, strength) in ranks.iter_mut().zip(strengths) {
            *rank = strength.rank() as i16;
        }
        Ok(())
    })
}

/// It stops at the first bad hand.
fn rank_each<const SIZE: usize>(
    cards: &[Card],
    order: Option<Order>,
    strengths: &mut Vec<Strength>,
) -> Result<(), CardError> {
    let (hands, _) = cards.as_chunks::<SIZE>();
    match order {
        Some(order) => short_deck::strength_of_many(order, hands, strengths),
        None => Strength::of_many(hands, strengths),
    }
}

#[pyfunction]
pub fn omaha_evaluate_many<'py>(
    hands: &Bound<'py, PyAny>,
    boards: &Bound<'py, PyAny>,
    threads: Threads,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
    let (py, hands) = (hands.py(), arrays::borrow("hands", hands, 4..=6)?);
    map_deals(py, &*hands, boards, threads, |deals, ranks| {
        let mut strengths = Vec::with_capacity(deals.count);
        let outcome = match deals.hands.len() / deals.count {
            4 => rank_omaha::<4>(deals, &mut strengths),
            5 => rank_omaha::<5>(deals, &mut strengths),
            _ => rank_omaha::<6>(deals, &mut strengths),
        };
        ranks.extend(strengths.iter().map(|strength| strength.rank() as i16));
        Ok(outcome?)
    })
}

fn rank_omaha<const HELD: usize>(deals: &Deals, strengths: &mut Vec<Strength>) -> Result<(), CardError> {
    let (hands, boards) = (deals.hands.as_chunks::<HELD>().0, &deals.boards);
    match boards.len() / deals.count {
        3 => omaha::strength_of_many(hands, boards.as_chunks::<3>().0, strengths),
        4 => omaha::strength_of_many(hands, boards.as_chunks::<4>().0, strengths),
        _ => omaha::strength_of_many(hands, boards.as_chunks::<5>().0, strengths),
    }
}

#[pyfunction]
pub fn index_many<'py>(
    hands: &Bound<'py, PyAny>,
    boards: &Bound<'py, PyAny>,
    threads: Threads,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let (py, hands) = (hands.py(), arrays::borrow("hands", hands, 2..=2)?);
    map_deals(py, &*hands, boards, threads, |deals, rows| {
        let boards = deals.boards.chunks_exact(deals.boards.len() / deals.count);
        for (&[first, second], board) in deals.hands.as_chunks().0.iter().zip(boards) {
            rows.push(row_number(Holding::new(first, second)?, CardSet::of(board)?)? as i64);
        }
        Ok(())
    })
}

/// One or more hands, and as many boards, each one after another.
struct Deals {
    count: usize,
    hands: Vec<Card>,
    boards: Vec<Card>,
}

/// A result for each hand, on the board in the same row. `add_results` stops at the first bad deal.
fn map_deals<'py, T: Element + Copy>(
    py: Python<'py>,
    hands: &dyn CardArray,
    boards: &Bound<'py, PyAny>,
    threads: Threads,
    add_results: impl Fn(&Deals, &mut Vec<T>) -> Result<(), Box<dyn std::error::Error>> + Sync,
) -> PyResult<Bound<'py, PyArray1<T>>> {
    let boards = arrays::borrow("boards", boards, 3..=5)?;
    let (hands, boards) = (hands.view(), boards.view());
    if hands.len() != boards.len() {
        return Err(value_error(format!("there are {} hands, but {} boards", hands.len(), boards.len())));
    }
    map_rows(py, hands.len(), threads, |rows, results| {
        let deals = Deals {
            count: rows.len(),
            hands: hands.cards(rows.clone())?,
            boards: boards.cards(rows.clone())?,
        };
        let mut found = Vec::with_capacity(deals.count);
        add_results(&deals, &mut found).map_err(|error| in_row(rows.start + found.len(), error))?;
        results.copy_from_slice(&found);
        Ok(())
    })
}
