//! The puzzles of one or more worksheets: drawn, or made of hands that somebody has chosen.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::draw::{DrawSize, Posed, draw, find_all, sort_by_ease};
use super::error::{GameError, Warning};
use super::game::{Game, HandChoice};
use super::puzzle::{LevelScale, Puzzle, PuzzleRow, Quarters};
use crate::arithmetic::hand::{Hand, HandSize, Target};
use crate::arithmetic::parse::PuzzleError;
use crate::arithmetic::rules::Rules;
use crate::columns;
use crate::sweep::Progress;
use crate::table::{Cell, Column};

/// One or more sheets of puzzles. [`OwnList`] makes them of given hands.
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
    extra_columns: ExtraColumns,
    is_countdown: bool,
}

impl Worksheets {
    /// One sheet of every puzzle of `game` that `choice` wants, easiest first.
    pub fn all(
        game: &Game,
        choice: &HandChoice,
        scale: LevelScale,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        let puzzles = find_all(game, choice, scale, progress)?;
        let size = DrawSize::new(puzzles.len());
        Ok(Self::of_draw(game, vec![puzzles], size, choice.has_own_targets(), Vec::new()))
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
        Ok(Self::of_draw(game, drawn.sheets, size, choice.has_own_targets(), drawn.warnings))
    }

    pub(super) fn of_draw(
        game: &Game,
        dealt: Vec<Vec<Posed>>,
        size: DrawSize,
        has_targets: bool,
        warnings: Vec<Warning>,
    ) -> Self {
        let are_numbered = size.sheets.is_some();
        let mut sheets = Vec::new();
        for (number, mut puzzles) in (1..).zip(dealt) {
            sort_by_ease(&mut puzzles);
            sheets.push(Sheet::of(are_numbered.then_some(number), puzzles));
        }
        let extra_columns = ExtraColumns { target: has_targets, sheet: are_numbered };
        Self { sheets, warnings, extra_columns, is_countdown: game.is_countdown() }
    }

    /// The same puzzles on sheets of the same sizes, from the easiest on the first to the hardest on the last.
    #[must_use]
    pub fn rising(mut self) -> Self {
        let mut puzzles = Vec::from_iter(
            self.puzzles().map(|set| Posed { puzzle: set.puzzle.clone(), target: set.target }),
        );
        sort_by_ease(&mut puzzles);
        let mut puzzles = puzzles.into_iter();
        for sheet in &mut self.sheets {
            *sheet = Sheet::of(sheet.number, puzzles.by_ref().take(sheet.puzzles.len()));
        }
        self
    }

    /// Whether their puzzles are games of Countdown.
    pub fn is_countdown(&self) -> bool {
        self.is_countdown
    }

    /// The columns that sheets will have, before they are drawn.
    pub(crate) fn columns_with(target: bool, sheet: bool) -> Vec<Column> {
        SheetRow::columns_of(ExtraColumns { target, sheet })
    }

    /// The puzzles of all the sheets.
    pub fn puzzles(&self) -> impl Iterator<Item = &SheetPuzzle> {
        self.sheets.iter().flat_map(|sheet| &sheet.puzzles)
    }

    /// Those of a [`PuzzleRow`], then `target` if the puzzles have their own, then `sheet` if the sheets are numbered.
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
    fn of(number: Option<usize>, puzzles: impl IntoIterator<Item = Posed>) -> Self {
        let mut sheet = Self { number, puzzles: Vec::new() };
        for Posed { puzzle, target } in puzzles {
            sheet.add(puzzle, target);
        }
        sheet
    }

    fn add(&mut self, puzzle: Puzzle, target: Target) {
        self.puzzles.push(SheetPuzzle { number: self.puzzles.len() + 1, target, puzzle });
    }
}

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

/// A puzzle with its place on its sheet. [`Worksheets::columns`] names its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetRow<'a> {
    row: PuzzleRow<'a>,
    target: Option<Target>,
    sheet: Option<usize>,
}

impl SheetRow<'_> {
    fn extra_columns(&self) -> ExtraColumns {
        ExtraColumns { target: self.target.is_some(), sheet: self.sheet.is_some() }
    }
}

columns! {
    SheetRow<'_> as row { ..row.row => PuzzleRow }
    optional(extra: ExtraColumns = row.extra_columns()) {
        [if extra.target] {
            "target": Label => row.target.map_or(Cell::Empty, |target| Cell::whole(target.get())),
        }
        [if extra.sheet] {
            "sheet": Label => row.sheet.map_or(Cell::Empty, Cell::count),
        }
    }
}

/// Which columns follow those of a plain list of puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExtraColumns {
    target: bool,
    sheet: bool,
}

impl DrawSize {
    /// The columns that the draw's rows will have.
    pub fn columns(self) -> Vec<Column> {
        Worksheets::columns_with(false, self.sheets.is_some())
    }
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
        if self.game.is_countdown() && target.is_none() {
            return Err(ListError::NoTarget { hand });
        }
        self.has_targets |= target.is_some();
        let target = target.unwrap_or(self.game.target());
        let puzzle = if self.game.is_countdown() {
            Puzzle::of_countdown(self.game, hand.clone(), target)?
        } else {
            Puzzle::of(self.game.grade(hand.clone(), target))
        };
        let Some(puzzle) = puzzle else {
            if self.game.is_countdown()
                && hand.numbers().iter().any(|tile| u32::from(tile.get()) == target.get())
            {
                return Err(ListError::TargetIsATile { hand, target });
            }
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
        Ok(Worksheets {
            sheets: self.sheets,
            warnings: Vec::new(),
            extra_columns,
            is_countdown: self.game.is_countdown(),
        })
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
    /// A game of Countdown lacks its target.
    #[error("{hand} has no target, so it is left out")]
    #[non_exhaustive]
    NoTarget {
        /// The tiles.
        hand: Hand,
    },
    /// A game of Countdown needs no step.
    #[error("{hand} has its target, {target}, as a tile, so it is left out")]
    #[non_exhaustive]
    TargetIsATile {
        /// The tiles.
        hand: Hand,
        /// The number to make.
        target: Target,
    },
    /// A game of Countdown has tiles that cannot be.
    #[error(transparent)]
    Tiles(#[from] PuzzleError),
    /// Some hands name their sheet and others do not.
    #[error("{hand} is left out: either every row names its sheet, or none does")]
    #[non_exhaustive]
    SheetUnclear {
        /// The cards.
        hand: Hand,
    },
}
