//! Unpacking a graph into trees: all of them, or only those in canonical order.

use std::convert::Infallible;
use std::hint::select_unpredictable as select;
use std::ops::Range;

use super::graph::{Graph, GroupId, Way};
use super::tree::{Magnitude, Node, NodeId, Tree};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;

/// Which trees to unpack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trees {
    Every,
    /// Those whose sums and products are in canonical order. Every distinct solution has one, and with
    /// six cards they are about one tree in nine.
    Canonical,
}

/// The trees of one group.
#[derive(Clone)]
struct List {
    nodes: Range<NodeId>,
    magnitude: Magnitude,
}

/// The trees of every group but the solutions, which are many and are made as they are visited.
pub(crate) struct Forest<'a> {
    graph: &'a Graph<'a>,
    trees: Trees,
    nodes: Vec<Node>,
    /// One for each group.
    lists: Vec<List>,
}

impl<'a> Forest<'a> {
    pub(crate) fn new(graph: &'a Graph<'a>, trees: Trees) -> Self {
        // No order is asked under rules by which terms cannot be moved.
        let trees = if graph.rules.can_regroup() { trees } else { Trees::Every };
        let nodes = Vec::with_capacity(2 * graph.ways.len());
        let mut forest = Self { graph, trees, nodes, lists: Vec::with_capacity(graph.groups.len()) };
        for id in 0..graph.root() {
            let group = graph.group(id);
            let start = forest.nodes.len() as NodeId;
            if group.card.is_some() {
                forest.nodes.push(graph.card_node(id));
            } else if group.value.is_zero() && trees == Trees::Canonical {
                forest.add_zeros(id);
            } else {
                forest.add_trees(id);
            }
            let magnitude = Magnitude::of(group.value.magnitude());
            forest.lists.push(List { nodes: start..forest.nodes.len() as NodeId, magnitude });
        }
        forest
    }

    /// The operands that the solutions share, each after its own.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// How many pairs of operands the solutions are made of. With every tree, that is their number.
    pub(crate) fn size(&self) -> u64 {
        let trees = |id: GroupId| self.list(id).nodes.len() as u64;
        self.graph.ways_of(self.graph.root()).iter().map(|way| trees(way.small) * trees(way.large)).sum()
    }

    /// Visits the solutions in the order that the search found them.
    #[inline]
    pub(crate) fn for_each_solution(&self, mut visit: impl FnMut(Tree<'_>)) {
        let Ok(()) = self.try_for_each_solution(|tree| -> Result<(), Infallible> {
            visit(tree);
            Ok(())
        });
    }

    /// The same, up to the first error.
    #[inline]
    pub(crate) fn try_for_each_solution<E>(
        &self,
        mut visit: impl FnMut(Tree<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let root = self.graph.root();
        let value = self.graph.group(root).value;
        for &way in self.graph.ways_of(root) {
            let (smalls, larges) = (self.list(way.small).clone(), self.list(way.large).clone());
            for large in larges.nodes.clone() {
                for small in smalls.nodes.clone() {
                    if let Some(top) = &self.join(way, (small, &smalls), (large, &larges), value) {
                        visit(Tree { nodes: &self.nodes, top })?;
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add_trees(&mut self, id: GroupId) {
        let value = self.graph.group(id).value;
        for &way in self.graph.ways_of(id) {
            let (smalls, larges) = (self.list(way.small).clone(), self.list(way.large).clone());
            for large in larges.nodes.clone() {
                for small in smalls.nodes.clone() {
                    if let Some(node) = self.join(way, (small, &smalls), (large, &larges), value) {
                        self.nodes.push(node);
                    }
                }
            }
        }
    }

    /// A zero is idle however it is made, so one sum and one product stand for all, in any order.
    fn add_zeros(&mut self, id: GroupId) {
        let (mut has_sum, mut has_product) = (false, false);
        for &way in self.graph.ways_of(id) {
            let has_one = if way.operator().is_additive() { &mut has_sum } else { &mut has_product };
            let (small, large) = (&self.list(way.small).nodes, &self.list(way.large).nodes);
            if !*has_one && !small.is_empty() && !large.is_empty() {
                *has_one = true;
                let operands = way.arrange(small.start, large.start);
                self.nodes.push(Node::step(way.operator(), operands, Fraction::ZERO));
            }
        }
    }

    #[inline(always)]
    fn list(&self, id: GroupId) -> &List {
        &self.lists[id as usize]
    }

    #[inline(always)]
    fn operand(&self, (tree, list): (NodeId, &List)) -> CanonicalOperand {
        let top = &self.nodes[tree as usize];
        CanonicalOperand { operator: top.operator(), magnitude: list.magnitude, last_member: top.last_member }
    }

    /// The step that `way` takes on a tree from the list of each operand, if that is a tree to unpack.
    #[inline(always)]
    fn join(
        &self,
        way: Way,
        small: (NodeId, &List),
        large: (NodeId, &List),
        value: Fraction,
    ) -> Option<Node> {
        let mut last_member = Magnitude::default();
        if self.trees == Trees::Canonical {
            let [left, right] = way.arrange(self.operand(small), self.operand(large));
            last_member = new_member(left, way.operator(), right)?;
        }
        Some(Node { last_member, ..Node::step(way.operator(), way.arrange(small.0, large.0), value) })
    }
}

/// What the order needs to know of a canonical tree.
#[derive(Clone, Copy)]
pub(crate) struct CanonicalOperand {
    /// That of its last step, unless it is a card.
    pub(crate) operator: Option<Operator>,
    pub(crate) magnitude: Magnitude,
    /// That of the term or factor that its last step brings in.
    pub(crate) last_member: Magnitude,
}

impl CanonicalOperand {
    /// Whether it is a sum or product which `operator` makes longer.
    #[inline(always)]
    fn is_continued_by(self, operator: Operator) -> bool {
        (self.operator == Some(operator)) | (self.operator == Some(operator.inverse()))
    }
}

/// The magnitude of the term or factor that `left operator right` brings in, if that keeps to the
/// canonical order.
///
/// A canonical sum takes one term at a time: first those that are added, then those that are
/// subtracted, each from the largest down. Likewise for a product. That needs no negative step,
/// and no fraction that another order avoids.
#[inline(always)]
pub(crate) fn new_member(
    left: CanonicalOperand,
    operator: Operator,
    right: CanonicalOperand,
) -> Option<Magnitude> {
    let (left_goes_on, right_goes_on) = (left.is_continued_by(operator), right.is_continued_by(operator));
    // Where the order is free, the larger operand counts as coming first.
    let right_leads =
        right_goes_on | (!left_goes_on & operator.commutes() & (right.magnitude > left.magnitude));
    let (leader, member) = (select(right_leads, right, left), select(right_leads, left, right).magnitude);

    let may_lead = !right_goes_on | (operator.commutes() & !left_goes_on);
    let is_too_large = (leader.operator == Some(operator)) & (member > leader.last_member);
    let is_too_late = operator.commutes() & (leader.operator == Some(operator.inverse()));
    (may_lead & !is_too_large & !is_too_late).then_some(member)
}
