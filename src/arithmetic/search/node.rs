//! The cards and steps that trees are made of. They lie in one list, shared between trees.

use super::canonical::Magnitude;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Number;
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
