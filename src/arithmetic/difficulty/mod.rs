//! How long people take over a puzzle. `docs/difficulty.md` describes the model.

mod decay;
pub(super) mod features;
pub(super) mod grader;
pub(super) mod graph_costs;
pub(super) mod hand_features;
pub(super) mod level;
pub(super) mod model;
pub(super) mod openings;
mod pair_features;
pub(super) mod soft_minimum;
pub(super) mod step_features;
pub(super) mod tree_costs;
pub(super) mod value_facts;
pub(super) mod weight_table;
