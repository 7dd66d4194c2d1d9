//! How long people take over a puzzle. `docs/difficulty.md` describes the model.

mod decay;
pub(super) mod features;
pub(super) mod grader;
pub(super) mod hand_features;
pub(super) mod level;
pub(super) mod model;
pub(super) mod openings;
mod pair_features;
pub(super) mod soft_minimum;
mod step_features;
mod value_facts;
mod weight_table;
