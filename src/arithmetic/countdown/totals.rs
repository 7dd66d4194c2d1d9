//! What some selections add up to, target by target.

use super::selection::Selection;
use super::target_set::{TARGET_COUNT, TARGETS};
use crate::columns;
use crate::sweep::threads;
use crate::table::Cell;

/// How many selections reach one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TargetRow {
    /// One of [`TARGETS`].
    pub target: u32,
    /// How many selections were tried.
    pub selections: u64,
    /// How many of them make the target exactly.
    pub solvable_selections: u64,
}

impl TargetRow {
    fn of(target: u32, selections: &[Selection]) -> Self {
        let solvable = selections.iter().filter(|selection| selection.reaches(target)).count();
        Self { target, selections: selections.len() as u64, solvable_selections: solvable as u64 }
    }
}

columns! {
    TargetRow as row {
        "target": Label => Cell::whole(row.target),
        "selections": Count => Cell::whole(row.selections),
        "solvable_selections": Count => Cell::whole(row.solvable_selections),
    }
}

/// What some selections add up to. A game is one selection with one target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// How many selections there are.
    pub selections: u64,
    /// How many of them reach every target.
    pub perfect_selections: u64,
    /// A row for each target, ascending.
    pub targets: Vec<TargetRow>,
}

impl Totals {
    /// Adds up `selections`.
    pub fn of(selections: &[Selection]) -> Self {
        let perfect = selections.iter().filter(|selection| selection.solvable_targets() == TARGET_COUNT);
        Self {
            selections: selections.len() as u64,
            perfect_selections: perfect.count() as u64,
            targets: threads::map(TARGETS, |target| TargetRow::of(target, selections)),
        }
    }

    /// How many games there are.
    pub fn games(&self) -> u64 {
        self.selections * self.targets.len() as u64
    }

    /// How many games have an exact answer.
    pub fn solvable_games(&self) -> u64 {
        self.targets.iter().map(|row| row.solvable_selections).sum()
    }

    /// The `count` targets that the fewest selections reach, hardest first.
    pub fn hardest(&self, count: usize) -> Vec<TargetRow> {
        let mut targets = self.targets.clone();
        targets.sort_by_key(|row| row.solvable_selections);
        targets.truncate(count);
        targets
    }
}
