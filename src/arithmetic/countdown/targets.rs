//! A set of Countdown's targets, one bit each.

use std::ops::{BitOrAssign, RangeInclusive};

/// The targets that the show can set.
pub const TARGETS: RangeInclusive<u32> = LOWEST..=HIGHEST;

pub(super) const LOWEST: u32 = 100;
pub(super) const HIGHEST: u32 = 999;

const WORDS: usize = 16;

/// Bits 0 to 1023. Those outside [`TARGETS`] mean nothing, and are never read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reached([u64; WORDS]);

const WANTED: Reached = {
    let (mut words, mut target) = ([0; WORDS], LOWEST as usize);
    while target <= HIGHEST as usize {
        words[target / 64] |= 1 << (target % 64);
        target += 1;
    }
    Reached(words)
};

impl Reached {
    /// The 1,024 bits of `line` from bit `start` on.
    #[inline]
    pub(super) fn window(line: &[u64], start: u32) -> Self {
        let (words, shift) = (&line[start as usize / 64..][..=WORDS], start % 64);
        Self(std::array::from_fn(|word| words[word] >> shift | words[word + 1] << 1 << (63 - shift)))
    }

    /// From one byte, 0 or 1, for each bit.
    pub(super) fn pack(marks: &[u8; 64 * WORDS]) -> Self {
        let eight =
            |bytes: &[u8; 8]| (u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        let bytes = marks.as_chunks::<8>().0;
        Self(std::array::from_fn(|word| {
            u64::from_le_bytes(std::array::from_fn(|byte| eight(&bytes[8 * word + byte])))
        }))
    }

    #[inline]
    pub(super) fn insert_if(&mut self, target: u32, reached: bool) {
        self.0[target as usize / 64 % WORDS] |= u64::from(reached) << (target % 64);
    }

    #[inline]
    pub(super) fn contains(&self, target: u32) -> bool {
        TARGETS.contains(&target) && self.0[target as usize / 64] >> (target % 64) & 1 == 1
    }

    pub(super) fn count(&self) -> u32 {
        self.0.iter().zip(WANTED.0).map(|(word, wanted)| (word & wanted).count_ones()).sum()
    }

    /// Adds each target that is still missing, if `is_reached` says so.
    #[inline]
    pub(super) fn fill_gaps(&mut self, is_reached: impl Fn(u32) -> bool) {
        for ((word, wanted), first) in self.0.iter_mut().zip(WANTED.0).zip((0..).step_by(64)) {
            let mut missing = wanted & !*word;
            while missing != 0 {
                *word |= u64::from(is_reached(first + missing.trailing_zeros())) << missing.trailing_zeros();
                missing &= missing - 1;
            }
        }
    }
}

impl BitOrAssign for Reached {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}
