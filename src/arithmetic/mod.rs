//! The 24 game and its relatives: make a target from some numbers with `+ - * /`.
//!
//! ```
//! use cardsweep::arithmetic::{Rules, Solver, Target};
//!
//! let solver = Solver::new(Rules::CLASSIC);
//! let solutions = solver.solutions(&"3 3 8 8".parse()?, Target::CLASSIC);
//! assert_eq!(solutions[0].to_string(), "8/(3-8/3)");
//! # Ok::<(), cardsweep::arithmetic::PuzzleError>(())
//! ```

mod check;
pub mod countdown;
pub mod dataset;
mod deck;
mod difficulty;
mod easiest_first;
mod estimate;
mod explanation;
mod expression;
mod faces;
mod fit;
mod four_card_sweep;
mod fraction;
mod hand;
mod moves;
mod operator;
mod parse;
pub mod puzzles;
mod reach;
mod rules;
mod search;
mod solver;
mod summary;
mod tidy;

pub use check::{
    Checker, Dealt, Goal, Marking, PuzzleKey, ScoreRow, Scores, StepMarking, Verdict, VerdictTotals, check,
    ends_in_thought, last_reply,
};
pub use deck::Deck;
pub use difficulty::level::{Difficulty, Level};
pub use difficulty::model::{Model, ModelError};
pub use expression::{Expression, Step};
pub use faces::WrittenCards;
pub use fit::{Fit, Timings};
pub use hand::{Faces, Hand, HandSize, Number, Target, Targets};
pub(crate) use moves::MixedNumber;
pub use moves::{Move, Position, next_moves};
#[allow(deprecated)]
pub use moves::{moves, moves_with_progress};
pub use parse::PuzzleError;
pub use rules::{Operators, Rules};
pub use solver::Solver;
pub use summary::Summary;
