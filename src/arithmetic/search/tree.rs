//! Expression trees as the search builds them: nodes in one list, shared between trees.
//!
//! A tree does not tell `a+b` from `b+a`, and where the rules fold signs it has no negative
//! step either. Each node knows how many written expressions it stands for.

use crate::arithmetic::difficulty::Traits;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::{Number, Rules};

/// A node's place in the list. A hand's cards come first, in their order.
pub(in crate::arithmetic) type NodeId = u32;

#[derive(Clone, Copy)]
pub(in crate::arithmetic) enum Shape {
    /// The card's number, and the first place in the hand that has it.
    Card(Number, u8),
    Step(Operator, NodeId, NodeId),
}

#[derive(Clone, Copy)]
pub(in crate::arithmetic) struct Node {
    pub(in crate::arithmetic) shape: Shape,
    pub(in crate::arithmetic) value: Fraction,
    /// The grader fills in these two: what the value is like, and how hard the tree is to think of.
    pub(in crate::arithmetic) traits: Traits,
    pub(in crate::arithmetic) cost: f64,
    pub(in crate::arithmetic) has_fraction: bool,
    /// Whether each chain in the tree is written in the standard way. Every solution has
    /// such a tree, so counting solutions can pass over the rest. See [`tidy_last_member`].
    /// It goes by `traits`, so it means nothing without a grader.
    pub(in crate::arithmetic) is_tidy: bool,
    /// The size of the term or factor that the last step brings into its chain.
    last_member: f32,
    /// The ways to write the tree with this value.
    pub(in crate::arithmetic) spellings: u32,
    /// The ways to write it with the opposite value, by turning subtractions round.
    negated_spellings: u32,
}

/// What a step gives, whichever trees its operands' values come from.
#[derive(Clone, Copy)]
pub(in crate::arithmetic) struct Yield {
    pub(in crate::arithmetic) value: Fraction,
    is_whole: bool,
    pub(in crate::arithmetic) traits: Traits,
    pub(in crate::arithmetic) cost: f64,
}

impl Yield {
    #[inline(always)]
    pub(in crate::arithmetic) fn of(value: Fraction) -> Self {
        let whole = value.whole();
        Self {
            value: whole.map_or(value, Fraction::from),
            is_whole: whole.is_some(),
            traits: Traits::default(),
            cost: 0.0,
        }
    }
}

impl Node {
    pub(in crate::arithmetic) fn card(number: Number, first_place: usize) -> Self {
        let (shape, value) = (Shape::Card(number, first_place as u8), number.into());
        Self {
            shape,
            value,
            traits: Traits::default(),
            cost: 0.0,
            has_fraction: false,
            is_tidy: true,
            last_member: 0.0,
            spellings: 1,
            negated_spellings: 0,
        }
    }

    /// The step `left operator right`, which gives `result`.
    #[inline(always)]
    pub(in crate::arithmetic) fn step(
        nodes: &[Self],
        rules: Rules,
        operator: Operator,
        ids: [NodeId; 2],
        result: &Yield,
    ) -> Self {
        let &Yield { value, is_whole, traits, cost } = result;
        let [left, right] = ids.map(|id| &nodes[id as usize]);
        let both_kept = left.spellings * right.spellings;
        let both_negated = left.negated_spellings * right.negated_spellings;
        let left_negated = left.negated_spellings * right.spellings;
        let right_negated = left.spellings * right.negated_spellings;
        let (alike, mixed) = (both_kept + both_negated, left_negated + right_negated);

        let folded = rules.folds_signs() && !rules.positive;
        let (mut kept, mut negated) = match operator {
            // a+b, b+a, a-(-b), b-(-a); and the same with every sign changed.
            Operator::Add if folded => (2 * both_kept + mixed, 2 * both_negated + mixed),
            // a-b, (-b)-(-a), a+(-b), (-b)+a; and the same with every sign changed.
            Operator::Subtract if folded => (alike + 2 * right_negated, alike + 2 * left_negated),
            Operator::Add | Operator::Multiply => (2 * alike, 2 * mixed),
            Operator::Subtract | Operator::Divide => (alike, mixed),
        };
        if value.sign() == 0 {
            (kept, negated) = (kept + negated, 0);
        }
        if ids[0] == ids[1] && (operator.commutes() || operator == Operator::Subtract && folded) {
            (kept, negated) = (kept / 2, negated / 2);
        }
        let last_member = tidy_last_member(operator, left, right);
        let is_tidy =
            left.is_tidy & right.is_tidy & last_member.is_some() | (value.sign() == 0) | !rules.can_regroup();
        Self {
            traits,
            cost,
            is_tidy,
            last_member: last_member.unwrap_or(0.0),
            shape: Shape::Step(operator, ids[0], ids[1]),
            value,
            has_fraction: !is_whole | left.has_fraction | right.has_fraction,
            spellings: kept,
            negated_spellings: negated,
        }
    }
}

/// The standard way to write a sum takes one term at a time: first those that are added, then
/// those that are subtracted, each from the largest down. Likewise for a product. That needs
/// no negative step, and no fraction that another way avoids.
///
/// Returns the size of the step's new member if the step keeps to that.
#[inline(always)]
fn tidy_last_member(operator: Operator, left: &Node, right: &Node) -> Option<f32> {
    let continued = |node: &Node| match node.shape {
        Shape::Step(inner, ..) if inner.is_additive() == operator.is_additive() => Some(inner),
        _ => None,
    };
    let size = |node: &Node| node.traits.value;
    let (chain, earlier, member) = match (continued(left), continued(right)) {
        (None, None) if operator.commutes() => return Some(size(left).min(size(right))),
        (None, None) => return Some(size(right)),
        (Some(earlier), None) => (left, earlier, size(right)),
        (None, Some(earlier)) if operator.commutes() => (right, earlier, size(left)),
        _ => return None,
    };
    let in_order = if earlier == operator { chain.last_member >= member } else { earlier.commutes() };
    in_order.then_some(member)
}

/// A node together with the list that its operands are in.
#[derive(Clone, Copy)]
pub(in crate::arithmetic) struct Tree<'a> {
    pub(in crate::arithmetic) nodes: &'a [Node],
    pub(in crate::arithmetic) top: &'a Node,
}

impl Tree<'_> {
    /// The last step and its operands, unless the tree is a single card.
    #[inline]
    pub(in crate::arithmetic) fn step(self) -> Option<(Operator, Self, Self)> {
        let Shape::Step(operator, left, right) = self.top.shape else { return None };
        let operand = |id: NodeId| Self { top: &self.nodes[id as usize], ..self };
        Some((operator, operand(left), operand(right)))
    }

    /// An order in which two trees are equal only if they differ in nothing but which
    /// of some equal cards they use.
    pub(in crate::arithmetic) fn order(self, other: Self) -> std::cmp::Ordering {
        match (self.top.shape, other.top.shape, self.step().zip(other.step())) {
            (.., Some((mine, theirs))) => mine
                .0
                .cmp(&theirs.0)
                .then_with(|| mine.1.order(theirs.1))
                .then_with(|| mine.2.order(theirs.2)),
            (Shape::Card(mine, _), Shape::Card(theirs, _), _) => mine.cmp(&theirs),
            (Shape::Card(..), ..) => std::cmp::Ordering::Less,
            _ => std::cmp::Ordering::Greater,
        }
    }
}
