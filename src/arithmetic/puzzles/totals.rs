//! What the rows of a sweep add up to.

use super::graded::GradedHand;
use super::solvable::SolvableRow;
use crate::arithmetic::difficulty::level::Level;

/// What some graded hands add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GradedTotals {
    /// How many hands there are.
    pub hands: u64,
    /// How many of them have a solution.
    pub solvable: u64,
    /// The ways to draw one that has.
    pub solvable_deals: u128,
    /// Their distinct solutions.
    pub solutions: u64,
    /// The ways to write those.
    pub expressions: u128,
    /// How many hands are solvable only by way of a fraction.
    pub need_fractions: u64,
    by_level: [u64; Level::ALL.len()],
}

impl GradedTotals {
    /// Adds up `hands`.
    pub fn of(hands: &[GradedHand]) -> Self {
        let mut totals = Self::default();
        totals.add(hands);
        totals
    }

    /// How many hands are puzzles of `level`.
    pub const fn of_level(&self, level: Level) -> u64 {
        self.by_level[level as usize]
    }

    pub(super) fn add(&mut self, hands: &[GradedHand]) {
        for GradedHand { summary, deals, .. } in hands {
            self.hands += 1;
            let Some(difficulty) = summary.difficulty else { continue };
            self.solvable += 1;
            self.solvable_deals += u128::from(deals.unwrap_or(0));
            self.solutions += summary.solutions;
            self.expressions += u128::from(summary.expressions);
            self.need_fractions += u64::from(summary.needs_fractions);
            self.by_level[difficulty.level() as usize] += 1;
        }
    }
}

/// How many of some hands are solvable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvableTotals {
    /// How many hands there are.
    pub hands: u64,
    /// How many of them have a solution.
    pub solvable: u64,
}

impl SolvableTotals {
    pub(super) fn of(rows: &[SolvableRow]) -> Self {
        let solvable = rows.iter().filter(|row| row.solution.is_some()).count();
        Self { hands: rows.len() as u64, solvable: solvable as u64 }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.hands += other.hands;
        self.solvable += other.solvable;
    }
}
