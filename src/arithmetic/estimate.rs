//! About how long one core takes over a hand. That cuts work into jobs, chooses how a data set is drawn,
//! ends a search for puzzles, and refuses what would take too long.
//!
//! No clock is read, so every machine draws and refuses alike. **The figures are frozen**: they decide what
//! a seed draws, and so they stay as they are when the code gets faster.

use super::deck::Deck;
use super::hand::{HandSize, Target};
use super::solver::Solver;
use crate::sweep::threads::items_per_job;

/// The seconds for a hand of 2, 3, 4, 5, 6 and 7 cards.
pub(super) struct SecondsBySize([f64; 6]);

impl SecondsBySize {
    pub(super) const fn get(&self, size: HandSize) -> f64 {
        self.0[size.get() - 2]
    }
}

/// To find, count and grade every solution.
pub(super) const TO_GRADE: SecondsBySize = SecondsBySize([4e-7, 1e-6, 3e-6, 5e-5, 7e-4, 0.04]);

// For a sweep, which takes a deck's hands in order.
const TO_SOLVE_CLASSIC_VALUES: SecondsBySize = SecondsBySize([3e-7, 5e-7, 7e-7, 1e-6, 2e-6, 4e-6]);
const TO_SOLVE_ANY_VALUES: SecondsBySize = SecondsBySize([5e-7, 1e-6, 8e-6, 2e-5, 5e-5, 2e-4]);
const TO_PROVE_UNSOLVABLE: SecondsBySize = SecondsBySize([0.0, 0.0, 3e-7, 1e-5, 4e-4, 2e-2]);
const TO_LIST_EVERY_VALUE: SecondsBySize = SecondsBySize([5e-7, 2e-6, 2e-5, 4e-4, 5e-3, 0.5]);

// For a data set, which takes them at random.
pub(super) const TO_SOLVE_AT_RANDOM: SecondsBySize = SecondsBySize([2e-7, 3e-7, 1e-6, 1e-5, 5e-5, 2e-4]);
pub(super) const TO_FAIL_AT_RANDOM: SecondsBySize = SecondsBySize([2e-7, 3e-7, 2e-6, 5e-5, 1e-3, 3e-2]);
pub(super) const TO_LIST_AT_RANDOM: SecondsBySize = SecondsBySize([4e-7, 1.2e-6, 2e-5, 4e-4, 1e-2, 0.5]);

/// To note that a hand does not make one target.
pub(super) const TO_COUNT_A_TARGET: f64 = 3e-9;

/// Work of more than a day is refused.
pub(super) const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// A search for puzzles stops only at the end of a job, so this is frozen too.
const MOST_HANDS_IN_A_JOB: usize = 256;

const LARGEST_CLASSIC_VALUE: f64 = 13.0;

/// From this many cards on, an unsolvable hand costs so much that it pays to sample how many there are.
const FEWEST_CARDS_SAMPLED: usize = 6;
const SAMPLE_HANDS: usize = 16;
const SAMPLE_SEED: u64 = 0;

/// About how long one core takes over one hand of a sweep.
#[derive(Clone, Copy)]
pub(super) struct TimePerHand {
    seconds: f64,
}

impl TimePerHand {
    /// To find, count and grade every solution.
    pub(super) const fn to_grade(size: HandSize) -> Self {
        Self { seconds: TO_GRADE.get(size) }
    }

    /// To find one solution for each of `targets`, or show that there is none.
    pub(super) fn to_solve(solver: &Solver, deck: &Deck, size: HandSize, targets: &[Target]) -> Self {
        // Larger values make the target in fewer ways, and their parts are shared by fewer hands.
        let largest_value = deck.values().last().map_or(0.0, |value| f64::from(value.get()));
        let slowdown = (largest_value / LARGEST_CLASSIC_VALUE).max(1.0);
        let to_solve = (TO_SOLVE_CLASSIC_VALUES.get(size) * slowdown).min(TO_SOLVE_ANY_VALUES.get(size));
        let per_target =
            to_solve + unsolvable_share(solver, deck, size, targets) * TO_PROVE_UNSOLVABLE.get(size);
        // With many targets, the solver lists all that the hand makes instead.
        Self { seconds: (targets.len() as f64 * per_target).min(TO_LIST_EVERY_VALUE.get(size)) }
    }

    /// How many hands one core gets through in `seconds`.
    pub(super) fn hands_in(self, seconds: f64) -> u128 {
        (seconds / self.seconds) as u128
    }

    pub(super) fn hands_in_a_job(self) -> usize {
        items_per_job(self.seconds).min(MOST_HANDS_IN_A_JOB)
    }

    pub(super) fn days_for(self, hands: u128) -> f64 {
        hands as f64 * self.seconds / SECONDS_IN_A_DAY
    }
}

/// The share of a few seeded hands that miss their target. Small hands are all assumed to.
fn unsolvable_share(solver: &Solver, deck: &Deck, size: HandSize, targets: &[Target]) -> f64 {
    if size.get() < FEWEST_CARDS_SAMPLED {
        return 1.0;
    }
    let mut solved = 0;
    for (turn, hand) in deck.deal(size, SAMPLE_SEED).take(SAMPLE_HANDS).enumerate() {
        // The targets are cut into equal stretches, and each hand tries the middle of one.
        let target = targets[(2 * turn + 1) * targets.len() / (2 * SAMPLE_HANDS)];
        if solver.any_solution(&hand, target).is_some() {
            solved += 1;
        }
    }
    1.0 - f64::from(solved) / SAMPLE_HANDS as f64
}
