//! The best answer to one game.

use super::tiles::TILES_IN_A_GAME;
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::{Hand, Number, Target};
use crate::arithmetic::parse::PuzzleError;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::splits::Part;
use crate::arithmetic::search::value_tables::ValueTables;
use crate::arithmetic::solver::Solver;
use crate::columns;
use crate::table::Cell;

/// The best that some tiles can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What the solution makes.
    pub value: u64,
    /// How far that is from the target.
    pub distance: u64,
    /// It may be a single tile.
    pub solution: Expression,
}

/// The exact answer with the fewest tiles, or else the nearest; of two as near with as few tiles,
/// the lower. The tiles need not be the show's: any two to six from 1 to 1,000 will do.
pub fn solve(tiles: &Hand, target: Target) -> Result<Answer, PuzzleError> {
    let tiles = tiles.numbers();
    if tiles.len() > TILES_IN_A_GAME {
        return Err(PuzzleError::Count { expected: "2 to 6 tiles", found: tiles.len() });
    }
    if tiles.iter().any(|tile| tile.get() == 0) {
        return Err(PuzzleError::invalid(0, "a tile: they run from 1 to 1,000"));
    }
    let (best, part) = best_attempt(tiles, target);
    Ok(Answer { value: best.value, distance: best.distance, solution: solution(tiles, part, best.value) })
}

/// A value that some tiles make. The fields are in the order that decides: the least attempt is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Attempt {
    distance: u64,
    tiles_used: usize,
    value: u64,
}

/// The best attempt, and the first part of `tiles` that makes it.
fn best_attempt(tiles: &[Number], target: Target) -> (Attempt, Part) {
    let tables = ValueTables::new(Rules::COUNTDOWN, tiles);
    let tables = tables.view(tiles).expect("the tables cover their own numbers");
    let mut best = Attempt { distance: u64::MAX, tiles_used: 0, value: 0 };
    let mut best_part = Part::all(tiles.len());
    for part in Part::all(tiles.len()).subparts() {
        for value in tables.values(part).iter().filter_map(|value| value.whole()) {
            let value = value.unsigned_abs();
            let attempt =
                Attempt { distance: value.abs_diff(target.get().into()), tiles_used: part.len(), value };
            if attempt < best {
                best = attempt;
                best_part = part;
            }
        }
    }
    (best, best_part)
}

/// The easiest way to make `value` from all of `part`.
fn solution(tiles: &[Number], part: Part, value: u64) -> Expression {
    if let Some(place) = part.single() {
        return Expression::card(tiles[place]);
    }
    let used = Hand::collect(part.places().map(|place| tiles[place]));
    // The value is no further from the target than a single tile is, so it is under twice the largest target.
    let summary = Solver::new(Rules::COUNTDOWN).summarize(&used, Target(value as u32));
    summary.solution.expect("the search finds each value that the tiles reach")
}

/// One game with its best answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerRow {
    /// All the tiles, used or not.
    pub tiles: Hand,
    /// The number to make.
    pub target: Target,
    /// What [`solve`] gives.
    pub answer: Answer,
}

impl AnswerRow {
    /// Solves the game, as [`solve`] does.
    pub fn solve(tiles: Hand, target: Target) -> Result<Self, PuzzleError> {
        let answer = solve(&tiles, target)?;
        Ok(Self { tiles, target, answer })
    }
}

columns! {
    AnswerRow as row {
        let steps = row.answer.solution.steps();
        "numbers": Text => Cell::Formatted(&row.tiles),
        "target": Label => Cell::whole(row.target.get()),
        "value": Label => Cell::whole(row.answer.value),
        "distance": Label => Cell::whole(row.answer.distance),
        "solution": Text => Cell::Formatted(&row.answer.solution),
        "steps": Text => if steps.is_empty() { Cell::Empty } else { Cell::Text(&steps) },
    }
}
