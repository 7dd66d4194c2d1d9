//! Marking answers as people and language models write them. Start reading at `checker`.
//!
//! What is not the writer's own word is set aside (`reply`). The `answer` is found in the rest, freed of its
//! `decoration`, cut into `tokens` and worked out (`evaluate`). Then `marking` gives it a verdict.
//! `working` does the like for each of several steps.

mod answer;
mod checker;
mod decoration;
mod equations;
mod evaluate;
mod marking;
mod number;
mod reply;
mod tokens;
mod working;
mod written_step;

pub use checker::{Checker, check};
pub use marking::{Dealt, Goal, Marking, StepMarking, Verdict, VerdictTotals};
pub use reply::last_reply;
