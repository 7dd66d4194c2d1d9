//! What a sweep does with the hands that it visits.

use crate::poker::kernel::{Kernel, Rows, Tally};
use crate::poker::ranking::Ranking;
use crate::poker::strength::Strength;

pub(super) trait Counter: Send + Sized {
    fn count_rows(&mut self, rows: Rows<'_>);
    fn count_one(&mut self, strength: Strength);
    fn merge(self, other: Self) -> Self;
}

pub(super) struct ByCategory {
    kernel: Kernel,
    pub(super) tally: Tally,
}

impl ByCategory {
    pub(super) fn new(kernel: Kernel) -> Self {
        Self { kernel, tally: Tally::default() }
    }
}

impl Counter for ByCategory {
    fn count_rows(&mut self, rows: Rows<'_>) {
        self.kernel.count(rows, &mut self.tally);
    }

    fn count_one(&mut self, strength: Strength) {
        self.tally[strength.category() as usize] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        for (total, more) in self.tally.iter_mut().zip(other.tally) {
            *total += more;
        }
        self
    }
}

/// One counter for every possible code, so that none needs a bounds check. No count can
/// pass the 133,784,560 hands that there are.
pub(super) struct ByStrength {
    ranking: Ranking,
    counts: Box<[u32; 1 << 16]>,
}

impl ByStrength {
    pub(super) fn new(ranking: Ranking) -> Self {
        Self { ranking, counts: bytemuck::zeroed_box() }
    }

    pub(super) fn into_counts(self) -> Vec<(Strength, u64)> {
        let mut counts = Vec::new();
        for strength in Strength::all_in(self.ranking) {
            let hands = self.counts[usize::from(strength.code())];
            if hands > 0 {
                counts.push((strength, hands.into()));
            }
        }
        counts
    }
}

impl Counter for ByStrength {
    fn count_rows(&mut self, rows: Rows<'_>) {
        let counts = &mut *self.counts;
        for &number in rows.numbers {
            for (block, live) in rows.row(number).iter().zip(rows.live) {
                for (code, live) in block.iter().zip(live) {
                    counts[usize::from(code & live)] += 1;
                }
            }
        }
    }

    fn count_one(&mut self, strength: Strength) {
        self.counts[usize::from(strength.code())] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        for code in Strength::all_in(self.ranking).map(|strength| usize::from(strength.code())) {
            self.counts[code] += other.counts[code];
        }
        self
    }
}
