//! A candidate for the step that joins the two sides of a split.

use super::operation::Operation;
use super::splits::Split;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// One value of a split's small side, and an operation whose second value is the large side's.
#[derive(Clone, Copy)]
pub(super) struct LastStep {
    pub(super) split: Split,
    pub(super) small_value: Fraction,
    pub(super) operation: Operation,
}

impl LastStep {
    /// Whether the step, which gives `value`, is `a - a` and so the same solution either way round.
    #[inline]
    pub(super) fn cancels(self, value: Fraction, rules: Rules) -> bool {
        self.operation.operator == Operator::Subtract && value.is_zero() && rules.folds_signs()
    }

    /// Whether swapping its operands gives the same solution.
    #[inline]
    pub(super) fn is_symmetric(self, value: Fraction, rules: Rules) -> bool {
        self.operation.operator.commutes() || self.cancels(value, rules)
    }
}
