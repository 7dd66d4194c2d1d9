//! What all the solutions of one hand come to.

use foldhash::HashSet;

use super::difficulty::grader::{Grade, Grader};
use super::difficulty::level::Difficulty;
use super::difficulty::openings::Openings;
use super::difficulty::soft_minimum::SoftMinimum;
use super::expression::Expression;
use super::search::distinct::SolutionKey;
use super::search::tree::Tree;
use super::tidy::tidy;

/// All that a sweep says about one hand.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// How many distinct solutions there are.
    pub solutions: u64,
    /// How many fully bracketed ways there are to write one, negative steps included.
    pub expressions: u64,
    /// Whether it is solvable, but only by way of a fraction.
    pub needs_fractions: bool,
    /// The easiest solution, if there is any.
    pub solution: Option<Expression>,
    /// How long people take to find one, if there is any.
    pub difficulty: Option<Difficulty>,
}

/// Counts solution trees. It needs no grader.
#[derive(Default)]
pub(super) struct SolutionCounter {
    distinct: HashSet<SolutionKey>,
    expressions: u64,
    has_whole_solution: bool,
}

impl SolutionCounter {
    #[inline]
    pub(super) fn add<Score: Copy>(&mut self, tree: Tree<'_, Score>) {
        if tree.top.is_canonical {
            self.distinct.insert(SolutionKey::of(tree));
        }
        self.expressions += u64::from(tree.top.spellings.same);
        self.has_whole_solution |= !tree.top.has_fraction;
    }
}

/// Builds a [`Summary`] from a hand's solution trees, one at a time.
pub(super) struct SummaryBuilder {
    counter: SolutionCounter,
    costs: SoftMinimum,
    easiest: Option<Expression>,
}

impl SummaryBuilder {
    pub(super) fn new() -> Self {
        Self { counter: SolutionCounter::default(), costs: SoftMinimum::new(), easiest: None }
    }

    #[inline]
    pub(super) fn add(&mut self, tree: Tree<'_, Grade>) {
        self.counter.add(tree);
        let cost = tree.top.score.cost;
        if cost < self.costs.least() {
            self.easiest = Some(Expression::of(tree));
        }
        self.costs.add(cost);
    }

    pub(super) fn finish(self, grader: &Grader<'_>, openings: &Openings<'_>) -> Summary {
        let Some(easiest) = self.easiest else { return Summary::default() };
        Summary {
            solutions: self.counter.distinct.len() as u64,
            expressions: self.counter.expressions,
            needs_fractions: !self.counter.has_whole_solution,
            solution: Some(tidy(&easiest, openings.rules)),
            difficulty: Some(grader.difficulty(&self.costs, openings)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::hand::{Hand, Target};
    use crate::arithmetic::rules::Rules;
    use crate::arithmetic::search::backward::{Wanted, search};
    use crate::arithmetic::search::scorer::NoScores;
    use crate::arithmetic::search::value_tables::ValueTables;

    fn count_without_a_grader(hand: &str) -> usize {
        let hand: Hand = hand.parse().unwrap();
        let tables = ValueTables::new(Rules::CLASSIC, hand.numbers());
        let tables = tables.view(hand.numbers()).unwrap();
        let (mut counter, mut every_key) = (SolutionCounter::default(), HashSet::default());
        search(&tables, Target::CLASSIC, Wanted::Every, &NoScores, |tree| {
            counter.add(tree);
            every_key.insert(SolutionKey::of(tree));
        });
        assert!(counter.distinct == every_key, "{hand}: a solution has no canonical tree");
        counter.distinct.len()
    }

    #[test]
    fn solutions_are_counted_without_a_grader() {
        assert_eq!(count_without_a_grader("3 3 8 8"), 1);
        assert_eq!(count_without_a_grader("1 1 1 1"), 0);
        assert!(count_without_a_grader("2 3 4 6 12") > 1);
    }
}
