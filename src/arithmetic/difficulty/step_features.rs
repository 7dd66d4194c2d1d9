//! The features of one step of a solution.
//!
//! Conditions are joined by `&` and `|` rather than `&&` and `||`, which would branch: this runs for
//! every step of every solution, and the conditions are too irregular for a processor to predict.

use super::features::{Feature, FeatureSink};
use super::value_facts::ValueFacts;
use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::operator::Operator;

/// ln(1 + 13): beyond the king, a larger small operand adds nothing.
const LARGEST_SMALLER_SIZE: f32 = 2.639_057_4;

#[derive(Clone, Copy)]
pub(crate) struct Operand<'a> {
    pub(crate) facts: &'a ValueFacts,
    /// Its number, if it is a card.
    pub(crate) card: Option<Number>,
}

impl Operand<'_> {
    #[inline(always)]
    fn is_card(self) -> bool {
        self.card.is_some()
    }
}

/// A step as far as its values go, and which of them are cards.
pub(super) struct StepFacts<'a> {
    pub(super) operator: Operator,
    pub(super) smaller: Operand<'a>,
    pub(super) larger: Operand<'a>,
    pub(super) result: ValueFacts,
    pub(super) is_last: bool,
    pub(super) target: Target,
    /// What sizes are multiplied by, for this target.
    pub(super) size_scale: f32,
}

impl StepFacts<'_> {
    #[inline(always)]
    pub(super) fn report(&self, sink: &mut impl FeatureSink) {
        self.report_any_step(sink);
        if self.operator.is_additive() {
            self.report_add_or_subtract(sink);
        } else {
            self.report_multiply_or_divide(sink);
        }
        match self.operator {
            Operator::Add => self.report_add(sink),
            Operator::Subtract => self.report_subtract(sink),
            Operator::Multiply => self.report_multiply(sink),
            Operator::Divide => self.report_divide(sink),
        }
    }

    #[inline(always)]
    fn report_any_step(&self, sink: &mut impl FeatureSink) {
        let (smaller, larger, is_inner) = (self.smaller.facts, self.larger.facts, !self.is_last);
        let largest_size = self.size_scale * larger.size.max(self.result.size);
        sink.flag(Feature::fraction, !self.is_all_whole());
        sink.amount(Feature::size_of_largest, largest_size.into());
        sink.amount(Feature::size_of_smaller, self.smaller_size());
        sink.flag(Feature::equal_operands, self.has_equal_operands());
        sink.flag(Feature::smaller_is_one, smaller.value == 1.0);
        sink.flag(Feature::cards_larger_is_factor, self.is_on_cards() & larger.is_factor);
        sink.flag(Feature::inner_larger_is_factor, is_inner & larger.is_factor);
        sink.flag(Feature::inner_both_above_5, is_inner & (smaller.value > 5.0));
        sink.flag(Feature::last_uses_made_factor, self.is_last & self.uses_made_factor());
    }

    #[inline(always)]
    fn report_add_or_subtract(&self, sink: &mut impl FeatureSink) {
        let smaller = self.smaller.facts;
        sink.flag(Feature::add_sub_one, smaller.value == 1.0);
        sink.flag(Feature::add_sub_zero, (smaller.value == 0.0) | (self.result.value == 0.0));
        sink.flag(Feature::last_add_sub_both_odd, self.is_last & self.are_both_odd());
    }

    #[inline(always)]
    fn report_multiply_or_divide(&self, sink: &mut impl FeatureSink) {
        sink.flag(Feature::mul_div_larger_is_card, self.larger_is_card());
        sink.flag(Feature::mul_div_both_odd, self.are_both_odd());
    }

    #[inline(always)]
    fn report_add(&self, sink: &mut impl FeatureSink) {
        let (smaller, larger, is_inner) = (self.smaller.facts, self.larger.facts, !self.is_last);
        sink.flag(Feature::add_carry, self.is_all_whole() & (smaller.last_digit + larger.last_digit >= 10));
        sink.flag(Feature::inner_add_both_even, is_inner & self.are_both_even());
        sink.flag(Feature::inner_add_smaller_is_factor, is_inner & smaller.is_factor);
        sink.flag(Feature::inner_add_makes_factor, is_inner & self.result.is_factor);
        sink.flag(Feature::last_add_larger_is_card, self.is_last & self.larger_is_card());
    }

    #[inline(always)]
    fn report_subtract(&self, sink: &mut impl FeatureSink) {
        let (smaller, larger, is_inner) = (self.smaller.facts, self.larger.facts, !self.is_last);
        sink.flag(Feature::subtract, true);
        sink.flag(Feature::sub_both_factors, smaller.is_factor & larger.is_factor);
        sink.flag(Feature::sub_both_above_5, smaller.value > 5.0);
        sink.flag(Feature::sub_uses_made_factor, self.uses_made_factor());
        sink.flag(Feature::sub_makes_half_target, self.is_half_target(self.result.value));
        sink.flag(Feature::inner_sub_both_even, is_inner & self.are_both_even());
        sink.flag(Feature::sub_cards_both_even, self.is_on_cards() & self.are_both_even());
        sink.amount(Feature::sub_cards_size_of_smaller, self.smaller_size_if(self.is_on_cards()));
    }

    #[inline(always)]
    fn report_multiply(&self, sink: &mut impl FeatureSink) {
        let (smaller, larger, is_inner) = (self.smaller.facts, self.larger.facts, !self.is_last);
        let takes_thought = (smaller.value != 0.0) & (smaller.value != 1.0);
        sink.flag(Feature::multiply, true);
        sink.flag(Feature::mul_cards_above_10, self.is_on_cards() & (larger.value > 10.0));
        sink.flag(Feature::inner_mul_half_target, is_inner & self.is_half_target(larger.value));
        sink.flag(Feature::mul_square, takes_thought & self.has_equal_operands());
        sink.flag(Feature::mul_larger_is_factor, takes_thought & larger.is_factor);
        sink.amount(Feature::last_mul_size_of_smaller, self.smaller_size_if(self.is_last & takes_thought));
    }

    #[inline(always)]
    fn report_divide(&self, sink: &mut impl FeatureSink) {
        let makes_one_or_factor = (self.result.value == 1.0) | self.result.is_factor;
        sink.flag(Feature::divide, true);
        sink.flag(Feature::div_cards_makes_one_or_factor, self.is_on_cards() & makes_one_or_factor);
    }

    #[inline(always)]
    fn is_on_cards(&self) -> bool {
        self.smaller.is_card() & self.larger.is_card()
    }

    #[inline(always)]
    fn has_equal_operands(&self) -> bool {
        self.smaller.facts.value == self.larger.facts.value
    }

    /// Of equal operands, either counts as the larger.
    #[inline(always)]
    fn larger_is_card(&self) -> bool {
        self.larger.is_card() | (self.has_equal_operands() & self.smaller.is_card())
    }

    #[inline(always)]
    fn is_all_whole(&self) -> bool {
        self.smaller.facts.is_whole & self.larger.facts.is_whole & self.result.is_whole
    }

    #[inline(always)]
    fn are_both_odd(&self) -> bool {
        self.smaller.facts.is_odd & self.larger.facts.is_odd
    }

    #[inline(always)]
    fn are_both_even(&self) -> bool {
        let (smaller, larger) = (self.smaller.facts, self.larger.facts);
        smaller.is_whole & larger.is_whole & !smaller.is_odd & !larger.is_odd
    }

    #[inline(always)]
    fn uses_made_factor(&self) -> bool {
        let (smaller, larger) = (self.smaller, self.larger);
        (!smaller.is_card() & smaller.facts.is_factor) | (!larger.is_card() & larger.facts.is_factor)
    }

    #[inline(always)]
    fn is_half_target(&self, value: f32) -> bool {
        2.0 * value == self.target.get() as f32
    }

    #[inline(always)]
    fn smaller_size(&self) -> f64 {
        (self.size_scale * self.smaller.facts.size).min(LARGEST_SMALLER_SIZE).into()
    }

    #[inline(always)]
    fn smaller_size_if(&self, condition: bool) -> f64 {
        f64::from(condition) * self.smaller_size()
    }
}

/// How an operand was made, as far as the features tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MadeBy {
    Adding,
    MultiplyingOrDividing,
    /// It is a difference or a card.
    Other,
}

impl MadeBy {
    pub(super) const ALL: [Self; 3] = [Self::Adding, Self::MultiplyingOrDividing, Self::Other];

    #[inline(always)]
    pub(crate) fn of(operator: Operator) -> Self {
        match operator {
            Operator::Add => Self::Adding,
            Operator::Subtract => Self::Other,
            Operator::Multiply | Operator::Divide => Self::MultiplyingOrDividing,
        }
    }
}

/// The features of a step that come from the operator which made one of its operands.
#[inline(always)]
pub(super) fn report_made_operand(
    operator: Operator,
    is_last: bool,
    made_by: MadeBy,
    sink: &mut impl FeatureSink,
) {
    let is_product = made_by == MadeBy::MultiplyingOrDividing;
    sink.flag(Feature::last_add_sub_of_products, is_last & operator.is_additive() & is_product);
    sink.flag(Feature::mul_div_of_sums, !operator.is_additive() & (made_by == MadeBy::Adding));
    sink.flag(Feature::div_of_products, (operator == Operator::Divide) & is_product);
}
