//! The cards and steps that trees are made of. They lie in one list, shared between trees.

use super::spelling_counts::SpellingCounts;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Number;
use crate::arithmetic::operator::Operator;

/// A node's place in the list. A hand's cards come first, in their order.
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

/// The top of a tree, with what is known of the whole tree.
#[derive(Clone, Copy)]
pub(crate) struct Node<Score> {
    pub(crate) shape: Shape,
    pub(crate) value: Fraction,
    /// The value without its sign, rounded.
    pub(super) magnitude: f32,
    /// Whether any step in the tree gives a fraction.
    pub(crate) has_fraction: bool,
    /// Whether each sum and product is in canonical order. Every solution has such a tree, so
    /// counting solutions can pass over the rest.
    pub(crate) is_canonical: bool,
    /// In a canonical tree, the magnitude of the term or factor that the last step brings in.
    pub(super) last_member: f32,
    pub(crate) spellings: SpellingCounts,
    pub(crate) score: Score,
}

impl<Score> Node<Score> {
    pub(crate) fn card(number: Number, first_place: usize, score: Score) -> Self {
        Self {
            shape: Shape::Card { number, first_place: first_place as u8 },
            value: number.into(),
            magnitude: number.get().into(),
            has_fraction: false,
            is_canonical: true,
            last_member: 0.0,
            spellings: SpellingCounts::CARD,
            score,
        }
    }

    /// A step of a tree that is only read. What the search counts with is left blank.
    pub(crate) fn bare_step(shape: Shape, value: Fraction, score: Score) -> Self {
        Self { shape, value, ..Self::card(Number(0), 0, score) }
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
