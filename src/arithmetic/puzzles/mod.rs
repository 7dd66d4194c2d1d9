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

mod choice;
mod deal;
mod draw_size;
mod error;
mod find;
mod game;
mod graded;
mod histograms;
mod jobs;
mod list;
mod own_list;
mod piles;
mod puzzle;
mod quarters;
mod sheet_row;
mod solutions;
mod solvable;
mod sweep;
mod targets;
mod term;
mod totals;
mod warning;
mod weights;

pub use choice::HandChoice;
pub use deal::Dealer;
pub use draw_size::DrawSize;
pub use error::{GameError, WorkKind};
pub use game::Game;
pub use graded::GradedHand;
#[doc(hidden)]
pub use histograms::{SecondsBin, hands_by_seconds, hands_by_solutions};
pub use list::PuzzleList;
pub use own_list::{ListError, OwnList};
pub use puzzle::{Puzzle, PuzzleRow};
pub use quarters::LevelScale;
pub use sheet_row::SheetRow;
pub use solutions::{Listing, SolutionRow};
pub use solvable::SolvableRow;
pub use sweep::Sweep;
pub use targets::{TargetRow, tabulate_targets};
pub use term::{Sheet, SheetPuzzle, Worksheets};
pub use totals::{GradedTotals, SolvableTotals};
pub use warning::Warning;
pub use weights::WeightRow;

/// The same as [`Worksheets`].
#[deprecated(note = "use `Worksheets`")]
pub type Term = Worksheets;
