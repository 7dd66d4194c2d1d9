//! What five tiles make when all are used, and what a sixth makes of that.

use super::divisor::{Divisor, NO_VALUE, divide};
use super::few_tiles::{FewTiles, ORIGIN};
use super::target_set::{HIGHEST_TARGET, LOWEST_TARGET, TargetSet};
use super::tiles::LARGEST_TILE;

/// Five tiles worth more than this cannot be brought down to a target by the sixth.
const LARGEST_USEFUL: u32 = HIGHEST_TARGET * LARGEST_TILE;

const LINE_WORDS: usize = (ORIGIN + LARGEST_USEFUL) as usize / 64 + 1;

/// The useful values of five tiles.
pub(super) struct FiveTiles {
    /// Bit `ORIGIN + v` for each value `v`.
    number_line: [u64; LINE_WORDS],
}

impl FiveTiles {
    /// From the two sides of each way to split the tiles.
    pub(super) fn join<'a>(splits: impl Iterator<Item = [&'a FewTiles; 2]>) -> Self {
        let mut five = Self { number_line: [0; LINE_WORDS] };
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

    /// `reached` and the targets that these five make, alone or with `tile` in the last step.
    ///
    /// Taking them from the tile, or dividing the tile by them, reaches no target that the tile alone does not.
    pub(super) fn finish_with(&self, tile: u32, mut reached: TargetSet) -> TargetSet {
        reached |= TargetSet::window(&self.number_line, ORIGIN);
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
