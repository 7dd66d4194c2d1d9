//! Walking down from a node to its operands.

use std::cmp::Ordering;

use super::node::{Node, Shape};
use crate::arithmetic::operator::Operator;

/// A node together with the list that its operands are in.
#[derive(Clone, Copy)]
pub(crate) struct Tree<'a, Score> {
    pub(super) nodes: &'a [Node<Score>],
    pub(crate) top: &'a Node<Score>,
}

/// A tree taken apart at its last step.
pub(crate) struct Branches<'a, Score> {
    pub(crate) operator: Operator,
    pub(crate) left: Tree<'a, Score>,
    pub(crate) right: Tree<'a, Score>,
}

impl<'a, Score: Copy> Tree<'a, Score> {
    /// The tree whose top is the last of `nodes`.
    pub(crate) fn ending(nodes: &'a [Node<Score>]) -> Self {
        Self { nodes, top: &nodes[nodes.len() - 1] }
    }

    /// `None` for a single card.
    #[inline]
    pub(crate) fn branches(self) -> Option<Branches<'a, Score>> {
        let Shape::Step { operator, left, right } = self.top.shape else { return None };
        let left = Self { top: &self.nodes[left as usize], ..self };
        let right = Self { top: &self.nodes[right as usize], ..self };
        Some(Branches { operator, left, right })
    }

    /// An order in which two trees are equal only if they differ in nothing but which
    /// of some equal cards they use.
    pub(super) fn compare(self, other: Self) -> Ordering {
        match (self.branches(), other.branches()) {
            (None, None) => self.top.number().cmp(&other.top.number()),
            (None, Some(_)) => Ordering::Less,
            (Some(_), None) => Ordering::Greater,
            (Some(mine), Some(theirs)) => mine
                .operator
                .cmp(&theirs.operator)
                .then_with(|| mine.left.compare(theirs.left))
                .then_with(|| mine.right.compare(theirs.right)),
        }
    }
}
