//! Choosing a kernel that the processor can run.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::portable;
use super::rows::{Rows, Tally};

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

    pub(in crate::poker) fn count(self, rows: Rows<'_>, tally: &mut Tally) {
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
