//! Marking answers as people and language models write them.
//!
//! The answer is found in the text (`extract`), freed of the value that it claims (`equation`), cut
//! into `tokens` and worked out (`evaluate`). Then `marking` gives it a verdict.

mod dealt;
mod decoration;
mod equation;
mod evaluate;
mod extract;
mod faults;
mod goal;
mod marking;
mod misused;
mod tokens;
mod verdict;

pub use dealt::Dealt;
pub use goal::Goal;
pub use marking::{Marking, check};
pub use verdict::{Verdict, VerdictTotals};
