//! The six ways to join two values.

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;

/// An operator, and which way round it takes two values.
#[derive(Clone, Copy)]
pub(super) struct Operation {
    pub(super) operator: Operator,
    /// Whether the second value goes on the operator's left.
    pub(super) swapped: bool,
}

impl Operation {
    pub(super) const ADD: Self = Self { operator: Operator::Add, swapped: false };
    pub(super) const SUBTRACT: Self = Self { operator: Operator::Subtract, swapped: false };
    pub(super) const SUBTRACT_SWAPPED: Self = Self { operator: Operator::Subtract, swapped: true };
    pub(super) const MULTIPLY: Self = Self { operator: Operator::Multiply, swapped: false };
    pub(super) const DIVIDE: Self = Self { operator: Operator::Divide, swapped: false };
    pub(super) const DIVIDE_SWAPPED: Self = Self { operator: Operator::Divide, swapped: true };

    pub(super) const ALL: [Self; 6] = [
        Self::ADD,
        Self::SUBTRACT,
        Self::SUBTRACT_SWAPPED,
        Self::MULTIPLY,
        Self::DIVIDE,
        Self::DIVIDE_SWAPPED,
    ];

    /// The left operand and the right.
    #[inline(always)]
    pub(super) fn arrange<T>(self, first: T, second: T) -> [T; 2] {
        if self.swapped { [second, first] } else { [first, second] }
    }

    /// `None` for a division by zero.
    #[inline(always)]
    pub(super) fn apply(self, first: Fraction, second: Fraction) -> Option<Fraction> {
        let [left, right] = self.arrange(first, second);
        left.apply(self.operator, right)
    }

    /// What the second value must be for the operation to give `result`.
    #[inline(always)]
    pub(super) fn solve_for_second(self, first: Fraction, result: Fraction) -> Option<Fraction> {
        match self.operator {
            Operator::Add => result.apply(Operator::Subtract, first),
            Operator::Subtract if self.swapped => result.apply(Operator::Add, first),
            Operator::Subtract => first.apply(Operator::Subtract, result),
            Operator::Multiply => result.apply(Operator::Divide, first),
            Operator::Divide if self.swapped => result.apply(Operator::Multiply, first),
            Operator::Divide => first.apply(Operator::Divide, result),
        }
    }
}
