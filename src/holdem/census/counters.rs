//! What a sweep does with the hands that it visits.

use crate::holdem::kernel::{Rows, Tally};
use crate::holdem::layout::CLASSES;
use crate::holdem::{Kernel, Strength};

pub(super) trait Counter: Send + Sized {
    /// Fewer balance the threads better; more spare the cost of a new counter.
    const WALKS_PER_JOB: usize;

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
    const WALKS_PER_JOB: usize = 1;

    fn count_rows(&mut self, rows: Rows<'_>) {
        self.kernel.count(rows, &mut self.tally);
    }

    fn count_one(&mut self, strength: Strength) {
        self.tally[strength.category() as usize] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        self.tally.iter_mut().zip(other.tally).for_each(|(total, more)| *total += more);
        self
    }
}

/// One counter for every possible lane, so that none needs a bounds check. No count can
/// pass the 133,784,560 hands that there are.
pub(super) struct ByStrength(Box<[u32; 1 << 16]>);

impl ByStrength {
    pub(super) fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    pub(super) fn into_counts(self) -> Vec<(Strength, u64)> {
        let mut counts = Vec::with_capacity(CLASSES);
        counts.extend(
            Strength::all().map(|strength| (strength, u64::from(self.0[usize::from(strength.lane())]))),
        );
        counts.retain(|&(_, hands)| hands > 0);
        counts
    }
}

impl Counter for ByStrength {
    const WALKS_PER_JOB: usize = 8;

    fn count_rows(&mut self, rows: Rows<'_>) {
        let counts = &mut *self.0;
        for &number in rows.numbers {
            for (block, live) in rows.row(number).iter().zip(rows.live) {
                for (lane, live) in block.iter().zip(live) {
                    counts[usize::from(lane & live)] += 1;
                }
            }
        }
    }

    fn count_one(&mut self, strength: Strength) {
        self.0[usize::from(strength.lane())] += 1;
    }

    fn merge(mut self, other: Self) -> Self {
        for lane in Strength::all().map(|strength| usize::from(strength.lane())) {
            self.0[lane] += other.0[lane];
        }
        self
    }
}
