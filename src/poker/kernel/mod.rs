//! Counting the categories in rows of hands, and ranking many hands, with the best instructions at hand.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod portable;

pub(super) use self::portable::{Rows, Tally};

use super::index_set::IndexSet;
use crate::cards::Card;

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

    /// Sets each of up to 64 `numbers` to that of the strength of one hand of `size` cards, five to seven.
    /// Returns the hands that it leaves to the caller, among which are all with a flush or a repeated card.
    pub(super) fn rank(self, cards: &[Card], size: usize, numbers: &mut [u16]) -> IndexSet {
        match self.0 {
            Instructions::Portable => IndexSet::first(numbers.len()),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(proof) => proof.rank(cards, size, numbers),
        }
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
