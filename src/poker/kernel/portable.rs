//! What every kernel reads and counts into, and the kernel for any processor: plain loops over lanes, shaped
//! so that the compiler turns them into SSE2 or NEON.

use crate::poker::layout::{Block, CATEGORY_SHIFT};

/// Hands counted by category, worst category first.
pub(crate) type Tally = [u64; 10];

/// Some rows of a table, all of one length.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub(crate) table: &'a [Block],
    pub(crate) numbers: &'a [u16],
    /// As long as a row: all ones in each lane that is a hand to count, and zero in the rest.
    pub(crate) live: &'a [Block],
}

impl<'a> Rows<'a> {
    #[inline]
    pub(crate) fn row(self, number: u16) -> &'a [Block] {
        &self.table[usize::from(number) * self.live.len()..][..self.live.len()]
    }
}

/// How many blocks are read before their categories are counted.
const ROUND: usize = 512;

/// The most lanes in whole vectors whose count fits a byte.
const BYTE_COUNTER_ROOM: usize = 224;

pub(super) fn count(rows: Rows<'_>, tally: &mut Tally) {
    let live = rows.live.as_flattened();
    let mut categories = Vec::new();
    for numbers in rows.numbers.chunks(ROUND.div_ceil(rows.live.len())) {
        categories.clear();
        for &number in numbers {
            let lanes = rows.row(number).as_flattened().iter().zip(live);
            categories.extend(lanes.map(|(code, live)| ((code & live) >> CATEGORY_SHIFT) as u8));
        }
        categories.resize(categories.len().next_multiple_of(BYTE_COUNTER_ROOM), 0);
        for (code, total) in (1..).zip(tally.iter_mut()) {
            let stretches = categories.as_chunks::<BYTE_COUNTER_ROOM>().0.iter();
            *total += stretches.map(|stretch| u64::from(occurrences(code, stretch))).sum::<u64>();
        }
    }
}

/// Kept out of line: inlined, it is unrolled before it is vectorised, and runs many times slower.
#[inline(never)]
fn occurrences(code: u8, categories: &[u8; BYTE_COUNTER_ROOM]) -> u8 {
    categories.iter().fold(0, |count: u8, &category| count.wrapping_add(u8::from(category == code)))
}
