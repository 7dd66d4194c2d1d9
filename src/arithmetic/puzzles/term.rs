//! The puzzles of one worksheet, or of a whole term of them.

use super::choice::HandChoice;
use super::draw_size::DrawSize;
use super::error::GameError;
use super::find::{draw, find_all};
use super::game::Game;
use super::puzzle::{Puzzle, PuzzleRow};
use super::quarters::LevelScale;
use super::sheet_row::{ExtraColumns, SheetRow};
use super::warning::Warning;
use crate::arithmetic::hand::Target;
use crate::sweep::Progress;
use crate::table::Column;

/// A puzzle as it stands on a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetPuzzle {
    /// Its place on the sheet, from 1.
    pub number: usize,
    /// The number to make.
    pub target: Target,
    /// The cards, their level and a solution.
    pub puzzle: Puzzle,
}

/// Puzzles that are handed out together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// Its number, if it is one of numbered sheets.
    pub number: Option<usize>,
    /// In the order in which they are set.
    pub puzzles: Vec<SheetPuzzle>,
}

impl Sheet {
    fn of(number: Option<usize>, puzzles: Vec<Puzzle>, target: Target) -> Self {
        let mut sheet = Self { number, puzzles: Vec::with_capacity(puzzles.len()) };
        for puzzle in puzzles {
            sheet.add(puzzle, target);
        }
        sheet
    }

    pub(super) fn add(&mut self, puzzle: Puzzle, target: Target) {
        self.puzzles.push(SheetPuzzle { number: self.puzzles.len() + 1, target, puzzle });
    }
}

/// One or more sheets of puzzles. [`OwnList`](super::OwnList) makes one of given hands.
///
/// ```
/// use cardsweep::arithmetic::HandSize;
/// use cardsweep::arithmetic::puzzles::{DrawSize, Game, HandChoice, LevelScale, Worksheets};
/// use cardsweep::sweep::Progress;
///
/// let (game, choice) = (Game::classic(), HandChoice::new(HandSize::CLASSIC));
/// let size = DrawSize::new(20).for_sheets(12);
/// let worksheets = Worksheets::draw(&game, &choice, LevelScale::Relative, size, 7, &Progress::new())?;
/// assert_eq!((worksheets.sheets.len(), worksheets.rows().count()), (12, 240));
/// # Ok::<(), cardsweep::arithmetic::puzzles::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worksheets {
    /// The sheets, in order.
    pub sheets: Vec<Sheet>,
    /// How they fall short of what was asked for.
    pub warnings: Vec<Warning>,
    pub(super) extra_columns: ExtraColumns,
}

impl Worksheets {
    /// One sheet of every puzzle of `game` that `choice` wants, easiest first.
    pub fn all(
        game: &Game,
        choice: &HandChoice,
        scale: LevelScale,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        let sheet = Sheet::of(None, find_all(game, choice, scale, progress)?, game.target());
        Ok(Self { sheets: vec![sheet], warnings: Vec::new(), extra_columns: ExtraColumns::default() })
    }

    /// Draws sheets that share no puzzle. Each runs from easiest to hardest, evenly over the wanted
    /// levels as far as those have enough. The same seed draws the same sheets.
    pub fn draw(
        game: &Game,
        choice: &HandChoice,
        scale: LevelScale,
        size: DrawSize,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        let drawn = draw(game, choice, scale, size, seed, progress)?;
        let are_numbered = size.sheets.is_some();
        let mut sheets = Vec::new();
        for (number, puzzles) in (1..).zip(drawn.sheets) {
            sheets.push(Sheet::of(are_numbered.then_some(number), puzzles, game.target()));
        }
        let extra_columns = ExtraColumns { target: false, sheet: are_numbered };
        Ok(Self { sheets, warnings: drawn.warnings, extra_columns })
    }

    /// The puzzles of all the sheets.
    pub fn puzzles(&self) -> impl Iterator<Item = &SheetPuzzle> {
        self.sheets.iter().flat_map(|sheet| &sheet.puzzles)
    }

    /// Those of a [`PuzzleRow`], then `target` if a list gave targets, then `sheet` if the sheets are numbered.
    pub fn columns(&self) -> Vec<Column> {
        SheetRow::columns_of(self.extra_columns)
    }

    /// A row for each puzzle, sheet after sheet.
    pub fn rows(&self) -> impl Iterator<Item = SheetRow<'_>> {
        self.sheets.iter().flat_map(move |sheet| sheet.puzzles.iter().map(move |set| self.row(sheet, set)))
    }

    fn row<'a>(&self, sheet: &Sheet, set: &'a SheetPuzzle) -> SheetRow<'a> {
        SheetRow {
            row: PuzzleRow { number: set.number, puzzle: &set.puzzle },
            target: self.extra_columns.target.then_some(set.target),
            sheet: sheet.number,
        }
    }
}
