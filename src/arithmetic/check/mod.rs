//! Marking answers as people and language models write them. Start reading at `checker`.
//!
//! What is not the writer's own word is set aside (`reply`). The `answer` is found in the rest: by a mark
//! such as `boxed`, or in `prose` by its `wording`; it may be that there is `no_solution`. An expression is freed
//! of its `decoration`, cut into `tokens` and worked out (`evaluate`). Then `marking` gives it a verdict.
//! `readings` does the like for several steps.

mod answer;
mod boxed;
mod checker;
mod decoration;
mod equations;
mod evaluate;
mod marking;
mod no_solution;
mod number;
mod prose;
mod readings;
mod reply;
mod respelling;
mod score;
mod tokens;
mod wording;
mod working;
mod written_step;

pub use checker::{Checker, check};
pub use marking::{Dealt, Goal, Marking, StepMarking, Verdict, VerdictTotals};
pub use reply::{ends_in_thought, last_reply};
pub use score::{PuzzleKey, ScoreRow, Scores};
