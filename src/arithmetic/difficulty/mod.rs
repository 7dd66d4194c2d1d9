//! How long people take over a puzzle. `docs/difficulty.md` describes the model.

mod advice;
mod features;
mod fit;
mod grader;
mod least_squares;
mod level;
mod model;
mod openings;

pub(super) use advice::{explain, hint};
pub(super) use features::Traits;
pub use fit::{Fit, Timings};
pub(super) use grader::{Grader, SoftMinimum};
pub use level::{Difficulty, Level};
pub use model::{Model, ModelError};
pub(super) use openings::Openings;
