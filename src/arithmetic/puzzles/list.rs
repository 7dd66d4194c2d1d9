//! Lists of puzzles: all that a game has, or a seeded draw that is spread over the levels.

use super::choice::HandChoice;
use super::draw_size::DrawSize;
use super::error::GameError;
use super::find::{draw, find_all};
use super::game::Game;
use super::puzzle::{Puzzle, PuzzleRow};
use super::quarters::LevelScale;
use super::warning::Warning;
use crate::sweep::Progress;

/// Some puzzles of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleList {
    /// Easiest first.
    pub puzzles: Vec<Puzzle>,
    /// How the list falls short of what was asked for.
    pub warnings: Vec<Warning>,
}

impl PuzzleList {
    /// Every puzzle of `game` that `choice` wants.
    pub fn all(game: &Game, choice: &HandChoice, progress: &Progress) -> Result<Self, GameError> {
        let puzzles = find_all(game, choice, LevelScale::Seconds, progress)?;
        Ok(Self { puzzles, warnings: Vec::new() })
    }

    /// Draws `count` different puzzles, evenly over the wanted levels as far as those have enough.
    /// The same seed draws the same puzzles.
    pub fn draw(
        game: &Game,
        choice: &HandChoice,
        count: usize,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        let drawn = draw(game, choice, LevelScale::Seconds, DrawSize::new(count), seed, progress)?;
        Ok(Self { puzzles: drawn.sheets.into_iter().flatten().collect(), warnings: drawn.warnings })
    }

    /// The puzzles, numbered from 1.
    pub fn rows(&self) -> impl Iterator<Item = PuzzleRow<'_>> {
        (1..).zip(&self.puzzles).map(|(number, puzzle)| PuzzleRow { number, puzzle })
    }
}
