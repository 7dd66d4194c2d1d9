//! The six ways to join two values.

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::Number;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// An operator, and which way round it takes two values.
#[derive(Clone, Copy)]
pub(crate) struct Operation {
    pub(crate) operator: Operator,
    /// Whether the second value goes on the operator's left.
    pub(crate) swapped: bool,
}

impl Operation {
    pub(super) const ADD: Self = Self { operator: Operator::Add, swapped: false };
    pub(super) const SUBTRACT: Self = Self { operator: Operator::Subtract, swapped: false };
    pub(super) const SUBTRACT_SWAPPED: Self = Self { operator: Operator::Subtract, swapped: true };
    pub(super) const MULTIPLY: Self = Self { operator: Operator::Multiply, swapped: false };
    pub(super) const DIVIDE: Self = Self { operator: Operator::Divide, swapped: false };
    pub(super) const DIVIDE_SWAPPED: Self = Self { operator: Operator::Divide, swapped: true };

    pub(crate) const ALL: [Self; 6] = [
        Self::ADD,
        Self::SUBTRACT,
        Self::SUBTRACT_SWAPPED,
        Self::MULTIPLY,
        Self::DIVIDE,
        Self::DIVIDE_SWAPPED,
    ];

    /// The order in which the search tries them for a last step. It settles which of two equally easy
    /// solutions is shown.
    pub(crate) const IN_SEARCH_ORDER: [Self; 6] = [
        Self::ADD,
        Self::SUBTRACT_SWAPPED,
        Self::SUBTRACT,
        Self::MULTIPLY,
        Self::DIVIDE_SWAPPED,
        Self::DIVIDE,
    ];

    /// Whether it is `a - a` when it gives `value`, and so the same solution either way round.
    #[inline]
    pub(crate) fn cancels(self, value: Fraction, rules: Rules) -> bool {
        self.operator == Operator::Subtract && value.is_zero() && rules.folds_signs()
    }

    /// The left operand and the right.
    #[inline(always)]
    pub(crate) fn arrange<T>(self, first: T, second: T) -> [T; 2] {
        if self.swapped { [second, first] } else { [first, second] }
    }

    /// `None` for a division by zero.
    #[inline(always)]
    pub(crate) fn apply(self, first: Fraction, second: Fraction) -> Option<Fraction> {
        let [left, right] = self.arrange(first, second);
        left.apply(self.operator, right)
    }

    /// What the second value must be for the operation to give `result`.
    #[inline(always)]
    pub(crate) fn solve_for_second(self, first: Fraction, result: Fraction) -> Option<Fraction> {
        match self.operator {
            Operator::Add => result.apply(Operator::Subtract, first),
            Operator::Subtract if self.swapped => result.apply(Operator::Add, first),
            Operator::Subtract => first.apply(Operator::Subtract, result),
            Operator::Multiply => result.apply(Operator::Divide, first),
            Operator::Divide if self.swapped => result.apply(Operator::Multiply, first),
            Operator::Divide => first.apply(Operator::Divide, result),
        }
    }

    /// Those that make `goal` of two cards, with a bit for each of [`Operation::ALL`].
    #[inline(always)]
    pub(super) fn giving(first: Number, second: Number, goal: Fraction) -> u8 {
        let (a, b) = (i64::from(first.get()), i64::from(second.get()));
        let results = [(a + b, 1), (a - b, 1), (b - a, 1), (a * b, 1), (a, b), (b, a)];
        let mut bits = 0;
        for (numerator, denominator) in results.into_iter().rev() {
            bits = 2 * bits + u8::from(goal.is_ratio(numerator, denominator));
        }
        bits
    }
}
