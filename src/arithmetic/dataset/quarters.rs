//! Levels as the quarters of a set's own puzzles.

use super::row::DatasetRow;
use crate::arithmetic::difficulty::level::{Difficulty, Level};

/// Gives each solvable row its quarter among `rows`. Equally difficult ones all get that of their middle.
pub(super) fn assign_levels(rows: &mut [DatasetRow]) {
    let mut sorted: Vec<Difficulty> = rows.iter().filter_map(|row| row.difficulty).collect();
    sorted.sort_unstable();

    // The lowest difficulty of each level that has any.
    let mut starts: Vec<(Difficulty, Level)> = Vec::new();
    let mut easier = 0;
    for equals in sorted.chunk_by(Difficulty::eq) {
        let level = Level::ALL[(easier + equals.len() / 2) * Level::ALL.len() / sorted.len()];
        if starts.last().is_none_or(|&(_, last)| last != level) {
            starts.push((equals[0], level));
        }
        easier += equals.len();
    }
    for row in rows {
        let Some(difficulty) = row.difficulty else { continue };
        row.level = starts.iter().rfind(|&&(start, _)| start <= difficulty).map(|&(_, level)| level);
    }
}
