//! Marking working step by step.
//!
//! The `equations` are picked out of the text. `operands` matches the numbers of each with those on the
//! table, `play` takes the step, and `mark` follows the steps to a verdict.

mod equations;
mod mark;
mod operands;
mod play;

pub(super) use mark::mark_working;
