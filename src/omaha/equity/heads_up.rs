//! How a deal of two players can end.

use std::cmp::Ordering;

use crate::poker::equity::{Scorer, Standing};

/// How one player's hand compares with the other's: `Greater` is better.
#[derive(Clone, Copy)]
pub(super) struct Comparison {
    pub(super) high: Ordering,
    /// None if neither has a low.
    pub(super) low: Option<Ordering>,
}

impl Comparison {
    /// Counts `weight` deals that end so for the player in `seat`.
    pub(super) fn score(self, seat: usize, weight: f64, scorer: &mut Scorer<'_>) {
        // Only the order of the numbers matters, and the smaller is the better.
        let number = |order: Ordering| (2 - order as i8) as u8;
        let mut standings = [Standing { high: 2, low: self.low.map_or(Standing::NO_LOW, |_| 2) }; 2];
        standings[seat] =
            Standing { high: number(self.high).into(), low: self.low.map_or(Standing::NO_LOW, number) };
        scorer.add(&standings, weight);
    }
}
