//! How graded hands spread over numbers of solutions, and over times to solve.

use super::graded::GradedHand;
use crate::arithmetic::difficulty::level::{Difficulty, Level};

/// How many of `hands` have no solution, how many have one, and so on up to the most that any has.
pub fn hands_by_solutions(hands: &[GradedHand]) -> Vec<u64> {
    let mut counts = Vec::new();
    for hand in hands {
        let solutions = hand.summary.solutions as usize;
        if solutions >= counts.len() {
            counts.resize(solutions + 1, 0);
        }
        counts[solutions] += 1;
    }
    counts
}

/// The hands whose estimated time to solve has the same whole number of seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SecondsBin {
    /// The time, rounded down.
    pub seconds: u16,
    /// The level of that time. Levels change at whole seconds.
    pub level: Level,
    /// How many hands there are.
    pub hands: u64,
}

/// The solvable `hands`, in a bin for each second from the quickest hand's up to `longest`. The last
/// bin takes all slower hands too.
pub fn hands_by_seconds(hands: &[GradedHand], longest: u16) -> Vec<SecondsBin> {
    let mut bins = Vec::new();
    for seconds in 0..=longest {
        bins.push(SecondsBin { seconds, level: Difficulty::from_seconds(seconds.into()).level(), hands: 0 });
    }
    for difficulty in hands.iter().filter_map(|hand| hand.summary.difficulty) {
        bins[(difficulty.seconds() as usize).min(longest.into())].hands += 1;
    }
    bins.into_iter().skip_while(|bin| bin.hands == 0).collect()
}
