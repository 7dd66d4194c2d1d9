//! The cost of each of a hand's solution trees, for listing them from the easiest on.

use super::grader::Grader;
use super::step_features::{MadeBy, Operand};
use super::value_facts::ValueFacts;
use crate::arithmetic::search::node::{Node, NodeId, Shape};

pub(crate) struct TreeCosts<'a> {
    grader: &'a Grader<'a>,
    nodes: &'a [Node],
    /// One for each node.
    graded: Vec<Graded>,
}

struct Graded {
    facts: ValueFacts,
    cost: f64,
}

impl<'a> TreeCosts<'a> {
    /// `nodes` are the operands that the solutions share, each after its own.
    pub(crate) fn new(nodes: &'a [Node], grader: &'a Grader<'a>) -> Self {
        let mut costs = Self { grader, nodes, graded: Vec::with_capacity(nodes.len()) };
        for node in nodes {
            costs.graded.push(costs.grade(node, false));
        }
        costs
    }

    /// The cost of the solution that ends in `top`.
    pub(crate) fn of_solution(&self, top: &Node) -> f64 {
        self.grade(top, true).cost
    }

    fn grade(&self, node: &Node, is_last: bool) -> Graded {
        let facts = self.grader.facts(node.value);
        let Shape::Step { operator, left, right } = node.shape else { return Graded { facts, cost: 0.0 } };
        let step = self.grader.step_cost(operator, [self.operand(left), self.operand(right)], facts, is_last);
        let extra = self.grader.operand_costs(operator, is_last);
        let operand_cost = |id: NodeId| {
            let made_by = self.nodes[id as usize].operator().map_or(MadeBy::Other, MadeBy::of);
            self.graded[id as usize].cost + extra.cost(made_by)
        };
        Graded { facts, cost: step + (operand_cost(left) + operand_cost(right)) }
    }

    fn operand(&self, id: NodeId) -> Operand<'_> {
        Operand { facts: &self.graded[id as usize].facts, card: self.nodes[id as usize].number() }
    }
}
