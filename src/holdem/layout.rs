//! The shape of the generated tables: what the build script and the run time must agree on.
//!
//! Each rank has a random 64-bit *key* whose low byte is 1. The key of some cards is the sum
//! of their ranks' keys, so it ignores order and suits, and its low byte counts the cards.

/// How many different five-card hands there are, suits aside.
pub(crate) const CLASSES: usize = 7462;

/// How many sets of ranks one suit can hold.
pub(crate) const SUIT_MASKS: usize = 1 << 13;

/// Added to the key of a suit that holds five cards or more.
pub(crate) const FLUSH_MARK: u8 = 16;

/// Rank keys leave bits 32 to 50 clear and no hash reads them. Three take the carries from
/// below; from this one up, a single card's key counts its suit, in four bits for each.
pub(crate) const SUIT_COUNTERS: u32 = 35;

/// A hash without collisions on the keys it was built for: a key's top bits choose a
/// bucket, and the bucket's displacement moves some other bits of the key to a free slot.
pub(crate) struct PerfectHash<const BUCKETS: usize, const SLOTS: usize> {
    pub(crate) displacements: [u16; BUCKETS],
    pub(crate) values: [u16; SLOTS],
}

impl<const BUCKETS: usize, const SLOTS: usize> PerfectHash<BUCKETS, SLOTS> {
    #[inline]
    pub(crate) const fn bucket(key: u64) -> usize {
        (key >> (64 - BUCKETS.ilog2())) as usize
    }

    #[inline]
    pub(crate) const fn slot(key: u64, displacement: u16) -> usize {
        ((key as u32 >> (32 - SLOTS.ilog2())) ^ displacement as u32) as usize % SLOTS
    }

    #[inline]
    pub(crate) const fn get(&self, key: u64) -> u16 {
        self.values[Self::slot(key, self.displacements[Self::bucket(key)])]
    }
}

/// From the key of five to seven cards to their rank, if they hold no flush.
pub(crate) type RankHash = PerfectHash<{ 1 << 13 }, { 1 << 17 }>;

/// From the key of up to five cards to the number of their row in the row tables.
pub(crate) type RowHash = PerfectHash<{ 1 << 11 }, { 1 << 14 }>;

/// Sixteen hands' values, side by side.
pub(crate) type Block = [u16; LANES];
pub(crate) const LANES: usize = 16;

/// How many cards of one suit a row can add to the cards that choose the row.
pub(crate) const ROW_SUIT_LENGTHS: [usize; 3] = [2, 3, 4];

/// A lane is a hand's value as the rows hold it: its category (counted from 1) in the top four
/// bits, where a kernel can get at it, and its place within the category below. 0 is no hand.
pub(crate) const CATEGORY_SHIFT: u32 = 12;
