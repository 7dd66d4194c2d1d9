//! Counting the categories in rows of hands, and ranking many hands, with the best instructions at hand.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
mod lanes;
mod portable;
mod ranks;

pub(super) use self::portable::{Rows, Tally};

use super::ranking::Ranking;
use crate::cards::{Card, CardSet};

/// Every kernel ranks a multiple of so many hands.
pub(super) const HANDS_AT_ONCE: usize = 64;

/// So many hands of a slice stay in the first cache, from one step of their ranking to the next.
pub(super) const HANDS_PER_BATCH: usize = 256;

/// Does `work`, which is compiled a second time for processors with AVX2, as far as it is inlined.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    return avx2::accelerated(work);
    #[cfg(not(target_arch = "x86_64"))]
    work()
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
    /// It counts as the one above does.
    #[cfg(target_arch = "x86_64")]
    Avx512(avx2::Avx2, avx512::Avx512),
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

    fn avx512() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return Some(Self(Instructions::Avx512(avx2::Avx2::detect()?, avx512::Avx512::detect()?)));
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    /// Those that this processor can run.
    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Some(Self::portable()), Self::avx2(), Self::avx512()].into_iter().flatten()
    }

    /// Sets the first of `sets` to the cards of each of `hands`, of five to seven.
    pub(super) fn gather<const CARDS: usize>(self, hands: &[[Card; CARDS]], sets: &mut [CardSet]) {
        match self.0 {
            Instructions::Portable => portable::gather(hands, sets),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(proof) => proof.gather(hands, sets),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_, proof) => proof.gather(hands, sets),
        }
    }

    /// Sets each of `numbers` to that of the strength of one of `hands`, which should have `size` cards, five
    /// to seven; or to 0, if it has fewer. There is a multiple of [`HANDS_AT_ONCE`] of both.
    pub(super) fn rank(self, ranking: Ranking, hands: &[CardSet], size: usize, numbers: &mut [u16]) {
        match self.0 {
            Instructions::Portable => portable::rank(ranking, hands, size, numbers),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(proof) => proof.rank(ranking, hands, size as u16, numbers),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_, proof) => proof.rank(ranking, hands, size as u16, numbers),
        }
    }

    pub(super) fn count(self, rows: Rows<'_>, tally: &mut Tally) {
        match self.0 {
            Instructions::Portable => portable::count(rows, tally),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(proof) | Instructions::Avx512(proof, _) => proof.count(rows, tally),
        }
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self::avx512().or_else(Self::avx2).unwrap_or(Self::portable())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::{binomial, threads};

    /// Holds each kernel to the tables on the hands that add `more` of the cards `left` to `first`; and counts them.
    fn check_hands(ranking: Ranking, first: CardSet, left: CardSet, more: usize) -> usize {
        let mut hands = Vec::new();
        left.for_each_subset(more, |others| hands.push(first | others));
        let count = hands.len();
        let mut expected = Vec::from_iter(hands.iter().map(|&hand| ranking.evaluate(hand).rank()));
        hands.resize(count.next_multiple_of(HANDS_AT_ONCE), CardSet::EMPTY);
        expected.resize(hands.len(), 0);
        // None stands for the portable lanes, which the portable kernel does not use on every processor.
        for kernel in Kernel::all().map(Some).chain([None]) {
            let (size, mut numbers) = (first.len() + more, vec![u16::MAX; hands.len()]);
            match kernel {
                Some(kernel) => kernel.rank(ranking, &hands, size, &mut numbers),
                None => ranks::rank::<wide::u16x8>(ranking, &hands, size as u16, &mut numbers),
            }
            let wrong = (0..hands.len()).find(|&index| numbers[index] != expected[index]);
            assert_eq!(wrong.map(|index| hands[index]), None, "{kernel:?} in {ranking:?}");
        }
        count
    }

    #[test]
    fn every_kernel_ranks_every_hand_as_the_tables_do() {
        for ranking in [Ranking::Standard, Ranking::ShortDeck, Ranking::ShortDeckTripsHigh] {
            let deck = Vec::from_iter(ranking.deck().iter());
            let first_two = Vec::from_iter((0..deck.len()).flat_map(|b| (0..b).map(move |a| (a, b))));
            for size in 5..=7 {
                let counts = threads::map(&first_two, |&(a, b)| {
                    let later = CardSet::of(&deck[b + 1..]).unwrap();
                    check_hands(ranking, CardSet::from_iter([deck[a], deck[b]]), later, size - 2)
                });
                assert_eq!(counts.iter().sum::<usize>() as u128, binomial(deck.len(), size));
            }
        }
    }
}
