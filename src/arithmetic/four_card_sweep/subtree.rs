//! What counting needs to know of a card, or of a tree of steps.

use crate::arithmetic::difficulty::value_facts::ValueFacts;
use crate::arithmetic::hand::Number;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::canonical::{self, Magnitude};
use crate::arithmetic::search::operation::Operation;
use crate::arithmetic::search::spelling_counts::SpellingCounts;

#[derive(Clone, Copy)]
pub(super) struct Subtree {
    pub(super) spellings: SpellingCounts,
    /// Whether no step gives a fraction.
    pub(super) is_whole: bool,
    /// Every distinct solution has a canonical tree, so counting them can pass over the rest.
    pub(super) is_canonical: bool,
    order: canonical::Operand,
}

impl Subtree {
    #[inline(always)]
    pub(super) fn card(number: Number) -> Self {
        let order = canonical::Operand {
            operator: None,
            magnitude: Magnitude::of(number.get().into()),
            last_member: Magnitude::default(),
        };
        Self { spellings: SpellingCounts::CARD, is_whole: true, is_canonical: true, order }
    }

    /// The tree that ends in `operation`, which gives `result`.
    #[inline(always)]
    pub(super) fn join(
        operation: Operation,
        first: Self,
        second: Self,
        result: ValueFacts,
        rules: Rules,
    ) -> Self {
        let (operator, [left, right]) = (operation.operator, operation.arrange(first, second));
        let is_zero = result.value == 0.0;
        let spellings = SpellingCounts::of_step(left.spellings, operator, right.spellings, rules);
        let new_member = canonical::new_member(left.order, operator, right.order);
        let is_in_order = left.is_canonical & right.is_canonical & new_member.is_some();
        Self {
            spellings: if is_zero { spellings.for_zero() } else { spellings },
            is_whole: left.is_whole & right.is_whole & result.is_whole,
            // No order is asked of a zero, or of rules under which terms cannot be moved.
            is_canonical: is_in_order | is_zero | !rules.can_regroup(),
            order: canonical::Operand {
                operator: Some(operator),
                magnitude: Magnitude::of(result.value),
                last_member: new_member.unwrap_or_default(),
            },
        }
    }

    /// The same, where the operands of `operation` were the same tree of equal cards.
    pub(super) fn with_identical_operands(self, operation: Operation, rules: Rules) -> Self {
        Self { spellings: self.spellings.for_identical_operands(operation.operator, rules), ..self }
    }
}
