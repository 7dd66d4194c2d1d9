//! Walking down from a node to its operands.

use arrayvec::ArrayVec;

use super::node::{Node, NodeId, Shape};
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

/// A node together with the list that its operands are in.
#[derive(Clone, Copy)]
pub(crate) struct Tree<'a> {
    pub(super) nodes: &'a [Node],
    pub(crate) top: &'a Node,
}

/// A tree taken apart at its last step.
pub(crate) struct Branches<'a> {
    pub(crate) operator: Operator,
    pub(crate) left: Tree<'a>,
    pub(crate) right: Tree<'a>,
}

impl<'a> Tree<'a> {
    /// `None` for a single card.
    #[inline]
    pub(crate) fn branches(self) -> Option<Branches<'a>> {
        let Shape::Step { operator, left, right } = self.top.shape else { return None };
        let left = Self { top: &self.nodes[left as usize], ..self };
        let right = Self { top: &self.nodes[right as usize], ..self };
        Some(Branches { operator, left, right })
    }
}

/// The nodes of one tree, each after its operands.
#[derive(Default)]
pub(crate) struct SingleTree {
    nodes: ArrayVec<Node, { 2 * MOST_CARDS - 1 }>,
}

impl SingleTree {
    #[inline]
    pub(crate) fn push(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() as NodeId - 1
    }

    #[inline]
    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    #[inline]
    pub(crate) fn tree(&self) -> Tree<'_> {
        Tree { nodes: &self.nodes, top: &self.nodes[self.nodes.len() - 1] }
    }
}
