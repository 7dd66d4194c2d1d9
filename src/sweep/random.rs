//! Seeded draws that are the same on every platform.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{Xoroshiro128PlusPlus, Xoshiro256PlusPlus};

/// A seeded random generator. Only the generator's raw words come from a dependency: `rand` may
/// change how it maps them to ranges, and that would change what a seed gives.
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many independent streams that a seed gives.
    pub(crate) fn stream(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).0.next_u64() ^ number)
    }

    /// A seed for some other draws.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, 1.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f64 {
        fraction_of(self.0.next_u64())
    }

    /// A number below `limit`, each as likely as any other (Lemire's method).
    #[inline]
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.below_u64(limit as u64) as usize
    }

    #[inline]
    fn below_u64(&mut self, limit: u64) -> u64 {
        loop {
            let scaled = u128::from(self.0.next_u64()) * u128::from(limit);
            let (number, remainder) = ((scaled >> 64) as u64, scaled as u64);
            // Remainders below 2^64 mod `limit` would make some numbers likelier. The first test spares the division.
            if remainder >= limit || remainder >= limit.wrapping_neg() % limit {
                return number;
            }
        }
    }

    /// A new stream, for an inner loop.
    #[inline]
    pub(crate) fn words(&mut self) -> Words {
        Words(Xoroshiro128PlusPlus::from_seed(bytemuck::must_cast([
            self.seed().to_le(),
            self.seed().to_le(),
        ])))
    }

    /// The numbers below `count`, shuffled. Memory grows only with those that are taken.
    pub(crate) fn permutation(mut self, count: u64) -> impl Iterator<Item = u64> {
        // A Fisher-Yates shuffle that stores only the numbers that have left their place.
        let mut moved = foldhash::HashMap::default();
        (0..count).map(move |place| {
            let other = place + self.below_u64(count - place);
            let here = moved.remove(&place).unwrap_or(place);
            if other == place { here } else { moved.insert(other, here).unwrap_or(other) }
        })
    }

    /// Moves a random choice of `count` of the `items` to the front, and returns it.
    pub(crate) fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &items[..count]
    }
}

/// Takes a number below `limit` out of a random `word`.
#[inline(always)]
pub(crate) fn take_below(limit: usize, word: &mut u64) -> usize {
    // With 32 bits, as in WebAssembly, a product of 128 is a call, and takes four multiplications where two do.
    if usize::BITS == 32 {
        let low = (*word & u64::from(u32::MAX)) * limit as u64;
        let high = (*word >> 32) * limit as u64 + (low >> 32);
        *word = word.wrapping_mul(limit as u64);
        return (high >> 32) as usize;
    }
    let scaled = u128::from(*word) * limit as u128;
    *word = scaled as u64;
    (scaled >> 64) as usize
}

/// Random words from a generator that takes half the registers of [`Random`].
pub(crate) struct Words(Xoroshiro128PlusPlus);

impl Words {
    #[inline(always)]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// As [`Random::fraction`].
    #[inline(always)]
    pub(crate) fn fraction(&mut self) -> f64 {
        fraction_of(self.0.next_u64())
    }

    /// A number below `limit`, and a fraction in parts of 2^32. No chance is off by more than 2^-64.
    #[inline(always)]
    pub(crate) fn below_with_fraction(&mut self, limit: u32) -> (usize, u32) {
        let mut rest = self.0.next_u64();
        (take_below(limit as usize, &mut rest), (rest >> 32) as u32)
    }

    /// 64 numbers below `limit`, as by [`Random::below`], from sixteen bits each.
    #[inline(always)]
    pub(crate) fn many_below(&mut self, limit: u8) -> [u8; 64] {
        let limit = u16::from(limit);
        let least_remainder = limit.wrapping_neg() % limit;
        loop {
            let words: [u64; 16] = std::array::from_fn(|_| self.0.next_u64().to_le());
            let (mut numbers, mut is_uneven) = ([0; 64], false);
            for (number, part) in numbers.iter_mut().zip(bytemuck::must_cast::<_, [u16; 64]>(words)) {
                let part = u16::from_le(part);
                *number = ((u32::from(part) * u32::from(limit)) >> 16) as u8;
                is_uneven |= part.wrapping_mul(limit) < least_remainder;
            }
            if !is_uneven {
                return numbers;
            }
        }
    }
}

#[inline(always)]
fn fraction_of(word: u64) -> f64 {
    (word >> 11) as f64 / (1u64 << 53) as f64
}
