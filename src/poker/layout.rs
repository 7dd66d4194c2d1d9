//! The shape of the generated tables: what the build script and the run time must agree on.
//!
//! Each rank has a random 64-bit *key*. The key of some cards is the sum of their ranks' keys, so
//! it ignores order and suits. A key's bits are used like this:
//!
//! | Bits | Hold |
//! | --- | --- |
//! | 0 to 7 | the number of cards, and [`FLUSH_MARK`] |
//! | 16 to 31 | random bits, which choose a slot of a hash |
//! | 32 to 34 | the carries from those |
//! | 35 to 50 | in the keys of single cards, how many there are of each suit |
//! | 51 to 63 | random bits, which choose a bucket of a hash |

/// How many sets of ranks one suit can hold.
pub(crate) const SUIT_MASKS: usize = 1 << 13;

/// Added to the key of a suit that holds five cards or more.
pub(crate) const FLUSH_MARK: u8 = 16;

/// Where the counters of suits start in a key. Each has four bits.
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

    /// The last bit of the number of cards comes round to the top, so hands of seven fill only half of the
    /// table of strengths. The smaller part stays in the cache.
    #[inline]
    pub(crate) const fn slot(key: u64, displacement: u16) -> usize {
        ((key as u32).rotate_right(16) ^ displacement as u32) as usize % SLOTS
    }

    #[inline]
    pub(crate) const fn slot_of(&self, key: u64) -> usize {
        Self::slot(key, self.displacements[Self::bucket(key)])
    }

    #[inline]
    pub(crate) const fn get(&self, key: u64) -> u16 {
        self.values[self.slot_of(key)]
    }
}

/// From the key of five to seven cards to the number of their strength, if they hold no flush.
pub(crate) type StrengthHash = PerfectHash<{ 1 << 13 }, { 1 << 17 }>;

/// From the key of up to five cards to the number of their row in the row tables.
pub(crate) type RowHash = PerfectHash<{ 1 << 11 }, { 1 << 14 }>;

/// The codes of sixteen hands, side by side in the lanes of a vector.
pub(crate) type Block = [u16; LANES];
pub(crate) const LANES: usize = 16;

/// The row tables hold a strength as a *code*: its category, counted from 1, in the top four bits,
/// where a kernel can get at it, and its place within the category below. 0 is no hand.
pub(crate) const CATEGORY_SHIFT: u32 = 12;
