//! Ranks for inner loops: of one hand, and of an array of them.

use cardsweep::cards::{Card, CardError, CardSet};
use cardsweep::holdem::strength::row_number;
use cardsweep::omaha;
use cardsweep::poker::{Holding, Strength};
use cardsweep::short_deck::{self, Order};
use numpy::{Element, PyArray1};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyTuple};

use crate::arrays::{self, ANY_CARD, CardArray, map_rows};
use crate::cards::Cards;
use crate::error::{Outcome, in_row, value_error};
use crate::threads::Threads;

const MOST_CARDS: usize = 7;

pub fn order(trips_beat_straight: bool) -> Order {
    if trips_beat_straight { Order::TripsBeatStraight } else { Order::StraightBeatsTrips }
}

/// The rank of five to seven cards, from 1 for a royal flush to 7462.
#[pyfunction]
pub fn holdem_evaluate(cards: &Bound<'_, PyAny>) -> PyResult<u16> {
    with_cards(cards, |cards| rank_of(Strength::of(cards)))
}

/// The rank of five to seven cards of the short deck, from 1 for a royal flush to 1404.
#[pyfunction]
#[pyo3(signature = (cards, *, trips_beat_straight = false))]
pub fn short_deck_evaluate(cards: &Bound<'_, PyAny>, trips_beat_straight: bool) -> PyResult<u16> {
    with_cards(cards, |cards| rank_of(short_deck::strength(order(trips_beat_straight), cards)))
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
        None => rank(&Cards::read(value)?.0),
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

/// In short deck with its `order`, and else in hold'em. Ranks are signed, so that the difference of two is
/// what it seems.
pub fn evaluate_many<'py>(
    hands: &Bound<'py, PyAny>,
    threads: Threads,
    order: Option<Order>,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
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
    let Some(order) = order else { return Strength::of_many(hands, strengths) };
    for hand in hands {
        strengths.push(short_deck::strength(order, hand)?);
    }
    Ok(())
}

#[pyfunction]
pub fn omaha_evaluate_many<'py>(
    hands: &Bound<'py, PyAny>,
    boards: &Bound<'py, PyAny>,
    threads: Threads,
) -> PyResult<Bound<'py, PyArray1<i16>>> {
    let (py, hands) = (hands.py(), arrays::borrow("hands", hands, 4..=6)?);
    map_deals(py, &*hands, boards, threads, |hand, board| Ok(omaha::strength(hand, board)?.rank() as i16))
}

#[pyfunction]
pub fn index_many<'py>(
    hands: &Bound<'py, PyAny>,
    boards: &Bound<'py, PyAny>,
    threads: Threads,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let (py, hands) = (hands.py(), arrays::borrow("hands", hands, 2..=2)?);
    map_deals(py, &*hands, boards, threads, |hand, board| {
        Ok(row_number(Holding::new(hand[0], hand[1])?, CardSet::of(board)?)? as i64)
    })
}

/// A result for each hand, on the board in the same row.
fn map_deals<'py, T: Element>(
    py: Python<'py>,
    hands: &dyn CardArray,
    boards: &Bound<'py, PyAny>,
    threads: Threads,
    result_of: impl Fn(&[Card], &[Card]) -> Outcome<T> + Sync,
) -> PyResult<Bound<'py, PyArray1<T>>> {
    let boards = arrays::borrow("boards", boards, 3..=5)?;
    let (hands, boards) = (hands.view(), boards.view());
    if hands.len() != boards.len() {
        return Err(value_error(format!("there are {} hands, but {} boards", hands.len(), boards.len())));
    }
    map_rows(py, hands.len(), threads, |rows, results| {
        let (held, shared) = (hands.cards(rows.clone())?, boards.cards(rows.clone())?);
        let deals = held.chunks_exact(hands.width()).zip(shared.chunks_exact(boards.width()));
        for (place, (hand, board)) in deals.enumerate() {
            results[place] = result_of(hand, board).map_err(|error| in_row(rows.start + place, error))?;
        }
        Ok(())
    })
}
