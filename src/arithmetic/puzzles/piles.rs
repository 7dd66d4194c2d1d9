//! Spreading the puzzles of a draw evenly over levels and sheets.

use std::collections::VecDeque;

use super::draw_size::DrawSize;
use super::puzzle::Puzzle;
use super::warning::Warning;
use crate::arithmetic::difficulty::level::Level;

/// The puzzles that a draw has found: a pile for each level, in the order they were drawn.
pub(super) struct LevelPiles<'a> {
    /// The wanted levels, easiest first.
    levels: &'a [Level],
    size: DrawSize,
    piles: [VecDeque<Puzzle>; Level::ALL.len()],
}

impl<'a> LevelPiles<'a> {
    pub(super) fn new(levels: &'a [Level], size: DrawSize) -> Self {
        Self { levels, size, piles: Default::default() }
    }

    pub(super) fn add(&mut self, puzzles: Vec<Puzzle>) {
        for puzzle in puzzles {
            self.piles[puzzle.level() as usize].push_back(puzzle);
        }
    }

    fn found(&self, level: Level) -> usize {
        self.piles[level as usize].len()
    }

    pub(super) fn total(&self) -> usize {
        self.piles.iter().map(VecDeque::len).sum()
    }

    /// How many puzzles of each level a sheet has at least.
    fn even_share(&self) -> usize {
        self.size.count / self.levels.len()
    }

    /// Whether `level` has `share` puzzles for every sheet.
    fn has_share(&self, level: Level, share: usize) -> bool {
        self.found(level) >= share.saturating_mul(self.size.sheet_count())
    }

    pub(super) fn all_have_their_share(&self) -> bool {
        // What does not divide evenly goes to the easiest levels.
        let left_over = self.size.count % self.levels.len();
        for (place, &level) in self.levels.iter().enumerate() {
            if !self.has_share(level, self.even_share() + usize::from(place < left_over)) {
                return false;
            }
        }
        true
    }

    /// About how much of its share the level has that is furthest behind.
    pub(super) fn share_found(&self) -> f64 {
        let fewest = self.levels.iter().map(|&level| self.found(level)).min().unwrap_or(0);
        (fewest * self.levels.len()) as f64 / self.size.total().max(1) as f64
    }

    pub(super) fn shortages(&self, hands_drawn: Option<usize>) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for &level in self.levels {
            if !self.has_share(level, self.even_share()) {
                warnings.push(Warning::TooFewOfLevel { level, found: self.found(level), hands_drawn });
            }
        }
        warnings
    }

    /// Each sheet gets one puzzle before any gets another, so that a level that runs out is short
    /// on all of them alike. On a sheet the levels take turns, easiest first.
    pub(super) fn deal_to_sheets(mut self) -> Vec<Vec<Puzzle>> {
        if self.size.total() == 0 {
            return Vec::new();
        }
        let mut sheets: Vec<Vec<Puzzle>> = vec![Vec::new(); self.size.sheet_count()];
        for _ in 0..self.size.count {
            for sheet in &mut sheets {
                let turn = sheet.last().map_or(0, |last| last.level() as usize + 1);
                sheet.extend(self.take_from(turn));
            }
        }
        for sheet in &mut sheets {
            sheet.sort_unstable();
        }
        sheets
    }

    /// The top puzzle of the pile at `turn`. A pile that has run out leaves its turn to the next.
    fn take_from(&mut self, turn: usize) -> Option<Puzzle> {
        let pile_count = self.piles.len();
        (turn..turn + pile_count).find_map(|pile| self.piles[pile % pile_count].pop_front())
    }
}
