//! A candidate for the step that joins the two sides of a split.

use super::operation::Operation;
use super::splits::Split;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::rules::Rules;

/// One value of a split's small side, and an operation whose second value is the large side's.
#[derive(Clone, Copy)]
pub(super) struct LastStep {
    pub(super) split: Split,
    pub(super) small_value: Fraction,
    pub(super) operation: Operation,
}

impl LastStep {
    /// Whether the rules allow it, and it is not the swapped step on sides with the same numbers,
    /// which come up both ways round anyway.
    #[inline]
    pub(super) fn is_worth_trying(self, rules: Rules) -> bool {
        rules.allows(self.operation.operator) && !(self.split.has_equal_sides && self.operation.swapped)
    }

    /// Whether swapping its operands gives the same solution, when it gives `value`.
    #[inline]
    pub(super) fn is_symmetric(self, value: Fraction, rules: Rules) -> bool {
        self.operation.operator.commutes() || self.operation.cancels(value, rules)
    }
}
