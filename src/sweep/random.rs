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
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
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

/// Random words from a generator that takes half the registers of [`Random`].
pub(crate) struct Words(Xoroshiro128PlusPlus);

/// Several numbers from one random word, each below its own limit. They are the digits of a single number
/// below the product of the limits, drawn as by [`Random::below`], so they are even and independent.
pub(crate) struct Digits<const COUNT: usize> {
    limits: [usize; COUNT],
    product: u64,
    /// 2^64 mod `product`.
    least_remainder: u64,
}

impl<const COUNT: usize> Digits<COUNT> {
    /// The product of `limits` fits a word, and is not 0.
    pub(crate) fn new(limits: [usize; COUNT]) -> Self {
        let product: u64 = limits.iter().map(|&limit| limit as u64).product();
        Self { limits, product, least_remainder: product.wrapping_neg() % product }
    }

    #[inline(always)]
    pub(crate) fn draw_word(&self, words: &mut Words) -> u64 {
        loop {
            let word = words.0.next_u64();
            if word.wrapping_mul(self.product) >= self.least_remainder {
                return word;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn of(&self, mut word: u64) -> [usize; COUNT] {
        let mut digits = [0; COUNT];
        for (digit, limit) in digits.iter_mut().zip(self.limits) {
            let scaled = u128::from(word) * limit as u128;
            (*digit, word) = ((scaled >> 64) as usize, scaled as u64);
        }
        digits
    }
}
