//! What whole sweeps add up to, for a terminal's summary and for the overview.

use cardsweep::arithmetic::Summary;
use cardsweep::arithmetic::countdown::{Selection, TARGETS};
use rayon::prelude::*;

#[derive(Default)]
pub struct PuzzleTotals {
    pub hands: u64,
    pub solvable: u64,
    pub solvable_deals: u128,
    pub solutions: u64,
    pub expressions: u128,
    pub need_fractions: u64,
    pub of_level: [u64; 4],
}

impl PuzzleTotals {
    pub fn add(&mut self, row: &super::HandRow) {
        let Summary { solutions, expressions, needs_fractions, difficulty, .. } = row.summary;
        self.hands += 1;
        if let Some(difficulty) = difficulty {
            self.solvable += 1;
            self.solvable_deals += u128::from(row.deals.unwrap_or(0));
            self.solutions += solutions;
            self.expressions += u128::from(expressions);
            self.need_fractions += u64::from(needs_fractions);
            self.of_level[difficulty.level() as usize] += 1;
        }
    }
}

/// How many of some Countdown selections reach one target.
#[derive(Clone, Copy)]
pub struct CountdownTarget {
    pub target: u32,
    pub selections: u64,
    pub solvable: u64,
}

pub struct CountdownTotals {
    pub selections: u64,
    /// How many of them reach every target.
    pub perfect: u64,
    pub targets: Vec<CountdownTarget>,
}

impl CountdownTotals {
    pub fn of(all: &[Selection]) -> Self {
        let selections = all.len() as u64;
        let count = |target: u32| CountdownTarget {
            target,
            selections,
            solvable: all.iter().filter(|selection| selection.reaches(target)).count() as u64,
        };
        let targets: Vec<CountdownTarget> = TARGETS.into_par_iter().map(count).collect();
        let perfect = all.iter().filter(|selection| selection.solvable_targets() as usize == targets.len());
        Self { selections, perfect: perfect.count() as u64, targets }
    }

    pub fn games(&self) -> u64 {
        self.selections * self.targets.len() as u64
    }

    pub fn solvable_games(&self) -> u64 {
        self.targets.iter().map(|target| target.solvable).sum()
    }

    /// The `count` targets that the fewest selections reach, hardest first.
    pub fn hardest(&self, count: usize) -> Vec<CountdownTarget> {
        let mut targets = self.targets.clone();
        targets.sort_by_key(|target| target.solvable);
        targets.truncate(count);
        targets
    }
}
