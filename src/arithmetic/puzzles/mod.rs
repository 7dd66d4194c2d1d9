//! Whole games: sweeping their hands, dealing one, and drawing puzzles.
//!
//! A [`Game`] is a deck, a target and rules, and a [`HandChoice`] says which of its hands are wanted.
//! Work that would take too long is refused before it starts, and the rest can be cancelled through
//! its [`Progress`](crate::sweep::Progress).
//!
//! ```
//! use cardsweep::arithmetic::puzzles::{Game, HandChoice, PuzzleList, Sweep};
//! use cardsweep::arithmetic::{HandSize, Level};
//! use cardsweep::sweep::Progress;
//!
//! let (game, progress) = (Game::classic(), Progress::new());
//! let every_hand = HandChoice::new(HandSize::CLASSIC);
//! assert_eq!(Sweep::graded(&game, &every_hand)?.totals(&progress)?.solvable, 1_362);
//!
//! let hard = every_hand.with_levels(&[Level::Hard]);
//! let list = PuzzleList::draw(&game, &hard, 10, 7, &progress)?;
//! assert!(list.puzzles.iter().all(|puzzle| puzzle.level() == Level::Hard));
//! # Ok::<(), cardsweep::arithmetic::puzzles::GameError>(())
//! ```

mod countdown;
mod draw;
mod error;
mod game;
mod jobs;
mod puzzle;
mod solutions;
mod sweep;
mod targets;
mod worksheets;

pub use super::difficulty::model::WeightRow;
pub(crate) use countdown::GameRow;
pub use draw::{DrawSize, PuzzleList};
pub use error::{GameError, Warning, WorkKind};
pub use game::{Dealer, Game, GradedHand, HandChoice};
pub use puzzle::{LevelScale, Puzzle, PuzzleRow};
pub use solutions::{Listing, SolutionRow};
pub use sweep::{GradedTotals, SolvableRow, SolvableTotals, Sweep};
#[doc(hidden)]
pub use sweep::{SecondsBin, hands_by_seconds, hands_by_solutions};
pub use targets::{TargetRow, tabulate_targets};
pub use worksheets::{ListError, OwnList, Sheet, SheetPuzzle, SheetRow, Worksheets};

/// The same as [`Worksheets`].
#[deprecated(note = "use `Worksheets`")]
pub type Term = Worksheets;
