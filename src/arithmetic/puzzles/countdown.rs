//! Sheets of Countdown's games, whose level goes by the tiles that they need.

use super::draw::{DrawSize, LevelPiles, Posed};
use super::error::GameError;
use super::game::Game;
use super::puzzle::Puzzle;
use super::worksheets::{SheetPuzzle, Worksheets};
use crate::arithmetic::countdown::{GameChoice, level_of};
use crate::arithmetic::difficulty::level::Level;
use crate::columns;
use crate::sweep::{Cancelled, Progress, Random, threads};
use crate::table::Cell;

/// They are sorted in memory.
const MOST_GAMES: usize = 1_000_000;

impl Worksheets {
    /// As [`Worksheets::draw`] does, for [`Game::countdown`]. No `levels` stand for all.
    pub(crate) fn draw_countdown(
        game: &Game,
        choice: &GameChoice,
        levels: &[Level],
        size: DrawSize,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        if size.total() > MOST_GAMES {
            return Err(GameError::TooManyGames { limit: MOST_GAMES });
        }
        let levels = Vec::from_iter(
            Level::ALL.into_iter().filter(|level| levels.is_empty() || levels.contains(level)),
        );
        let mut piles = LevelPiles::new(&levels, size);
        for &level in &levels {
            // A target that is one of the tiles is no puzzle.
            let games = choice.needing(|tiles| tiles > 1 && level_of(tiles) == level);
            for drawn in games.shuffled(Random::stream(seed, level as u64)).take(size.total()) {
                piles.add(level, drawn);
            }
        }
        let dealt = piles.deal(None)?;

        progress.start(size.total() as u64);
        let mut sheets = Vec::new();
        for games in dealt.sheets {
            sheets.push(threads::try_map(games, |(tiles, target)| -> Result<Posed, Cancelled> {
                progress.check()?;
                progress.advance(1);
                let puzzle = Puzzle::of_countdown(game, tiles, target).ok().flatten();
                Ok(Posed { puzzle: puzzle.expect("the census found that it has a solution"), target })
            })?);
        }
        Ok(Self::of_draw(game, sheets, size, true, dealt.warnings))
    }

    /// A row for each game, sheet after sheet, with the columns of Countdown.
    pub(crate) fn game_rows(&self) -> impl Iterator<Item = GameRow<'_>> {
        self.sheets
            .iter()
            .flat_map(|sheet| sheet.puzzles.iter().map(|set| GameRow { set, sheet: sheet.number }))
    }
}

/// A game of Countdown with its place on its sheet.
pub(crate) struct GameRow<'a> {
    set: &'a SheetPuzzle,
    sheet: Option<usize>,
}

columns! {
    GameRow<'_> as row {
        let puzzle = &row.set.puzzle;
        "number": Label => Cell::count(row.set.number),
        "numbers": Text => Cell::Formatted(&puzzle.hand),
        "target": Label => Cell::whole(row.set.target.get()),
        "level": Text => Cell::Text(puzzle.level().name()),
        "tiles_needed": Count => Cell::count(puzzle.solution.card_count()),
        "hint": Text => Cell::Text(&puzzle.solution.countdown_hint_in_english()),
        "solution": Text => Cell::Formatted(&puzzle.solution),
    }
    optional(are_numbered: bool = row.sheet.is_some()) {
        [if are_numbered] {
            "sheet": Label => row.sheet.map_or(Cell::Empty, Cell::count),
        }
    }
}
