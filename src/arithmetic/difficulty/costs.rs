//! The costs of a hand's solutions: of all at once, or of one tree at a time.

use super::features::{MadeBy, Operand, ValueFacts};
use super::grader::{Grader, OperandCosts};
use super::soft_minimum::decay;
use crate::arithmetic::search::graph::{Graph, GroupId};
use crate::arithmetic::search::tree::{Node, NodeId, Shape, SingleTree};

/// The costs of all the solutions, worked out way by way. Six cards have thousands of solution trees,
/// which are never visited.
pub(crate) struct GraphCosts<'a> {
    graph: &'a Graph<'a>,
    grader: &'a Grader<'a>,
    groups: Vec<GroupCosts>,
    ways: Vec<WayCosts>,
}

impl<'a> GraphCosts<'a> {
    pub(crate) fn new(graph: &'a Graph<'a>, grader: &'a Grader<'a>) -> Self {
        let mut groups: Vec<GroupCosts> = Vec::with_capacity(graph.groups.len());
        let mut ways = Vec::with_capacity(graph.ways.len());
        for (id, group) in (0..).zip(&graph.groups) {
            let facts = grader.facts(group.value);
            if group.card.is_some() {
                groups.push(GroupCosts::of_card(facts));
                continue;
            }
            let is_last = id == graph.root();
            let mut costs = GroupCosts::empty(facts);
            for &way in graph.ways_of(id) {
                let operator = way.operator();
                let (small, large) = (&groups[way.small as usize], &groups[way.large as usize]);
                let operands = way.arrange(
                    Operand { facts: &small.facts, card: graph.group(way.small).card },
                    Operand { facts: &large.facts, card: graph.group(way.large).card },
                );
                let step = grader.step_cost(operator, operands, facts, is_last);
                let extra = grader.operand_costs(operator, is_last);
                let least = step + (small.least_as_operand(extra) + large.least_as_operand(extra));
                let total = small.total_as_operand(extra) * large.total_as_operand(extra);
                costs.add(MadeBy::of(operator), least, step + small.baseline + large.baseline, total);
                ways.push(WayCosts { step, least });
            }
            groups.push(costs);
        }
        Self { graph, grader, groups, ways }
    }

    fn of_solutions(&self) -> &GroupCosts {
        &self.groups[self.graph.root() as usize]
    }

    /// -ln Σ exp(-cost) over the solutions.
    pub(crate) fn soft_minimum(&self) -> f64 {
        let costs = self.of_solutions();
        costs.baseline - libm::log(costs.totals.iter().sum())
    }

    /// The solution that costs least. Of several, it is the first that the search found.
    pub(crate) fn easiest(&self) -> SingleTree {
        let least = self.of_solutions().least.into_iter().fold(f64::INFINITY, lower);
        let mut tree = SingleTree::default();
        self.pick(self.graph.root(), &|_, cost| cost <= least, &mut tree);
        tree
    }

    /// Adds to `tree` the first tree of a group that `will_do`, going by how it is made and its cost. That
    /// need not be the group's easiest: costs that differ may round to the same once more is added.
    fn pick(&self, id: GroupId, will_do: &dyn Fn(MadeBy, f64) -> bool, tree: &mut SingleTree) -> Picked {
        let group = self.graph.group(id);
        if group.card.is_some() {
            return Picked { node: tree.push(self.graph.card_node(id)), made_by: MadeBy::Other, cost: 0.0 };
        }
        let made_by_way = |index: usize| MadeBy::of(self.graph.ways[index].operator());
        let mut ways = group.ways();
        // Some way will do, so the last need not be asked.
        let last = ways.next_back().unwrap_or_default();
        let index = ways.find(|&index| will_do(made_by_way(index), self.ways[index].least)).unwrap_or(last);

        let (way, step, made_by) = (self.graph.ways[index], self.ways[index].step, made_by_way(index));
        let extra = self.grader.operand_costs(way.operator(), id == self.graph.root());
        let will_do_beside = |other_operand: f64| {
            move |operand: MadeBy, cost: f64| {
                will_do(made_by, step + (cost + extra.cost(operand) + other_operand))
            }
        };
        let least_small = self.groups[way.small as usize].least_as_operand(extra);
        let large = self.pick(way.large, &will_do_beside(least_small), tree);
        let large_cost = large.cost + extra.cost(large.made_by);
        let small = self.pick(way.small, &will_do_beside(large_cost), tree);
        let small_cost = small.cost + extra.cost(small.made_by);

        let node = tree.push(Node::step(way.operator(), way.arrange(small.node, large.node), group.value));
        Picked { node, made_by, cost: step + (small_cost + large_cost) }
    }
}

/// The costs of a group's trees. What a tree adds to the cost of the next step depends on how it was
/// made, so they are kept apart by [`MadeBy`].
struct GroupCosts {
    facts: ValueFacts,
    least: [f64; MadeBy::ALL.len()],
    /// Σ exp(`baseline` - cost).
    totals: [f64; MadeBy::ALL.len()],
    /// Near the least cost, which keeps the totals from overflowing.
    baseline: f64,
}

impl GroupCosts {
    #[inline(always)]
    fn of_card(facts: ValueFacts) -> Self {
        let mut costs = Self::empty(facts);
        costs.add(MadeBy::Other, 0.0, 0.0, 1.0);
        costs
    }

    #[inline(always)]
    fn empty(facts: ValueFacts) -> Self {
        Self { facts, least: [f64::INFINITY; _], totals: [0.0; _], baseline: f64::INFINITY }
    }

    /// Adds some trees, for which Σ exp(`baseline` - cost) is `total`.
    #[inline(always)]
    fn add(&mut self, made_by: MadeBy, least: f64, baseline: f64, mut total: f64) {
        if self.baseline == f64::INFINITY {
            self.baseline = baseline;
        } else {
            let ratio = decay((baseline - self.baseline).abs());
            if baseline < self.baseline {
                self.totals = self.totals.map(|total| total * ratio);
                self.baseline = baseline;
            } else {
                total *= ratio;
            }
        }
        self.totals[made_by as usize] += total;
        self.least[made_by as usize] = lower(self.least[made_by as usize], least);
    }

    /// The least that one of its trees adds to a step.
    #[inline(always)]
    fn least_as_operand(&self, extra: &OperandCosts) -> f64 {
        let [a, b, c] = MadeBy::ALL.map(|made_by| self.least[made_by as usize] + extra.cost(made_by));
        lower(lower(a, b), c)
    }

    /// Σ exp(`baseline` - what a tree adds to a step).
    #[inline(always)]
    fn total_as_operand(&self, extra: &OperandCosts) -> f64 {
        let [a, b, c] = MadeBy::ALL.map(|made_by| self.totals[made_by as usize] * extra.factor(made_by));
        a + b + c
    }
}

/// One instruction, where `f64::min` takes five to look for NaN.
#[inline(always)]
fn lower(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

struct WayCosts {
    /// Of the step alone.
    step: f64,
    /// Of its easiest tree.
    least: f64,
}

struct Picked {
    node: NodeId,
    made_by: MadeBy,
    cost: f64,
}

/// The cost of each solution tree, for listing them from the easiest on.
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
