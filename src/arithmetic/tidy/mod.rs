//! Writing a solution as a person would. Start reading at `rewrite`.

mod chain;
mod idle;
mod rewrite;
mod worked;

pub(super) use rewrite::tidy;
