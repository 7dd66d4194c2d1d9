//! A quick test that no terms or factors of a short expression are idle or can change places.

use arrayvec::ArrayVec;

use super::steps::PairStep;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;

/// Follows an expression from its first step, as it takes in one operand at a time.
pub(super) struct Members {
    operator: Operator,
    /// The terms or factors of the sum or product that it is so far, and its value, as magnitudes.
    magnitudes: ArrayVec<f32, 4>,
    value: f32,
    /// Whether a step gave 0, a factor was 1, or two of three or more members were as large as each other.
    pub(super) may_have_twin: bool,
}

impl Members {
    #[inline(always)]
    pub(super) fn of_pair(pair: &PairStep<'_>) -> Self {
        let value = pair.low.number.get().into();
        let operator = pair.operation.operator;
        let mut members = Self { operator, magnitudes: ArrayVec::new(), value, may_have_twin: false };
        members.magnitudes.push(value);
        members.take_in(operator, pair.high.number.into(), pair.value);
        members
    }

    /// Goes on to a step that joins it to `operand`, and gives `result`.
    #[inline(always)]
    pub(super) fn take_in(&mut self, operator: Operator, operand: Fraction, result: Fraction) {
        if !operator.same_precedence(self.operator) {
            self.magnitudes.clear();
            self.magnitudes.push(self.value);
        }
        let operand = operand.magnitude();
        let has_factor_of_one = !operator.is_additive() && (operand == 1.0 || self.value == 1.0);
        let has_equal_members = match self.magnitudes[..] {
            [first, second, ..] => first == second || self.magnitudes.contains(&operand),
            _ => false,
        };
        self.may_have_twin |= result.is_zero() || has_factor_of_one || has_equal_members;
        self.magnitudes.push(operand);
        self.operator = operator;
        self.value = result.magnitude();
    }
}
