//! Listing a hand's solutions from the easiest on: each distinct one, or every way to write them.

use std::vec;

use foldhash::HashMap;

use super::difficulty::costs::TreeCosts;
use super::difficulty::grader::Grader;
use super::expression::{Exact, Expression, Halves};
use super::operator::Operator;
use super::rules::Rules;
use super::search::distinct::Simplifier;
use super::search::forest::{Forest, Trees};
use super::search::graph::Graph;
use super::search::tree::Tree;
use super::tidy::tidy;
use crate::sweep::{Cancelled, Progress};

/// After so many trees, progress is reported.
const TREES_IN_A_BATCH: u64 = 1 << 12;

/// Each distinct solution, written in its easiest way.
pub(super) fn distinct_solutions(
    graph: &Graph<'_>,
    grader: &Grader<'_>,
    progress: &Progress,
) -> Result<Vec<Expression>, Cancelled> {
    let mut simplifier = Simplifier::default();
    let mut places = HashMap::default();
    let mut solutions: Vec<GradedExpression> = Vec::new();
    for_each_tree(graph, grader, progress, |tree, cost, order| {
        let graded = || GradedExpression { expression: Expression::of(tree), cost, order };
        let place = *places.entry(simplifier.key(tree)).or_insert(solutions.len());
        if place == solutions.len() {
            solutions.push(graded());
        } else if cost < solutions[place].cost {
            solutions[place] = graded();
        }
    })?;
    sort(&mut solutions);
    Ok(solutions.iter().map(|solution| tidy(&solution.expression, graph.rules)).collect())
}

/// Every way to write a solution. The spellings of a tree are made only when it is reached.
pub(super) struct Expressions {
    trees: vec::IntoIter<GradedExpression>,
    spellings: vec::IntoIter<Expression>,
    rules: Rules,
    /// How many are still to come.
    left: usize,
}

impl Expressions {
    pub(super) fn new(
        graph: &Graph<'_>,
        grader: &Grader<'_>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut trees = Vec::new();
        for_each_tree(graph, grader, progress, |tree, cost, order| {
            trees.push(GradedExpression { expression: Expression::of(tree), cost, order });
        })?;
        sort(&mut trees);
        let left = graph.group(graph.root()).expressions() as usize;
        Ok(Self { trees: trees.into_iter(), rules: graph.rules, left, ..Self::default() })
    }
}

impl Default for Expressions {
    /// None at all.
    fn default() -> Self {
        Self { trees: Default::default(), spellings: Default::default(), rules: Rules::CLASSIC, left: 0 }
    }
}

impl Iterator for Expressions {
    type Item = Expression;

    fn next(&mut self) -> Option<Expression> {
        if self.spellings.len() == 0 {
            self.spellings = spellings(&self.trees.next()?.expression, self.rules).into_iter();
        }
        self.left -= 1;
        self.spellings.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

struct GradedExpression {
    expression: Expression,
    cost: f64,
    /// When the search found it, which settles equal costs.
    order: u64,
}

/// Visits every solution tree with its cost and its place in the search's order.
fn for_each_tree(
    graph: &Graph<'_>,
    grader: &Grader<'_>,
    progress: &Progress,
    mut visit: impl FnMut(Tree<'_>, f64, u64),
) -> Result<(), Cancelled> {
    let forest = Forest::new(graph, Trees::Every);
    let costs = TreeCosts::new(forest.nodes(), grader);
    progress.start(forest.size() / TREES_IN_A_BATCH);
    let mut order = 0;
    forest.try_for_each_solution(|tree| {
        visit(tree, costs.of_solution(tree.top), order);
        order += 1;
        if order % TREES_IN_A_BATCH == 0 {
            progress.advance(1);
        }
        progress.check()
    })
}

fn sort(all: &mut [GradedExpression]) {
    all.sort_unstable_by(|a, b| a.cost.total_cmp(&b.cost).then(a.order.cmp(&b.order)));
}

/// Every way to write `solution` with its operands swapped and, where the rules fold signs, its
/// subtractions turned round. `solution` itself comes first, and all have its value.
fn spellings(solution: &Expression, rules: Rules) -> Vec<Expression> {
    let mut spellings = vec![solution.clone()];
    for spelling in spellings_of_either_sign(solution, rules) {
        if spelling.value > Exact::ZERO && spelling.expression != *solution {
            spellings.push(spelling.expression);
        }
    }
    spellings
}

/// One way to write a tree. Its value is the tree's, or the opposite.
#[derive(PartialEq)]
struct Spelling {
    expression: Expression,
    value: Exact,
}

impl Spelling {
    fn join(left: &Self, operator: Operator, right: &Self) -> Self {
        Self {
            expression: Expression::join(&left.expression, operator, &right.expression),
            value: operator.apply(left.value, right.value),
        }
    }

    fn is_negative(&self) -> bool {
        self.value < Exact::ZERO
    }
}

fn spellings_of_either_sign(expression: &Expression, rules: Rules) -> Vec<Spelling> {
    let Some(Halves { left, operator, right }) = expression.halves() else {
        return vec![Spelling { expression: expression.clone(), value: expression.value() }];
    };
    let lefts = spellings_of_either_sign(&left, rules);
    let rights = spellings_of_either_sign(&right, rules);
    let folded = operator.is_additive() && rules.folds_negative_steps();
    let mut spellings = Vec::new();
    for left in &lefts {
        for right in &rights {
            // `a+b` is `a-(-b)`, and `a-b` is `a+(-b)`.
            let signs_differ = left.is_negative() != right.is_negative();
            let written = if folded && signs_differ { operator.inverse() } else { operator };
            spellings.push(Spelling::join(left, written, right));
            if folded || operator.commutes() {
                spellings.push(Spelling::join(right, written, left));
            }
        }
    }
    // Operands made of equal cards give each spelling twice.
    spellings.sort_unstable_by(|a, b| a.expression.cmp(&b.expression));
    spellings.dedup();
    spellings
}
