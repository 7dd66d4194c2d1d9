//! What up to five tiles make when all are used, and which targets a last step makes of that.

use super::target_set::{HIGHEST_TARGET, LOWEST_TARGET, SET_BITS, TargetFlags, TargetSet};
use super::tiles::LARGEST_TILE;

/// What a step gives when the rules forbid it. It is no tile and no target, so the inner loops
/// record it like any other result and need no branch.
const NO_VALUE: u32 = 0;

/// Where 0 lies on a number line of bits. There is room for a whole set of targets below it.
const ORIGIN: u32 = SET_BITS as u32;

/// The number line reaches twice as far above [`ORIGIN`] as below it.
const LINE_BITS: u32 = 3 * ORIGIN;

/// A window on the line reads one word past its end.
const LINE_WORDS: usize = LINE_BITS as usize / 64 + 1;

/// Five tiles worth more than this cannot be brought down to a target by the sixth.
const LARGEST_USEFUL: u32 = HIGHEST_TARGET * LARGEST_TILE;

const LONG_LINE_WORDS: usize = (ORIGIN + LARGEST_USEFUL) as usize / 64 + 1;

/// The values of one to four tiles. Here a "sum" may be a difference, and a "product" a quotient.
pub(super) struct FewTiles {
    /// Ascending.
    values: Vec<u32>,
    /// The values that no sum gives. Only two or three tiles have this list.
    not_sums: Vec<u32>,
    /// The values that no product gives. Only two or three tiles have this list.
    not_products: Vec<u32>,
    /// Bit `ORIGIN + v` and bit `ORIGIN - v` for each small value `v`. Adding a number to all of
    /// them, or subtracting it either way round, is then a shift.
    number_line: [u64; LINE_WORDS],
}

impl FewTiles {
    const fn empty() -> Self {
        Self {
            values: Vec::new(),
            not_sums: Vec::new(),
            not_products: Vec::new(),
            number_line: [0; LINE_WORDS],
        }
    }

    pub(super) fn single(tile: u32) -> Self {
        let mut few = Self::empty();
        few.push(tile);
        few
    }

    /// The values of `tile_count` tiles, from the two sides of each way to split them.
    pub(super) fn join<'a>(tile_count: usize, splits: impl Iterator<Item = [&'a Self; 2]>) -> Self {
        let mut results = Vec::new();
        for [small, large] in splits {
            for &a in &small.values {
                for &b in &large.values {
                    push_results(a.max(b), a.min(b), &mut results);
                }
            }
        }
        results.sort_unstable();

        let may_be_smaller_side = tile_count <= 3;
        let mut few = Self::empty();
        for ways in results.chunk_by(|a, b| a.value() == b.value()) {
            // Of the ways to make one value, the sums sort first.
            let (first, last) = (ways[0], ways[ways.len() - 1]);
            let value = first.value();
            if value == NO_VALUE {
                continue;
            }
            few.push(value);
            if may_be_smaller_side && first.is_product() {
                few.not_sums.push(value);
            }
            if may_be_smaller_side && !last.is_product() {
                few.not_products.push(value);
            }
        }
        few
    }

    /// Adds a value above all that it has.
    #[inline]
    fn push(&mut self, value: u32) {
        self.values.push(value);
        if ORIGIN + value < LINE_BITS {
            self.set_bit(ORIGIN + value);
        }
        if value <= ORIGIN {
            self.set_bit(ORIGIN - value);
        }
    }

    #[inline]
    fn set_bit(&mut self, bit: u32) {
        self.number_line[bit as usize / 64] |= 1 << (bit % 64);
    }

    /// Ascending.
    fn values(&self) -> &[u32] {
        &self.values
    }

    /// The targets among its values.
    pub(super) fn targets(&self) -> TargetSet {
        TargetSet::window(&self.number_line, ORIGIN)
    }

    fn values_between(&self, lowest: u32, highest: u32) -> impl Iterator<Item = u32> {
        let start = self.values.partition_point(|&value| value < lowest);
        self.values[start..].iter().copied().take_while(move |&value| value <= highest)
    }

    /// Finds the targets that a last step makes of these two or three tiles and the `other` tiles.
    /// Some go into `reached`, and the rest into `flags`.
    ///
    /// It leaves out steps that can be regrouped to end on a single tile, since those are found
    /// from five tiles: `(x+y)+b` is `x+(y+b)`, and `b/(x*y)` is `b/y/x`.
    pub(super) fn finish_with(&self, other: &Self, reached: &mut TargetSet, flags: &mut TargetFlags) {
        // a + b, a - b and b - a
        for &a in &self.not_sums {
            if a < ORIGIN {
                *reached |= TargetSet::window(&other.number_line, ORIGIN - a);
                *reached |= TargetSet::window(&other.number_line, ORIGIN + a);
            } else {
                for b in other.values_between(a - HIGHEST_TARGET, a + HIGHEST_TARGET) {
                    flags.insert(a.abs_diff(b));
                }
            }
        }
        // a * b and b / a
        for &a in &self.not_products {
            for &b in &other.values {
                // The first test keeps the product from overflowing.
                if b > HIGHEST_TARGET || a * b > HIGHEST_TARGET {
                    break;
                }
                flags.insert(a * b);
            }
            let divisor = Divisor::new(a);
            for b in other.values_between(LOWEST_TARGET * a, HIGHEST_TARGET * a) {
                flags.insert(divisor.divide(b));
            }
        }
        // a / b
        for a in self.values_between(LOWEST_TARGET, u32::MAX) {
            for b in other.values_between(a.div_ceil(HIGHEST_TARGET), a / LOWEST_TARGET) {
                flags.insert(divide(a, b));
            }
        }
    }
}

#[inline]
fn push_results(high: u32, low: u32, results: &mut Vec<StepResult>) {
    results.extend([
        StepResult::sum(high + low),
        StepResult::sum(high - low),
        StepResult::product(high * low),
    ]);
    if high.is_multiple_of(low) {
        results.push(StepResult::product(high / low));
    }
}

/// A value, and whether the step that gave it was `*` or `/` rather than `+` or `-`.
/// Both share one integer, so that these sort as quickly as plain numbers, and by value first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StepResult(u32);

impl StepResult {
    const fn sum(value: u32) -> Self {
        Self(value << 1)
    }

    const fn product(value: u32) -> Self {
        Self(value << 1 | 1)
    }

    const fn value(self) -> u32 {
        self.0 >> 1
    }

    const fn is_product(self) -> bool {
        self.0 & 1 == 1
    }
}

/// The useful values of five tiles.
pub(super) struct FiveTiles {
    /// Bit `ORIGIN + v` for each value `v`.
    number_line: [u64; LONG_LINE_WORDS],
}

impl FiveTiles {
    /// From the two sides of each way to split the tiles.
    pub(super) fn join<'a>(splits: impl Iterator<Item = [&'a FewTiles; 2]>) -> Self {
        let mut five = Self { number_line: [0; LONG_LINE_WORDS] };
        for [small, large] in splits {
            for &a in small.values() {
                five.insert_results(a, large.values());
            }
        }
        five.remove(NO_VALUE);
        five
    }

    /// Inserts all that one step makes of `a` and one of `others`, which are ascending.
    #[inline]
    fn insert_results(&mut self, a: u32, others: &[u32]) {
        let (lower, higher) = others.split_at(others.partition_point(|&b| b < a));
        for &b in lower {
            self.insert(a + b);
            self.insert(a - b);
            self.insert(a * b);
            self.insert(divide(a, b));
        }
        let divisor = Divisor::new(a);
        for &b in higher {
            self.insert(a + b);
            self.insert(b - a);
            self.insert(a * b);
            self.insert(divisor.divide(b));
        }
    }

    #[inline]
    fn insert(&mut self, value: u32) {
        let bit = ORIGIN + if value <= LARGEST_USEFUL { value } else { NO_VALUE };
        self.number_line[bit as usize / 64] |= 1 << (bit % 64);
    }

    fn remove(&mut self, value: u32) {
        let bit = ORIGIN + value;
        self.number_line[bit as usize / 64] &= !(1 << (bit % 64));
    }

    #[inline]
    fn contains(&self, value: u32) -> bool {
        let bit = ORIGIN + value;
        (self.number_line[bit as usize / 64] >> (bit % 64)) & 1 == 1
    }

    /// The targets among its values.
    pub(super) fn targets(&self) -> TargetSet {
        TargetSet::window(&self.number_line, ORIGIN)
    }

    /// `reached` and the targets that these five make with `tile` in the last step.
    ///
    /// Taking them from the tile, or dividing the tile by them, reaches no target that the tile alone does not.
    pub(super) fn finish_with(&self, tile: u32, mut reached: TargetSet) -> TargetSet {
        reached |= TargetSet::window(&self.number_line, ORIGIN - tile); // value + tile
        reached |= TargetSet::window(&self.number_line, ORIGIN + tile); // value - tile
        if tile > 1 {
            for value in LOWEST_TARGET.div_ceil(tile)..HIGHEST_TARGET / tile + 1 {
                reached.insert_if(value * tile, self.contains(value));
            }
            reached.fill_gaps(|target| self.contains(target * tile)); // value / tile
        }
        reached
    }
}

/// The quotient if it is whole, and otherwise [`NO_VALUE`].
#[inline]
fn divide(dividend: u32, divisor: u32) -> u32 {
    if dividend.is_multiple_of(divisor) { dividend / divisor } else { NO_VALUE }
}

/// A divisor for many dividends. It multiplies by its reciprocal, which is quicker than dividing.
#[derive(Clone, Copy)]
struct Divisor {
    value: u32,
    /// 2^32 / value, rounded up. The error is too small to change a whole quotient.
    reciprocal: u64,
}

impl Divisor {
    #[inline]
    fn new(value: u32) -> Self {
        Self { value, reciprocal: (1u64 << 32).div_ceil(value.into()) }
    }

    /// The quotient if it is whole, and otherwise [`NO_VALUE`].
    #[inline]
    fn divide(self, dividend: u32) -> u32 {
        let quotient = ((u64::from(dividend) * self.reciprocal) >> 32) as u32;
        if quotient.wrapping_mul(self.value) == dividend { quotient } else { NO_VALUE }
    }
}
