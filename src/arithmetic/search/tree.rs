//! Trees of cards and steps. Their nodes lie in one list, shared between trees.

use arrayvec::ArrayVec;

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::operator::Operator;

/// A node's place in the list.
pub(crate) type NodeId = u32;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// `first_place` is the first place in the hand that has this number.
    Card {
        number: Number,
        first_place: u8,
    },
    Step {
        operator: Operator,
        left: NodeId,
        right: NodeId,
    },
}

/// The top of a tree.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) shape: Shape,
    pub(crate) value: Fraction,
    /// In a canonical tree, the magnitude of the term or factor that the last step brings in.
    pub(super) last_member: Magnitude,
}

impl Node {
    #[inline(always)]
    pub(crate) fn card(number: Number, first_place: usize) -> Self {
        let shape = Shape::Card { number, first_place: first_place as u8 };
        Self { shape, value: number.into(), last_member: Magnitude::default() }
    }

    #[inline(always)]
    pub(crate) fn step(operator: Operator, [left, right]: [NodeId; 2], value: Fraction) -> Self {
        Self { shape: Shape::Step { operator, left, right }, value, last_member: Magnitude::default() }
    }

    /// Its number, if it is a card.
    #[inline(always)]
    pub(crate) fn number(&self) -> Option<Number> {
        match self.shape {
            Shape::Card { number, .. } => Some(number),
            Shape::Step { .. } => None,
        }
    }

    /// Its operator, if it is a step.
    #[inline(always)]
    pub(crate) fn operator(&self) -> Option<Operator> {
        match self.shape {
            Shape::Card { .. } => None,
            Shape::Step { operator, .. } => Some(operator),
        }
    }
}

/// A value without its sign, rounded. It is the bits of an `f32`, which are in the same order, and which
/// a processor can choose between without a branch.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Magnitude(u32);

impl Magnitude {
    /// `value` is not negative.
    #[inline(always)]
    pub(crate) fn of(value: f32) -> Self {
        Self(value.to_bits())
    }
}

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

    /// `should_swap` is given each step's left operand, its operator and its right operand.
    #[inline]
    pub(crate) fn swap_operands_where(&mut self, should_swap: impl Fn(&Node, Operator, &Node) -> bool) {
        for id in 0..self.nodes.len() {
            if let Shape::Step { operator, left, right } = self.nodes[id].shape
                && should_swap(self.node(left), operator, self.node(right))
            {
                self.nodes[id].shape = Shape::Step { operator, left: right, right: left };
            }
        }
    }

    #[inline]
    pub(crate) fn tree(&self) -> Tree<'_> {
        Tree { nodes: &self.nodes, top: &self.nodes[self.nodes.len() - 1] }
    }
}
