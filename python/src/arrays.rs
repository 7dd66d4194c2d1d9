//! Arrays with a row of card numbers for each hand, of any integer type and with any strides.

use std::fmt::Display;
use std::ops::Range;

use cardsweep::cards::{Card, Rank, Suit};
use cardsweep::request::values::not_a_card;
use cardsweep::sweep::threads::try_map;
use numpy::ndarray::{ArrayView2, Axis};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::threads::Threads;
use crate::values::{in_row, value_error};

/// So many rows are turned into cards at a time, which then stay in the processor's first cache.
const ROWS_PER_BLOCK: usize = 1 << 10;

/// So many take well under a second.
const ROWS_BETWEEN_SIGNALS: usize = 1 << 22;

/// Fewer rows take less time than waking another thread does.
const FEWEST_ROWS_FOR_THREADS: usize = 1 << 16;

pub const ANY_CARD: Card = Card::new(Rank::Two, Suit::Clubs);

/// An array that is borrowed from Python.
pub trait CardArray {
    fn view(&self) -> Box<dyn CardRows + '_>;
}

/// A view of such an array, for any thread.
pub trait CardRows: Sync {
    fn len(&self) -> usize;

    /// How many cards a row has.
    fn width(&self) -> usize;

    /// The cards of some rows, one row after another; or what is wrong, and in which row.
    fn cards(&self, rows: Range<usize>) -> Result<Vec<Card>, String>;
}

trait Integer: Element + Copy + Display + TryInto<u8> {}

impl<T: Element + Copy + Display + TryInto<u8>> Integer for T {}

impl<T: Integer> CardArray for PyReadonlyArray2<'_, T> {
    fn view(&self) -> Box<dyn CardRows + '_> {
        Box::new(self.as_array())
    }
}

impl<T: Integer> CardRows for ArrayView2<'_, T> {
    fn len(&self) -> usize {
        self.nrows()
    }

    fn width(&self) -> usize {
        self.ncols()
    }

    fn cards(&self, rows: Range<usize>) -> Result<Vec<Card>, String> {
        let block = self.slice_axis(Axis(0), rows.clone().into());
        let numbers = as_bytes(block);
        // These two loops have no early exit, so that they work on many cards at once.
        let highest = numbers.iter().fold(0, |highest, &number| number.max(highest));
        if Card::from_number(highest).is_some() {
            return Ok(numbers
                .into_iter()
                .map(|number| Card::from_number(number).unwrap_or(ANY_CARD))
                .collect());
        }
        let place = numbers.iter().take_while(|&&number| Card::from_number(number).is_some()).count();
        let (row, column) = (place / block.ncols(), place % block.ncols());
        Err(in_row(rows.start + row, not_a_card(block[[row, column]])))
    }
}

/// Row after row. A number that fits no byte becomes 255, which is no card either.
fn as_bytes<T: Integer>(block: ArrayView2<'_, T>) -> Vec<u8> {
    let as_byte = |&number: &T| number.try_into().unwrap_or(u8::MAX);
    if let Some(numbers) = block.as_slice() {
        return numbers.iter().map(as_byte).collect();
    }
    let mut bytes = vec![0; block.nrows() * block.ncols()];
    for (place, column) in block.columns().into_iter().enumerate() {
        for (row, number) in bytes.chunks_exact_mut(block.ncols()).zip(column) {
            row[place] = as_byte(number);
        }
    }
    bytes
}

/// Borrows an aligned array of two dimensions, whose rows must have one of these `widths`.
pub fn borrow<'py>(
    name: &str,
    array: &Bound<'py, PyAny>,
    widths: std::ops::RangeInclusive<usize>,
) -> PyResult<Box<dyn CardArray + 'py>> {
    let borrowed = borrow_any_type(array)?;
    let found = borrowed.view().width();
    // An empty list has no row to tell its width.
    let is_empty_list = found == 0 && borrowed.view().len() == 0;
    if widths.contains(&found) || is_empty_list {
        return Ok(borrowed);
    }
    let (least, most) = widths.into_inner();
    let expected = if least == most { least.to_string() } else { format!("{least} to {most}") };
    Err(value_error(format!("expected {expected} cards in each row of {name}, but found {found}")))
}

fn borrow_any_type<'py>(array: &Bound<'py, PyAny>) -> PyResult<Box<dyn CardArray + 'py>> {
    macro_rules! try_types {
        ($($integer:ty),*) => {$(
            if let Ok(typed) = array.cast::<PyArray2<$integer>>() {
                return Ok(Box::new(typed.try_readonly()?));
            }
        )*};
    }
    try_types!(u8, i8, u16, i16, u32, i32, u64, i64);
    Err(value_error("expected an array of whole numbers, with a row for each hand"))
}

/// A new array of `length` results. `fill` works out those of some rows, or says what is wrong.
pub fn map_rows<T: Element>(
    py: Python<'_>,
    length: usize,
    threads: Threads,
    fill: impl Fn(Range<usize>, &mut [T]) -> Result<(), String> + Sync,
) -> PyResult<Bound<'_, PyArray1<T>>> {
    // Called through Python, NumPy raises `MemoryError` where its Rust wrapper would panic.
    let array = py.import("numpy")?.call_method1("zeros", (length, T::get_dtype(py)))?;
    let array = array.cast_into::<PyArray1<T>>()?;
    let mut writable = array.try_readwrite()?;
    for (part, results) in writable.as_slice_mut()?.chunks_mut(ROWS_BETWEEN_SIGNALS).enumerate() {
        let fill_block = |(block, results): (usize, &mut [T])| {
            let start = part * ROWS_BETWEEN_SIGNALS + block * ROWS_PER_BLOCK;
            fill(start..start + results.len(), results)
        };
        let needs_threads = results.len() >= FEWEST_ROWS_FOR_THREADS;
        let mut blocks = results.chunks_mut(ROWS_PER_BLOCK).enumerate();
        let outcome = if needs_threads {
            threads.with_pool(py, |pool| {
                Ok(py.detach(|| pool.install(|| try_map(blocks, fill_block).map(drop))))
            })?
        } else {
            blocks.try_for_each(fill_block)
        };
        outcome.map_err(value_error)?;
        py.check_signals()?;
    }
    drop(writable);
    Ok(array)
}
