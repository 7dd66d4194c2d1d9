//! Marking working step by step.
//!
//! The `equations` are picked out of the text, and `crowded` offers a second reading of them. `operands`
//! matches the numbers of each with those on the table, `play` takes the step, and `mark` follows
//! the steps to a verdict.

mod crowded;
mod equations;
mod mark;
mod operands;
mod play;

pub(super) use mark::mark_working;
