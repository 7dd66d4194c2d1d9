//! The commands of the 24 game.

mod answer;
mod check;
mod dataset;
mod fit;
mod moves;
mod options;
mod puzzles;
mod solve;
mod sweep;

pub use answer::Answer;
pub use check::{Check, GivenAnswer, MarkedAnswer};
pub use dataset::Dataset;
pub use fit::{Fit, GivenTime};
pub use moves::Moves;
pub use options::{GameOptions, GivenHand, HandOptions, RuleOptions, StepOptions};
pub use puzzles::Puzzles;
pub use solve::{ChosenHand, Deal, Solve};
pub use sweep::{Sweep, SweepTotals};
