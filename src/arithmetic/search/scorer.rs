//! How a caller attaches a score to each tree while the search builds it.
//!
//! Trees share their subtrees, so scoring each node once is far less work than walking every
//! finished tree.

use super::node::Node;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;

/// A step that the search is about to add.
#[derive(Clone, Copy)]
pub(crate) struct NewStep<'a, Score> {
    pub(crate) operator: Operator,
    pub(crate) left: &'a Node<Score>,
    pub(crate) right: &'a Node<Score>,
    /// Whether it makes the target from all the cards.
    pub(crate) is_last: bool,
}

pub(crate) trait Scorer {
    type Score: Copy;

    fn score_card(&self, value: Fraction) -> Self::Score;

    /// The score of a step alone. It may depend on the operands' values and on which of them are
    /// cards, but no more: the search reuses it for all the trees with those values.
    fn score_step(&self, step: NewStep<'_, Self::Score>, result: Fraction) -> Self::Score;

    /// The score of the whole tree that ends in `step`, given that of the step alone.
    fn score_tree(&self, step: NewStep<'_, Self::Score>, step_score: Self::Score) -> Self::Score;
}

/// For a search that only finds or counts.
pub(crate) struct NoScores;

impl Scorer for NoScores {
    type Score = ();

    fn score_card(&self, _: Fraction) {}

    fn score_step(&self, _: NewStep<'_, ()>, _: Fraction) {}

    fn score_tree(&self, _: NewStep<'_, ()>, _: ()) {}
}
