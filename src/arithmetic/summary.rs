//! What all the solutions of one hand come to.

use super::difficulty::costs::GraphCosts;
use super::difficulty::grader::Grader;
use super::difficulty::level::Difficulty;
use super::difficulty::openings::Openings;
use super::expression::Expression;
use super::search::distinct::count_solutions;
use super::search::graph::Graph;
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

impl Summary {
    pub(super) fn of(graph: &Graph<'_>, grader: &Grader<'_>, openings: &Openings<'_>) -> Self {
        let solutions = graph.group(graph.root());
        let costs = GraphCosts::new(graph, grader);
        Self {
            solutions: count_solutions(graph),
            expressions: solutions.expressions(),
            needs_fractions: !solutions.has_whole_tree,
            solution: Some(tidy(&Expression::of(costs.easiest().tree()), graph.rules)),
            difficulty: Some(grader.difficulty(costs.soft_minimum(), openings)),
        }
    }
}

#[cfg(test)]
mod tests {
    use foldhash::HashSet;

    use super::*;
    use crate::arithmetic::difficulty::costs::TreeCosts;
    use crate::arithmetic::difficulty::soft_minimum::SoftMinimum;
    use crate::arithmetic::search::backward::Wanted;
    use crate::arithmetic::search::distinct::SolutionKey;
    use crate::arithmetic::search::forest::{Forest, Trees};
    use crate::arithmetic::{Hand, Number, Rules, Solver, Target};
    use crate::sweep::Random;

    /// Visits every tree, and works out each one's key and cost.
    fn tree_by_tree(solver: &Solver, hand: &Hand, target: Target) -> Option<(u64, Expression, Difficulty)> {
        let graph = solver.search(hand, target, Wanted::Every)?;
        let grader = solver.grader(hand.numbers(), target);
        let (mut keys, mut costs, mut easiest) = (HashSet::default(), SoftMinimum::new(), None);
        let forest = Forest::new(&graph, Trees::Every);
        let tree_costs = TreeCosts::new(forest.nodes(), &grader);
        forest.for_each_solution(|tree| {
            keys.insert(SolutionKey::of(tree));
            let cost = tree_costs.of_solution(tree.top);
            if cost < costs.least() {
                easiest = Some(Expression::of(tree));
            }
            costs.add(cost);
        });
        let difficulty = grader.difficulty(costs.value(), &Openings::of(&graph, target));
        Some((keys.len() as u64, tidy(&easiest?, graph.rules), difficulty))
    }

    #[test]
    fn working_way_by_way_gives_what_visiting_every_tree_gives() {
        let mut random = Random::new(3);
        let mut solvable = 0;
        for operators in ["+-*/", "+-*", "-*/", "+*"] {
            for rules in [Rules::CLASSIC, Rules::CLASSIC.without_fractions(), Rules::COUNTDOWN] {
                let solver = Solver::new(rules.with_operators(operators.parse().unwrap()));
                for case in 0..60 {
                    let (size, values) = (2 + case % 5, [4, 7, 14][case % 3]);
                    let hand = Hand::collect((0..size).map(|_| Number(random.below(values) as u16)));
                    let target = Target(1 + random.below(2 * values) as u32);
                    let Summary { solutions, solution, difficulty, .. } = solver.summarize(&hand, target);
                    let found = solution.zip(difficulty).map(|(easiest, grade)| (solutions, easiest, grade));
                    solvable += usize::from(found.is_some());
                    assert_eq!(found, tree_by_tree(&solver, &hand, target), "{hand} for {target}");
                }
            }
        }
        assert!(solvable > 250, "{solvable}");
    }
}
