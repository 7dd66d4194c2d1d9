//! The best answer to one game.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::census::CENSUS;
use super::target_set::TARGETS;
use super::tiles::{Draw, TILES_IN_A_GAME};
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::{Hand, Number, Target};
use crate::arithmetic::parse::PuzzleError;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::splits::Part;
use crate::arithmetic::search::value_tables::ValueTables;
use crate::arithmetic::solver::Solver;
use crate::arithmetic::summary::Summary;
use crate::columns;
use crate::table::Cell;

/// The census takes as long as a hundred searches, so it waits until there seem to be many games.
const SEARCHES_BEFORE_CENSUS: usize = 30;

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
    solve_by(&Solver::new(Rules::COUNTDOWN), tiles, target)
}

/// The same, by a `solver` with Countdown's rules that many games share.
pub(crate) fn solve_by(solver: &Solver, tiles: &Hand, target: Target) -> Result<Answer, PuzzleError> {
    check_tiles(tiles)?;
    let (best, part) = best_attempt(tiles.numbers(), target);
    Ok(Answer {
        value: best.value,
        distance: best.distance,
        solution: easiest(solver, tiles, part, best.value),
    })
}

/// The solution of [`solve`], for a game of the show.
pub(crate) fn best_solution(solver: &Solver, tiles: &Hand, target: Target) -> Expression {
    let (best, part) = best_attempt(tiles.numbers(), target);
    easiest(solver, tiles, part, best.value)
}

/// The ways to make `target` exactly with the fewest tiles, counted and graded. There are none for a lone tile.
pub(crate) fn summarize(solver: &Solver, tiles: &Hand, target: Target) -> Result<Summary, PuzzleError> {
    check_tiles(tiles)?;
    let (best, part) = best_attempt(tiles.numbers(), target);
    if best.distance > 0 || part.len() == 1 {
        return Ok(Summary::default());
    }
    Ok(solver.summarize(&tiles_in(part, tiles), target))
}

fn check_tiles(tiles: &Hand) -> Result<(), PuzzleError> {
    let tiles = tiles.numbers();
    if tiles.len() > TILES_IN_A_GAME {
        return Err(PuzzleError::Count { expected: "2 to 6 tiles", found: tiles.len() });
    }
    if tiles.iter().any(|tile| tile.get() == 0) {
        return Err(PuzzleError::invalid(0, "a tile: they run from 1 to 1,000"));
    }
    Ok(())
}

/// A value that some tiles make. The fields are in the order that decides: the least attempt is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Attempt {
    distance: u64,
    tiles_used: usize,
    value: u64,
}

/// The best attempt, and the first part of `tiles` that makes it.
fn best_attempt(tiles: &[Number], target: Target) -> (Attempt, Part) {
    static SEARCHES: AtomicUsize = AtomicUsize::new(0);
    if let Some(draw) = Draw::of(tiles).filter(|_| tiles.len() > 4 && TARGETS.contains(&target.get()))
        && (SEARCHES.load(Relaxed) >= SEARCHES_BEFORE_CENSUS
            || SEARCHES.fetch_add(1, Relaxed) >= SEARCHES_BEFORE_CENSUS)
        && let Some(found) = look_up(&draw, target.get())
    {
        return found;
    }
    search(tiles, target)
}

/// None if a value that is no target of the show might be as near.
fn look_up(draw: &Draw, target: u32) -> Option<(Attempt, Part)> {
    let reached = CENSUS.reached(draw, draw.whole());
    for distance in 0.. {
        let values = [target - distance, target + distance];
        if !values.iter().all(|value| TARGETS.contains(value)) {
            break;
        } else if !values.iter().any(|&value| reached.contains(value)) {
            continue;
        }
        let mut best: Option<(Attempt, Part)> = None;
        for part in draw.whole().subparts() {
            if best.is_some_and(|(best, _)| best.tiles_used < part.len()) {
                continue;
            }
            for value in values.into_iter().filter(|&value| CENSUS.reached(draw, part).contains(value)) {
                let attempt =
                    Attempt { distance: distance.into(), tiles_used: part.len(), value: value.into() };
                if best.is_none_or(|(best, _)| attempt < best) {
                    best = Some((attempt, part));
                }
            }
        }
        return best;
    }
    None
}

fn search(tiles: &[Number], target: Target) -> (Attempt, Part) {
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
fn easiest(solver: &Solver, tiles: &Hand, part: Part, value: u64) -> Expression {
    if let Some(place) = part.single() {
        return Expression::card(tiles.numbers()[place]);
    }
    // The value is no further from the target than a single tile is, so it is under twice the largest target.
    let solution = solver.easiest_solution(&tiles_in(part, tiles), Target(value as u32));
    solution.expect("the search finds each value that the tiles reach")
}

fn tiles_in(part: Part, tiles: &Hand) -> Hand {
    Hand::collect(part.places().map(|place| tiles.numbers()[place]))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::Random;

    #[test]
    fn looking_up_gives_what_searching_gives() {
        let (mut random, mut found, mut inexact) = (Random::new(5), 0, 0);
        for case in 0..600 {
            let selection = &CENSUS.selections()[random.below(13_243)];
            let tiles = &selection.tiles().numbers()[case % 2..];
            let target = 100 + random.below(900) as u32;
            if let Some(best) = look_up(&Draw::of(tiles).unwrap(), target) {
                assert_eq!(best, search(tiles, Target(target)), "{tiles:?} for {target}");
                found += 1;
                inexact += usize::from(best.0.distance > 0);
            }
        }
        assert!(found > 500 && inexact > 100, "{found} {inexact}");
    }
}
