//! The commands of the 24 game.

mod answer;
mod check;
mod dataset;
mod fit;
mod mark;
mod moves;
mod options;
mod puzzles;
mod solve;
mod sweep;

pub use answer::Answer;
pub use check::{Check, GivenAnswer, MarkedAnswer, Scored};
pub use dataset::Dataset;
pub use fit::{Fit, GivenTime};
pub use mark::{KeyRow, Mark, Paper, PupilRow, Question, question_in};
pub use moves::Moves;
pub use options::{GameOptions, GivenHand, HandOptions, PuzzleOptions, RuleOptions, StepOptions};
pub use puzzles::Puzzles;
pub use solve::{ChosenHand, Deal, Solve};
pub use sweep::{Sweep, SweepTotals};
