//! What a kernel reads, and what it counts into.

use crate::poker::layout::Block;

/// Hands counted by category, worst category first.
pub(crate) type Tally = [u64; 10];

/// Some rows of a table, all of one length.
#[derive(Clone, Copy)]
pub(in crate::poker) struct Rows<'a> {
    pub(in crate::poker) table: &'a [Block],
    pub(in crate::poker) numbers: &'a [u16],
    /// As long as a row: all ones in each lane that is a hand to count, and zero in the rest.
    pub(in crate::poker) live: &'a [Block],
}

impl<'a> Rows<'a> {
    #[inline]
    pub(in crate::poker) fn row(self, number: u16) -> &'a [Block] {
        &self.table[usize::from(number) * self.live.len()..][..self.live.len()]
    }
}
