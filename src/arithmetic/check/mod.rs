//! Marking answers as people and language models write them.
//!
//! What is not the writer's own word is set aside (`reply`). The answer is found in the rest (`extract`,
//! `answer`), freed of the value that it claims (`equation`), cut into `tokens` and worked out
//! (`evaluate`). Then `marking` gives it a verdict. `working` does the like for each of several steps.

mod answer;
mod checker;
mod dealt;
mod decoration;
mod equation;
mod evaluate;
mod extract;
mod faults;
mod goal;
mod marking;
mod misused;
mod number;
mod phrases;
mod reply;
mod tokens;
mod verdict;
mod working;

pub use checker::{Checker, check};
pub use dealt::Dealt;
pub use goal::Goal;
pub use marking::{Marking, StepMarking};
pub use reply::last_reply;
pub use verdict::{Verdict, VerdictTotals};
