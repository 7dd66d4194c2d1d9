//! Sets of the hands, or deals, of one batch.
//!
//! No processor can predict a clash or a flush, so the loops over a batch note them here and do not branch.

/// Some of the numbers below [`Self::MOST`]. It is its own iterator, from the lowest up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Places(u64);

impl Places {
    pub(crate) const MOST: usize = 64;

    /// `count` is from 1 to [`Self::MOST`].
    #[inline]
    pub(crate) fn first(count: usize) -> Self {
        Self(u64::MAX >> (Self::MOST - count))
    }

    /// A place for each of `are_wanted`.
    #[inline]
    pub(crate) fn of(are_wanted: impl DoubleEndedIterator<Item = bool>) -> Self {
        Self(are_wanted.rfold(0, |places, is_wanted| 2 * places + u64::from(is_wanted)))
    }

    /// A bit for each place.
    #[inline]
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Its lowest `count` places.
    #[inline]
    pub(crate) fn at_most(self, count: usize) -> Self {
        if self.count() <= count {
            return self;
        }
        let mut kept = Self::default();
        for place in self.take(count) {
            kept.add_if(place, true);
        }
        kept
    }

    #[inline]
    pub(crate) fn add_if(&mut self, place: usize, is_wanted: bool) {
        self.0 |= u64::from(is_wanted) << place;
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

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize % Self::MOST)
    }

    #[inline]
    fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}
