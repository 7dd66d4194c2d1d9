//! Ranges of Omaha hands, in ProPokerTools' generic syntax.

mod cards;
mod doubts;
mod expression;
mod hands;
mod order;
mod parse;
mod pattern;
mod problem;
mod shape;
mod span;
mod text;
mod tokens;
mod weights;

pub use text::RangeTextRow;
pub use weights::{Range, RangeRow};
