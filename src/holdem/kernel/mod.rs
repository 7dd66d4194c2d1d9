//! Counting the categories in rows of hands, with the best instructions at hand.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod portable;

use super::layout::Block;

/// Hands counted by category, worst category first.
pub(super) type Tally = [u64; 10];

/// Some rows of a table, all of one length.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub(super) table: &'a [Block],
    pub(super) numbers: &'a [u16],
    /// As long as a row: all ones in each lane that is a hand to count, and zero in the rest.
    pub(super) live: &'a [Block],
}

impl<'a> Rows<'a> {
    #[inline]
    pub(super) fn row(self, number: u16) -> &'a [Block] {
        &self.table[usize::from(number) * self.live.len()..][..self.live.len()]
    }
}

/// The instructions that a sweep counts with. Holding one proves that this processor
/// has them. Every kernel gives the same counts; the default is the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernel {
    /// The kernel that runs on any processor.
    pub const fn portable() -> Self {
        Self(Instructions::Portable)
    }

    /// The AVX2 kernel, if this processor can run it.
    pub fn avx2() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return avx2::Avx2::detect().map(|proof| Self(Instructions::Avx2(proof)));
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    pub(super) fn count(self, rows: Rows<'_>, tally: &mut Tally) {
        match self.0 {
            Instructions::Portable => portable::count(rows, tally),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(proof) => proof.count(rows, tally),
        }
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self::avx2().unwrap_or(Self::portable())
    }
}
