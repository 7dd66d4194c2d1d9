//! What up to five tiles make when all are used, in the forms that the last step needs.

use super::targets::{HIGHEST, LOWEST, Reached};

/// Where 0 lies on a line of bits that holds small values and their negatives.
const ORIGIN: u32 = 1_024;

/// Five tiles worth more than this cannot be brought down to a target by the sixth.
const LARGEST_USEFUL: u32 = HIGHEST * 100;

/// Divides by multiplying. For a multiple of the divisor that is exact: the error is below dividend / 2^32.
#[derive(Clone, Copy)]
struct Divisor {
    value: u32,
    inverse: u64,
}

impl Divisor {
    #[inline]
    fn new(value: u32) -> Self {
        Self { value, inverse: (1u64 << 32).div_ceil(value.into()) }
    }

    /// The quotient if it is whole, and otherwise 0, which is no value and no target.
    #[inline]
    fn divide(self, dividend: u32) -> u32 {
        let quotient = ((u64::from(dividend) * self.inverse) >> 32) as u32;
        if quotient.wrapping_mul(self.value) == dividend { quotient } else { 0 }
    }
}

/// The values of one to four tiles.
pub(super) struct Few {
    /// Ascending.
    values: Vec<u32>,
    /// Those that no sum or difference gives, and those that no product or quotient gives.
    not_sums: Vec<u32>,
    not_products: Vec<u32>,
    /// Bit `ORIGIN + v` and bit `ORIGIN - v` for each small value, so that adding to all of them,
    /// or subtracting either way round, is a shift.
    line: [u64; 49],
}

impl Few {
    pub(super) fn tile(tile: u32) -> Self {
        Self::of(vec![2 * tile], false)
    }

    /// From the two sides of each way to split the tiles.
    pub(super) fn join<'a>(splits: impl Iterator<Item = [&'a Self; 2]>, may_be_small_side: bool) -> Self {
        let mut found = Vec::new();
        for [small, large] in splits {
            for (&a, &b) in small.values.iter().flat_map(|a| large.values.iter().map(move |b| (a, b))) {
                let (low, high) = (a.min(b), a.max(b));
                found.extend([2 * (high + low), 2 * (high - low), 2 * high * low + 1]);
                found.extend((high % low == 0).then(|| 2 * (high / low) + 1));
            }
        }
        Self::of(found, may_be_small_side)
    }

    /// `found` holds twice each value, plus one if a product or quotient gave it.
    fn of(mut found: Vec<u32>, may_be_small_side: bool) -> Self {
        found.sort_unstable();
        let mut few =
            Self { values: Vec::new(), not_sums: Vec::new(), not_products: Vec::new(), line: [0; 49] };
        for ways in found.chunk_by(|a, b| a / 2 == b / 2).filter(|ways| ways[0] > 1) {
            let value = ways[0] / 2;
            few.values.push(value);
            few.not_sums.extend((may_be_small_side && ways[0] % 2 == 1).then_some(value));
            few.not_products.extend((may_be_small_side && ways[ways.len() - 1] % 2 == 0).then_some(value));
            for bit in [Some(ORIGIN + value).filter(|&bit| bit < 3 * ORIGIN), ORIGIN.checked_sub(value)]
                .into_iter()
                .flatten()
            {
                few.line[bit as usize / 64] |= 1 << (bit % 64);
            }
        }
        few
    }

    pub(super) fn targets(&self) -> Reached {
        Reached::window(&self.line, ORIGIN)
    }

    fn between(&self, low: u32, high: u32) -> impl Iterator<Item = u32> {
        self.values[self.values.partition_point(|&value| value < low)..]
            .iter()
            .copied()
            .take_while(move |&value| value <= high)
    }

    /// Adds what a last step makes of these two or three tiles and `large`, except where moving a
    /// tile across makes it a step on one tile and five: `(x+y)+b` is `x+(y+b)`, and `b/(x*y)` is `b/y/x`.
    pub(super) fn finish_with(&self, large: &Self, reached: &mut Reached, marks: &mut [u8; 1024]) {
        let mut mark = |target: u32| marks[target as usize % 1024] = 1;
        for &a in &self.not_sums {
            if a < ORIGIN {
                *reached |= Reached::window(&large.line, ORIGIN - a);
                *reached |= Reached::window(&large.line, ORIGIN + a);
            } else {
                large.between(a - HIGHEST, a + HIGHEST).for_each(|b| mark(a.abs_diff(b)));
            }
        }
        for &a in &self.not_products {
            large.values.iter().take_while(|&&b| b <= HIGHEST && a * b <= HIGHEST).for_each(|&b| mark(a * b));
            let divisor = Divisor::new(a);
            large.between(LOWEST * a, HIGHEST * a).for_each(|b| mark(divisor.divide(b)));
        }
        for a in self.between(LOWEST, u32::MAX) {
            large
                .between(a.div_ceil(HIGHEST), a / LOWEST)
                .for_each(|b| mark(if a % b == 0 { a / b } else { 0 }));
        }
    }
}

/// The useful values of five tiles, one bit each from [`ORIGIN`] on.
pub(super) struct Five([u64; (ORIGIN + LARGEST_USEFUL) as usize / 64 + 1]);

impl Five {
    pub(super) fn join<'a>(splits: impl Iterator<Item = [&'a Few; 2]>) -> Self {
        let mut five = Self([0; _]);
        let mut insert = |value: u32| {
            let bit = (ORIGIN + if value <= LARGEST_USEFUL { value } else { 0 }) as usize;
            five.0[bit / 64] |= 1 << (bit % 64);
        };
        for [small, large] in splits {
            for &a in &small.values {
                let (below, above) = large.values.split_at(large.values.partition_point(|&b| b < a));
                let divisor = Divisor::new(a);
                below.iter().for_each(|&b| {
                    [a + b, a - b, a * b, if a % b == 0 { a / b } else { 0 }]
                        .into_iter()
                        .for_each(&mut insert)
                });
                above.iter().for_each(|&b| {
                    [a + b, b - a, a * b, divisor.divide(b)].into_iter().for_each(&mut insert)
                });
            }
        }
        five.0[ORIGIN as usize / 64] &= !1;
        five
    }

    #[inline]
    fn contains(&self, value: u32) -> bool {
        self.0[(ORIGIN + value) as usize / 64] >> (value % 64) & 1 == 1
    }

    /// `reached` and the targets that these five make, alone or with `tile` in the last step. Taking
    /// them from a tile, or dividing them into it, reaches no target that the tile alone does not.
    pub(super) fn finish_with(&self, tile: u32, mut reached: Reached) -> Reached {
        reached |= Reached::window(&self.0, ORIGIN);
        reached |= Reached::window(&self.0, ORIGIN - tile);
        reached |= Reached::window(&self.0, ORIGIN + tile);
        if tile > 1 {
            (LOWEST.div_ceil(tile)..=HIGHEST / tile)
                .for_each(|value| reached.insert_if(value * tile, self.contains(value)));
            reached.fill_gaps(|target| self.contains(target * tile));
        }
        reached
    }
}
