//! The overview's section on the 24 game.

use cardsweep::arithmetic::{Level, Target};

use super::columns::{Column, Columns};
use super::{filters, share};
use crate::output::grouped;
use crate::report::faces::Face;
use crate::report::{HandRow, Puzzle, PuzzleTotals, TargetRow};

const HARDEST_SHOWN: usize = 8;

/// Puzzles of this many seconds or more share the last column.
const LONGEST_CHARTED: u64 = 30;

#[derive(askama::Template)]
#[template(path = "overview/puzzles.html")]
pub struct Puzzles<'a> {
    hands: &'a [HandRow],
    /// Easiest first.
    puzzles: &'a [Puzzle],
    targets: &'a [TargetRow],
    pub(super) totals: PuzzleTotals,
    deals: u128,
}

impl<'a> Puzzles<'a> {
    pub fn new(hands: &'a [HandRow], puzzles: &'a [Puzzle], targets: &'a [TargetRow]) -> Self {
        let mut totals = PuzzleTotals::default();
        hands.iter().for_each(|row| totals.add(row));
        let deals = hands.iter().filter_map(|row| row.deals).map(u128::from).sum();
        Self { hands, puzzles, targets, totals, deals }
    }

    fn hardest(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().rev().take(HARDEST_SHOWN)
    }

    fn by_solutions(&self) -> Columns {
        let counts = || self.hands.iter().map(|row| row.summary.solutions);
        let column = |solutions: u64| Column {
            tone: if solutions == 0 { "muted" } else { "plain" },
            ..Column::new(solutions, counts().filter(|&count| count == solutions).count() as u64)
        };
        Columns {
            title: "How many solutions a hand has",
            remark: "Solutions that differ only in their order, or in idle steps, count as one.".into(),
            across: "Distinct solutions",
            up: "Hands",
            columns: (0..=counts().max().unwrap_or(0)).map(column).collect(),
            legend: vec![("muted", "unsolvable".into()), ("plain", "solvable".into())],
        }
    }

    fn by_difficulty(&self) -> Columns {
        let seconds = |puzzle: &Puzzle| (puzzle.difficulty.seconds() as u64).min(LONGEST_CHARTED);
        let column = |from: u64| {
            let alike = Vec::from_iter(self.puzzles.iter().filter(|puzzle| seconds(puzzle) == from));
            let (name, tick) = match from {
                LONGEST_CHARTED => (format!("{from} or more"), Some(format!("{from}+"))),
                _ => (format!("{from} to {}", from + 1), from.is_multiple_of(5).then(|| from.to_string())),
            };
            // Levels change at whole seconds, so a column has only one.
            let tone = alike.first().map_or("muted", |puzzle| puzzle.level().name());
            Column { tone, tick, ..Column::new(name, alike.len() as u64) }
        };
        let entry =
            |level: Level| (level.name(), format!("{level} ({})", self.totals.of_level[level as usize]));
        Columns {
            title: "How long a puzzle takes",
            remark: "The estimated median time of people who solve it.".into(),
            across: "Seconds",
            up: "Solvable hands",
            columns: (self.puzzles.first().map_or(0, seconds)..=LONGEST_CHARTED).map(column).collect(),
            legend: Level::ALL.map(entry).into(),
        }
    }

    fn by_target(&self) -> Columns {
        let column = |row: &TargetRow| {
            let (target, is_classic) = (row.target.get(), row.target == Target::CLASSIC);
            Column {
                tone: if is_classic { "marked" } else { "plain" },
                tick: (target == 1 || target.is_multiple_of(10)).then(|| target.to_string()),
                callout: is_classic.then(|| format!("{target}: {} hands", grouped(row.solvable_hands))),
                ..Column::new(target, row.solvable_hands)
            }
        };
        let easier = self.targets.iter().filter(|row| row.solvable_hands > self.totals.solvable);
        Columns {
            title: "Solvable hands by target",
            remark: format!(
                "Of these {} targets, {} are reached by more hands than 24 is.",
                self.targets.len(),
                easier.count()
            ),
            across: "Target",
            up: "Solvable hands",
            columns: self.targets.iter().map(column).collect(),
            legend: Vec::new(),
        }
    }
}
