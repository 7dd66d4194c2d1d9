//! How many written expressions a tree, or a group of them, stands for.
//!
//! A tree does not tell `a+b` from `b+a`. Where the rules fold signs it has no negative step
//! either, so `a+(b-c)` also stands for `a-(c-b)`.

use std::ops::AddAssign;

use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// Seven cards have under 2^32 expressions in all.
#[derive(Clone, Copy)]
pub(crate) struct SpellingCounts {
    /// The ways to write the tree with its value.
    pub(crate) same: u32,
    /// The ways to write it with the opposite value, by turning subtractions round.
    negated: u32,
}

impl AddAssign for SpellingCounts {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.same += other.same;
        self.negated += other.negated;
    }
}

impl SpellingCounts {
    pub(crate) const NONE: Self = Self { same: 0, negated: 0 };
    pub(crate) const CARD: Self = Self { same: 1, negated: 0 };

    /// The counts of `left operator right`.
    #[inline(always)]
    pub(crate) fn of_step(left: Self, operator: Operator, right: Self, rules: Rules) -> Self {
        let neither_negated = left.same * right.same;
        let both_negated = left.negated * right.negated;
        let left_negated = left.negated * right.same;
        let right_negated = left.same * right.negated;
        let equal_signs = neither_negated + both_negated;
        let mixed_signs = left_negated + right_negated;

        let folded = rules.folds_negative_steps();
        let (same, negated) = match operator {
            // a+b, b+a, a-(-b), b-(-a); and the same with every sign changed.
            Operator::Add if folded => (2 * neither_negated + mixed_signs, 2 * both_negated + mixed_signs),
            // a-b, (-b)-(-a), a+(-b), (-b)+a; and the same with every sign changed.
            Operator::Subtract if folded => (equal_signs + 2 * right_negated, equal_signs + 2 * left_negated),
            Operator::Add | Operator::Multiply => (2 * equal_signs, 2 * mixed_signs),
            Operator::Subtract | Operator::Divide => (equal_signs, mixed_signs),
        };
        Self { same, negated }
    }

    /// The counts of a tree that is worth zero, which is its own opposite.
    #[inline(always)]
    pub(crate) fn for_zero(self) -> Self {
        Self { same: self.same + self.negated, negated: 0 }
    }

    /// The counts of a step whose two operands are the same tree of equal cards. Where both their
    /// orders were counted, they read alike.
    #[inline(always)]
    pub(crate) fn for_identical_operands(self, operator: Operator, rules: Rules) -> Self {
        if operator.commutes() || (operator == Operator::Subtract && rules.folds_negative_steps()) {
            Self { same: self.same / 2, negated: self.negated / 2 }
        } else {
            self
        }
    }
}
