//! The canonical order of a sum's terms and a product's factors.
//!
//! A canonical sum takes one term at a time: first those that are added, then those that are
//! subtracted, each from the largest down. Likewise for a product. That needs no negative step,
//! and no fraction that another order avoids.

use crate::arithmetic::operator::Operator;

/// What the order needs to know of a canonical tree. A magnitude is a value without its sign, rounded.
#[derive(Clone, Copy)]
pub(crate) struct Operand {
    /// That of its last step, unless it is a card.
    pub(crate) operator: Option<Operator>,
    pub(crate) magnitude: f32,
    /// The magnitude of the term or factor that its last step brings in.
    pub(crate) last_member: f32,
}

/// The magnitude of the term or factor that `left operator right` brings in, if that keeps to the
/// canonical order.
#[inline(always)]
pub(crate) fn new_member(left: Operand, operator: Operator, right: Operand) -> Option<f32> {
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
fn continued(operand: Operand, operator: Operator) -> Option<Operator> {
    operand.operator.filter(|earlier| earlier.same_precedence(operator))
}

/// `member`, if `operator` may bring it in after the `earlier` operator that ends `chain`.
#[inline(always)]
fn append(chain: Operand, earlier: Operator, operator: Operator, member: f32) -> Option<f32> {
    let is_in_order = if earlier == operator { chain.last_member >= member } else { earlier.commutes() };
    is_in_order.then_some(member)
}
