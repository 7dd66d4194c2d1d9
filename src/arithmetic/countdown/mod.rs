//! The numbers round of Countdown: six tiles, positive whole steps, and tiles may stay unused.
//!
//! ```
//! use cardsweep::arithmetic::countdown;
//!
//! let answer = countdown::solve(&"100 75 50 25 6 3".parse()?, "952".parse()?)?;
//! assert_eq!((answer.value, answer.distance), (952, 0));
//! # Ok::<(), cardsweep::arithmetic::PuzzleError>(())
//! ```

mod census;
mod targets;
mod values;

pub use census::{Selection, census};
pub use targets::TARGETS;

use super::search::splits::Part;
use super::search::value_tables::ValueTables;
use super::{Expression, Hand, PuzzleError, Rules, Solver, Target};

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
    let numbers = tiles.numbers();
    if numbers.len() > 6 {
        return Err(PuzzleError::Count { expected: "2 to 6 tiles", found: numbers.len() });
    } else if numbers[0].get() == 0 {
        return Err(PuzzleError::invalid(0, "a tile: they run from 1 to 1,000"));
    }
    let goal = u64::from(target.get());
    let (reach, mut nearest) = (ValueTables::new(Rules::COUNTDOWN, numbers), Vec::new());
    let reach = reach.view(numbers).expect("a reach covers its own numbers");
    for part in Part::all(numbers.len()).subparts() {
        let values = reach.values(part).iter().filter_map(|value| value.whole()).map(i64::unsigned_abs);
        nearest.extend(
            values.map(|value| (value.abs_diff(goal), part.len(), value)).min().map(|rank| (rank, part)),
        );
    }
    let ((distance, _, value), part) =
        nearest.into_iter().min_by_key(|&(rank, _)| rank).expect("each tile is a value");
    let solution = match part.single() {
        Some(place) => Expression::card(numbers[place]),
        None => {
            // It is at least as near as any single tile, so the value is under twice the largest target.
            let summary = Solver::new(Rules::COUNTDOWN)
                .summarize(&Hand::collect(part.places().map(|place| numbers[place])), Target(value as u32));
            summary.solution.expect("the search finds each value that the tiles reach")
        }
    };
    Ok(Answer { value, distance, solution })
}
