//! A set of Countdown's targets, one bit each.

use std::ops::{BitOrAssign, RangeInclusive};

/// The targets that the show can set.
pub const TARGETS: RangeInclusive<u32> = LOWEST_TARGET..=HIGHEST_TARGET;

pub(super) const LOWEST_TARGET: u32 = 100;
pub(super) const HIGHEST_TARGET: u32 = 999;
pub(super) const TARGET_COUNT: u32 = HIGHEST_TARGET - LOWEST_TARGET + 1;

const WORDS: usize = 16;

/// How many bits a set has.
pub(super) const SET_BITS: usize = 64 * WORDS;

/// Bit `n` stands for the number `n`. Bits outside [`TARGETS`] may be set, but are never read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TargetSet([u64; WORDS]);

const ALL_TARGETS: TargetSet = {
    let mut words = [0; WORDS];
    let mut target = LOWEST_TARGET as usize;
    while target <= HIGHEST_TARGET as usize {
        words[target / 64] |= 1 << (target % 64);
        target += 1;
    }
    TargetSet(words)
};

impl TargetSet {
    pub(super) const ALL: Self = ALL_TARGETS;

    /// `targets` are among [`TARGETS`].
    pub(super) fn of(targets: impl IntoIterator<Item = u32>) -> Self {
        let mut set = Self::default();
        targets.into_iter().for_each(|target| set.insert_if(target, true));
        set
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word] & ALL_TARGETS.0[word]))
    }

    /// The target that has `index` lower ones in the set.
    pub(super) fn nth(&self, mut index: usize) -> u32 {
        for (start, (word, targets)) in (0..).step_by(64).zip(self.0.iter().zip(ALL_TARGETS.0)) {
            let count = (word & targets).count_ones() as usize;
            if index < count {
                return (start..).filter(|&target| self.contains(target)).nth(index).expect("it was counted");
            }
            index -= count;
        }
        unreachable!("the index is below the count")
    }

    /// The set whose bits are those of `bits` from `start` on.
    #[inline]
    pub(super) fn window(bits: &[u64], start: u32) -> Self {
        let words = &bits[start as usize / 64..][..=WORDS];
        let shift = start % 64;
        // The next word moves in two steps, because a single shift by 64 would overflow.
        Self(std::array::from_fn(|word| (words[word] >> shift) | (words[word + 1] << 1 << (63 - shift))))
    }

    /// It takes no branch, since no processor could predict `is_reached`.
    #[inline]
    pub(super) fn insert_if(&mut self, target: u32, is_reached: bool) {
        self.0[target as usize / 64 % WORDS] |= u64::from(is_reached) << (target % 64);
    }

    #[inline]
    pub(super) fn contains(&self, target: u32) -> bool {
        TARGETS.contains(&target) && (self.0[target as usize / 64] >> (target % 64)) & 1 == 1
    }

    pub(super) fn count(&self) -> u32 {
        self.0.iter().zip(ALL_TARGETS.0).map(|(word, targets)| (word & targets).count_ones()).sum()
    }

    /// Adds each target that is still missing, if `is_reached` says so.
    #[inline]
    pub(super) fn fill_gaps(&mut self, is_reached: impl Fn(u32) -> bool) {
        for (index, word) in self.0.iter_mut().enumerate() {
            let mut missing = ALL_TARGETS.0[index] & !*word;
            while missing != 0 {
                let bit = missing.trailing_zeros();
                *word |= u64::from(is_reached(64 * index as u32 + bit)) << bit;
                missing &= missing - 1;
            }
        }
    }
}

impl BitOrAssign for TargetSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        for (word, more) in self.0.iter_mut().zip(other.0) {
            *word |= more;
        }
    }
}

/// Targets that are found one at a time. Each has a whole byte, which can be set without being read.
pub(super) struct TargetFlags([u8; SET_BITS]);

impl TargetFlags {
    pub(super) const fn new() -> Self {
        Self([0; SET_BITS])
    }

    /// `number` is at most the highest target. The remainder only spares a check of the bounds.
    #[inline]
    pub(super) fn insert(&mut self, number: u32) {
        self.0[number as usize % SET_BITS] = 1;
    }

    pub(super) fn to_set(&self) -> TargetSet {
        let mut set = TargetSet::default();
        for (word, flags) in set.0.iter_mut().zip(self.0.as_chunks::<64>().0) {
            for (byte, &eight_flags) in flags.as_chunks::<8>().0.iter().enumerate() {
                *word |= as_bits(eight_flags) << (8 * byte);
            }
        }
        set
    }
}

/// Eight bytes that are 0 or 1, as eight bits.
#[inline]
fn as_bits(flags: [u8; 8]) -> u64 {
    // Multiplying by this moves the low bit of byte `n` to bit `56 + n`.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    u64::from_le_bytes(flags).wrapping_mul(GATHER) >> 56
}
