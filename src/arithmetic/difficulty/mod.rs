//! How long people take over a puzzle. `docs/difficulty.md` describes the model.

pub(super) mod costs;
pub(super) mod features;
pub(super) mod grader;
pub(super) mod level;
pub(super) mod model;
pub(super) mod openings;
pub(super) mod soft_minimum;
