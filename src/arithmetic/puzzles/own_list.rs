//! Sheets of hands that somebody has chosen.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::error::GameError;
use super::game::Game;
use super::puzzle::Puzzle;
use super::quarters::{LevelScale, Quarters};
use super::sheet_row::ExtraColumns;
use super::term::{Sheet, Worksheets};
use crate::arithmetic::hand::{Hand, HandSize, Target};
use crate::arithmetic::rules::Rules;
use crate::sweep::Progress;

/// Why a hand is left out of an [`OwnList`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The hand has no solution.
    #[error(
        "{hand} cannot make {target}{}, so it is left out",
        if *.rules == Rules::CLASSIC { "" } else { " under these rules" }
    )]
    #[non_exhaustive]
    Unsolvable {
        /// The cards.
        hand: Hand,
        /// The number to make.
        target: Target,
        /// The game's rules.
        rules: Rules,
    },
    /// Some hands name their sheet and others do not.
    #[error("{hand} is left out: either every row names its sheet, or none does")]
    #[non_exhaustive]
    SheetUnclear {
        /// The cards.
        hand: Hand,
    },
}

/// Gathers given hands into sheets. Sheets and puzzles keep the order in which they first come.
pub struct OwnList<'a> {
    game: &'a Game,
    sheets: Vec<Sheet>,
    /// Where in `sheets` the sheet of each number is.
    places: HashMap<Option<usize>, usize>,
    has_targets: bool,
}

impl<'a> OwnList<'a> {
    /// An empty list, to be solved and graded as `game` is.
    pub fn new(game: &'a Game) -> Self {
        Self { game, sheets: Vec::new(), places: HashMap::new(), has_targets: false }
    }

    /// Adds `hand` to the end of its sheet. Without a target of its own, it has the game's.
    pub fn add(&mut self, hand: Hand, target: Option<Target>, sheet: Option<usize>) -> Result<(), ListError> {
        if self.sheets.first().is_some_and(|first| first.number.is_some() != sheet.is_some()) {
            return Err(ListError::SheetUnclear { hand });
        }
        self.has_targets |= target.is_some();
        let target = target.unwrap_or(self.game.target());
        let Some(puzzle) = Puzzle::of(self.game.grade(hand.clone(), target)) else {
            return Err(ListError::Unsolvable { hand, target, rules: self.game.rules() });
        };
        let place = *self.places.entry(sheet).or_insert(self.sheets.len());
        if place == self.sheets.len() {
            self.sheets.push(Sheet { number: sheet, puzzles: Vec::new() });
        }
        self.sheets[place].add(puzzle, target);
        Ok(())
    }

    /// The sheets. A relative level is a puzzle's quarter among the deck's hands of its size and target.
    pub fn finish(mut self, scale: LevelScale, progress: &Progress) -> Result<Worksheets, GameError> {
        if scale == LevelScale::Relative {
            self.set_relative_levels(progress)?;
        }
        let are_numbered = self.sheets.iter().any(|sheet| sheet.number.is_some());
        let extra_columns = ExtraColumns { target: self.has_targets, sheet: are_numbered };
        Ok(Worksheets { sheets: self.sheets, warnings: Vec::new(), extra_columns })
    }

    fn set_relative_levels(&mut self, progress: &Progress) -> Result<(), GameError> {
        let mut known = HashMap::new();
        for set in self.sheets.iter_mut().flat_map(|sheet| &mut sheet.puzzles) {
            let size = HandSize(set.puzzle.hand.numbers().len());
            let quarters = match known.entry((size, set.target)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(Quarters::of(self.game, size, set.target, progress)?),
            };
            quarters.set_level(&mut set.puzzle);
        }
        Ok(())
    }
}
