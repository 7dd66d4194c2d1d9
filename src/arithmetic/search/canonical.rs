//! The canonical order of a sum's terms and a product's factors.
//!
//! A canonical sum takes one term at a time: first those that are added, then those that are
//! subtracted, each from the largest down. Likewise for a product. That needs no negative step,
//! and no fraction that another order avoids.

use std::hint::select_unpredictable as select;

use crate::arithmetic::operator::Operator;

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

/// What the order needs to know of a canonical tree.
#[derive(Clone, Copy)]
pub(crate) struct Operand {
    /// That of its last step, unless it is a card.
    pub(crate) operator: Option<Operator>,
    pub(crate) magnitude: Magnitude,
    /// That of the term or factor that its last step brings in.
    pub(crate) last_member: Magnitude,
}

impl Operand {
    /// Whether it is a sum or product which `operator` makes longer.
    #[inline(always)]
    fn is_continued_by(self, operator: Operator) -> bool {
        (self.operator == Some(operator)) | (self.operator == Some(operator.inverse()))
    }
}

/// The magnitude of the term or factor that `left operator right` brings in, if that keeps to the
/// canonical order.
#[inline(always)]
pub(crate) fn new_member(left: Operand, operator: Operator, right: Operand) -> Option<Magnitude> {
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
