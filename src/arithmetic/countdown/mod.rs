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
mod games;
mod solve;
mod target_set;
mod tiles;
mod values;

#[allow(deprecated)]
pub use census::census;
pub use census::{Selection, TargetRow, Totals, selections};
pub(crate) use games::GameChoice;
pub use games::level_of;
pub use solve::{Answer, AnswerRow, solve};
pub(crate) use solve::{best_solution, solve_by, summarize};
pub use target_set::TARGETS;
pub(crate) use tiles::TILES;
pub use tiles::{LargeTiles, LargeTilesError};
