//! About how long work will take, so that it can be cut into jobs, or refused before it starts.
//!
//! The times are rough constants and no clock is read, so every machine refuses the same requests.

use super::error::{GameError, WorkKind};
use super::game::Game;
use crate::arithmetic::hand::{HandSize, Target};

const SECONDS_IN_A_DAY: f64 = 86_400.0;

/// The seconds that one core takes over a hand of 2, 3, 4, 5, 6 and 7 cards.
struct SecondsBySize([f64; 6]);

impl SecondsBySize {
    const fn get(&self, size: HandSize) -> f64 {
        self.0[size.get() - 2]
    }
}

const TO_GRADE: SecondsBySize = SecondsBySize([4e-7, 1e-6, 3e-6, 5e-5, 7e-4, 0.04]);
const TO_SOLVE_CLASSIC_VALUES: SecondsBySize = SecondsBySize([3e-7, 5e-7, 7e-7, 1e-6, 2e-6, 4e-6]);
const TO_SOLVE_ANY_VALUES: SecondsBySize = SecondsBySize([5e-7, 1e-6, 8e-6, 2e-5, 5e-5, 2e-4]);
const TO_PROVE_UNSOLVABLE: SecondsBySize = SecondsBySize([0.0, 0.0, 3e-7, 1e-5, 4e-4, 2e-2]);
const TO_LIST_EVERY_VALUE: SecondsBySize = SecondsBySize([5e-7, 2e-6, 2e-5, 4e-4, 5e-3, 0.5]);

const LARGEST_CLASSIC_VALUE: f64 = 13.0;

/// From this many cards on, an unsolvable hand costs so much that it pays to sample how many there are.
const FEWEST_CARDS_SAMPLED: usize = 6;
const SAMPLE_HANDS: usize = 16;
const SAMPLE_SEED: u64 = 0;

/// About how long one core takes over one hand.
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
    pub(super) fn to_solve(game: &Game, size: HandSize, targets: &[Target]) -> Self {
        // Larger values make the target in fewer ways, and their parts are shared by fewer hands.
        let largest_value = game.deck().values().last().map_or(0.0, |value| f64::from(value.get()));
        let slowdown = (largest_value / LARGEST_CLASSIC_VALUE).max(1.0);
        let to_solve = (TO_SOLVE_CLASSIC_VALUES.get(size) * slowdown).min(TO_SOLVE_ANY_VALUES.get(size));
        let per_target = to_solve + unsolvable_share(game, size, targets) * TO_PROVE_UNSOLVABLE.get(size);
        // With many targets, the solver lists all that the hand makes instead.
        Self { seconds: (targets.len() as f64 * per_target).min(TO_LIST_EVERY_VALUE.get(size)) }
    }

    /// How many hands one core gets through in `seconds`.
    pub(super) fn hands_in(self, seconds: f64) -> u128 {
        (seconds / self.seconds) as u128
    }

    /// Refuses more `hands` than one core gets through in a day.
    pub(super) fn check_limit(self, hands: u128, work: WorkKind) -> Result<(), GameError> {
        let days = hands as f64 * self.seconds / SECONDS_IN_A_DAY;
        if days > 1.0 {
            return Err(GameError::TooMuchWork { work, hands, days: days.ceil() as u64 });
        }
        Ok(())
    }
}

/// The share of a few seeded hands that miss their target. Small hands are all assumed to.
fn unsolvable_share(game: &Game, size: HandSize, targets: &[Target]) -> f64 {
    if size.get() < FEWEST_CARDS_SAMPLED {
        return 1.0;
    }
    let mut solved = 0;
    for (turn, hand) in game.deck().deal(size, SAMPLE_SEED).take(SAMPLE_HANDS).enumerate() {
        // The targets are cut into equal stretches, and each hand tries the middle of one.
        let target = targets[(2 * turn + 1) * targets.len() / (2 * SAMPLE_HANDS)];
        if game.solver().any_solution(&hand, target).is_some() {
            solved += 1;
        }
    }
    1.0 - f64::from(solved) / SAMPLE_HANDS as f64
}
