//! The canonical order of a sum's terms and a product's factors.
//!
//! A canonical sum takes one term at a time: first those that are added, then those that are
//! subtracted, each from the largest down. Likewise for a product. That needs no negative step,
//! and no fraction that another order avoids.

use super::node::Node;
use crate::arithmetic::operator::Operator;

/// The magnitude of the term or factor that `left operator right` brings in, if that keeps to the
/// canonical order.
#[inline(always)]
pub(super) fn new_member<Score>(left: &Node<Score>, operator: Operator, right: &Node<Score>) -> Option<f32> {
    match (continued(left, operator), continued(right, operator)) {
        (None, None) if operator.commutes() => Some(left.magnitude.min(right.magnitude)),
        (None, None) => Some(right.magnitude),
        (Some(earlier), None) => append(left, earlier, operator, right.magnitude),
        (None, Some(earlier)) if operator.commutes() => append(right, earlier, operator, left.magnitude),
        _ => None,
    }
}

/// The last operator of `operand`, if that is a sum or product which `operator` makes longer.
#[inline(always)]
fn continued<Score>(operand: &Node<Score>, operator: Operator) -> Option<Operator> {
    operand.operator().filter(|earlier| earlier.same_precedence(operator))
}

/// `member`, if `operator` may bring it in after the `earlier` operator that ends `chain`.
#[inline(always)]
fn append<Score>(chain: &Node<Score>, earlier: Operator, operator: Operator, member: f32) -> Option<f32> {
    let is_in_order = if earlier == operator { chain.last_member >= member } else { earlier.commutes() };
    is_in_order.then_some(member)
}
