//! Sets of the hands, or deals, of one batch.
//!
//! No processor can predict a clash or a flush, so the loops over a batch note them here and do not branch.

/// The most hands, or deals, in a batch: one for each bit of a word.
pub(crate) const BATCH_SIZE: usize = 64;

/// Some of the indexes below [`BATCH_SIZE`]. It is its own iterator, from the lowest up.
#[derive(Clone, Copy, Default)]
pub(crate) struct IndexSet(u64);

impl IndexSet {
    /// `count` is from 1 to [`BATCH_SIZE`].
    #[inline]
    pub(crate) fn first(count: usize) -> Self {
        Self(u64::MAX >> (BATCH_SIZE - count))
    }

    /// The indexes at which `are_wanted` is true.
    #[inline]
    pub(crate) fn of(are_wanted: impl DoubleEndedIterator<Item = bool>) -> Self {
        Self(are_wanted.rfold(0, |bits, is_wanted| 2 * bits + u64::from(is_wanted)))
    }

    /// A bit for each index.
    #[inline]
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Its lowest `count` indexes.
    #[inline]
    pub(crate) fn at_most(self, count: usize) -> Self {
        if self.count() <= count {
            return self;
        }
        let mut kept = Self::default();
        for index in self.take(count) {
            kept.add_if(index, true);
        }
        kept
    }

    #[inline]
    pub(crate) fn add_if(&mut self, index: usize, is_wanted: bool) {
        self.0 |= u64::from(is_wanted) << index;
    }

    /// Moves every index up by one, and adds 0 if it `is_wanted`. In a loop that runs from the last index to
    /// the first, this is quicker than [`Self::add_if`].
    #[inline]
    pub(crate) fn push_front(&mut self, is_wanted: bool) {
        self.0 = 2 * self.0 + u64::from(is_wanted);
    }

    /// Takes out those that are not `wanted`.
    #[inline]
    pub(crate) fn keep(&mut self, wanted: Self) {
        self.0 &= wanted.0;
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for IndexSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize % BATCH_SIZE)
    }

    #[inline]
    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}
