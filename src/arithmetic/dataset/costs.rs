//! About how many seconds one core takes over the work of a draw, which chooses its method and
//! says when to give up. No clock is read, so a seed gives the same rows on every machine.
//! Changing a figure may change what a seed gives.

use super::pool::Pool;
use crate::arithmetic::hand::HandSize;

/// How long a thread works before it reports, and looks whether the work is cancelled.
const JOB: f64 = 0.001;

/// To note whether one pair belongs to a pool.
const TO_COUNT_A_PAIR: f64 = 3e-9;

/// What hands of one size cost.
pub(super) struct Costs {
    /// To find a solution.
    pub(super) hit: f64,
    /// To show that there is none.
    pub(super) miss: f64,
    /// To work out every value of a hand.
    pub(super) listing: f64,
    /// To find, count and grade every solution.
    pub(super) grading: f64,
}

impl Costs {
    pub(super) const fn of(size: HandSize) -> Self {
        let (hit, miss, listing, grading) = match size.get() {
            2 => (2e-7, 2e-7, 4e-7, 4e-7),
            3 => (3e-7, 3e-7, 1.2e-6, 1e-6),
            4 => (1e-6, 2e-6, 2e-5, 3e-6),
            5 => (1e-5, 5e-5, 4e-4, 5e-5),
            6 => (5e-5, 1e-3, 1e-2, 7e-4),
            _ => (2e-4, 3e-2, 0.5, 0.04),
        };
        Self { hit, miss, listing, grading }
    }

    /// To tell which of the targets of `pool` one hand makes.
    pub(super) fn to_sort_targets(&self, pool: &Pool<'_>) -> f64 {
        let targets = pool.targets.list().len() as f64;
        let counting = if pool.solvable { 0.0 } else { targets * TO_COUNT_A_PAIR };
        self.listing.min(targets * self.miss) + counting
    }
}

/// How many pieces of work a job has, if each takes `seconds`.
pub(super) fn job_length(seconds: f64) -> usize {
    ((JOB / seconds) as usize).max(1)
}
