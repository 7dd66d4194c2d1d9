//! Asking for memory before it is needed, since Rust aborts the process where an allocation fails.

use std::hint::black_box;

use cardsweep::table::grouped;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

const MEGABYTE: usize = 1_000_000;

/// Less is not asked for: a process that lacks so little cannot even start our threads.
const SMALLEST_ASKED_FOR: usize = 8 * MEGABYTE;

/// For the threads that work the rows out meanwhile.
const WORKING_MEMORY: usize = 256 * MEGABYTE;

/// So many more bytes were needed.
#[derive(Clone, Copy)]
pub struct OutOfMemory(usize);

impl From<OutOfMemory> for PyErr {
    fn from(OutOfMemory(bytes): OutOfMemory) -> Self {
        let megabytes = grouped(bytes.div_ceil(MEGABYTE));
        PyMemoryError::new_err(format!(
            "the result needs {megabytes} MB more memory, which is not to be had; ask for less, or have the \
             program write it to a file"
        ))
    }
}

/// Whether the system would now give `bytes`, and some to spare. They are asked for in one piece, as a system
/// that promises more than it has refuses only what plainly cannot fit.
pub fn check_room(bytes: usize) -> Result<(), OutOfMemory> {
    if bytes < SMALLEST_ASKED_FOR {
        return Ok(());
    }
    let needed = bytes.saturating_add(WORKING_MEMORY);
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(needed).map_err(|_| OutOfMemory(needed))?;
    black_box(room);
    Ok(())
}

/// A draw of puzzles holds all its `rows` before it gives the first.
pub fn check_room_for_draw(rows: u64) -> Result<(), OutOfMemory> {
    // The library refuses more, and says why.
    const MOST_ROWS: u64 = 10_000_000;
    const ROW_BYTES: usize = 200;
    if rows > MOST_ROWS { Ok(()) } else { check_room(rows as usize * ROW_BYTES) }
}
