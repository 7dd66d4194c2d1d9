//! What the model notices about a step. A *factor* is a whole number above 1 that divides the
//! target, a *made* operand is one that is not a card, and a *size* is a logarithm.

use std::sync::LazyLock;

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::search::tree::{Node, Shape};
use crate::arithmetic::{Number, Target};

macro_rules! features {
    ($($name:ident)*) => {
        /// Named as in a model file, where the names must stay as they are.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        pub(super) enum Feature { $($name),* }

        pub(super) const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

features! {
    // The link from cost to seconds.
    base slope floor
    // Any step.
    subtract multiply divide fraction size_of_largest size_of_smaller equal_operands smaller_is_one
    cards_larger_is_factor inner_larger_is_factor inner_both_above_5 last_uses_made_factor
    add_sub_one add_sub_zero last_add_sub_of_products last_add_sub_both_odd
    add_carry inner_add_both_even inner_add_smaller_is_factor inner_add_makes_factor last_add_larger_is_card
    sub_both_factors sub_both_above_5 sub_uses_made_factor sub_makes_half_target inner_sub_both_even
    sub_cards_both_even sub_cards_size_of_smaller
    mul_div_larger_is_card mul_div_of_sums mul_div_both_odd
    mul_cards_above_10 inner_mul_half_target mul_square mul_larger_is_factor last_mul_size_of_smaller
    div_of_products div_cards_makes_one_or_factor
    // A step on two cards, seen against the rest of the hand.
    pair_two_largest pair_leaves_a_one pair_add_two_largest pair_add_leaves_neighbours
    pair_sub_leaves_equal_cards pair_sub_uses_largest pair_sub_div_ways
    pair_mul_two_smallest pair_mul_ways pair_div_uses_smallest
    // The hand as a whole.
    openings openings_at_target dead_factors dead_partners three_card_sum
    has_a_one factor_cards sum_below_target never_ends_in_multiply
}

pub(super) const FEATURES: usize = NAMES.len();

/// Receives features: to price them, or to record them for a fit.
pub(super) trait Notice {
    fn amount(&mut self, feature: Feature, amount: f64);

    #[inline(always)]
    fn flag(&mut self, feature: Feature, present: bool) {
        self.amount(feature, f64::from(u8::from(present)));
    }
}

impl Notice for [f64; FEATURES] {
    fn amount(&mut self, feature: Feature, amount: f64) {
        self[feature as usize] += amount;
    }
}

/// ln(1 + `number`). It comes from libm, whose results are the same on every platform.
#[inline]
pub(super) fn size(number: u64) -> f64 {
    static SMALL: LazyLock<[f64; 256]> =
        LazyLock::new(|| std::array::from_fn(|number| libm::log(1.0 + number as f64)));
    SMALL.get(number as usize).copied().unwrap_or_else(|| libm::log(1.0 + number as f64))
}

#[inline]
pub(super) fn is_factor(number: u64, target: Target) -> bool {
    (2..=u64::from(target.get())).contains(&number) && target.get().is_multiple_of(number as u32)
}

/// What the features need to know about a value, its sign aside.
#[derive(Clone, Copy, Default)]
pub(in crate::arithmetic) struct Traits {
    pub(in crate::arithmetic) value: f32,
    size: f32,
    last_digit: u8,
    is_whole: bool,
    is_odd: bool,
    is_factor: bool,
}

impl Traits {
    #[inline(always)]
    pub(super) fn of(value: Fraction, target: Target) -> Self {
        match value.abs().whole() {
            Some(whole) => Self {
                value: whole as f32,
                size: size(if target > Target::CLASSIC { felt(whole as u64) } else { whole as u64 }) as f32,
                last_digit: (whole as u64 % 10) as u8,
                is_whole: true,
                is_odd: whole % 2 == 1,
                is_factor: is_factor(whole as u64, target),
            },
            None => {
                let value = value.abs().to_f64() as f32;
                Self { value, size: libm::logf(1.0 + value), ..Self::default() }
            }
        }
    }
}

/// One step of a solution.
pub(super) struct Step<'a> {
    pub(super) operator: Operator,
    pub(super) operands: [&'a Node; 2],
    pub(super) result: Traits,
    pub(super) is_last: bool,
}

/// ln(1 + 13): beyond the king, a larger small operand adds nothing.
const LARGEST_SMALL_SIZE: f32 = 2.639_057_4;

/// A large target makes every solution's numbers large, which would make every puzzle expert.
/// So sizes are multiplied by this. It is a guess, which goes half way to giving the target the size of 24.
pub(super) fn size_scale(target: Target) -> f32 {
    (size(Target::CLASSIC.get().into()) / size(target.get().into())).min(1.0).sqrt() as f32
}

/// Beyond the classic target, round numbers are common, and each final zero is guessed to feel like a factor of 3.
fn felt(number: u64) -> u64 {
    if number > 0 && number.is_multiple_of(10) { 3 * felt(number / 10) } else { number }
}

/// What a step shows of how one of its operands was `made`.
#[inline(always)]
pub(super) fn notice_operand(operator: Operator, is_last: bool, made: Operator, seen: &mut impl Notice) {
    seen.flag(Feature::last_add_sub_of_products, is_last & operator.is_additive() & !made.is_additive());
    seen.flag(Feature::mul_div_of_sums, !operator.is_additive() & (made == Operator::Add));
    seen.flag(Feature::div_of_products, (operator == Operator::Divide) & !made.is_additive());
}

/// What a step shows by its values, and by which of them are cards.
// `&` and `|` rather than `&&` and `||`: these conditions are too irregular to predict.
#[inline(always)]
pub(super) fn notice_step(step: &Step<'_>, target: Target, size_scale: f32, seen: &mut impl Notice) {
    use Feature::*;
    use Operator::{Add, Divide, Multiply, Subtract};

    let Step { operator, operands: [left, right], result, is_last: last } = *step;
    let (low_node, high_node) =
        if left.traits.value < right.traits.value { (left, right) } else { (right, left) };
    let (low, high) = (low_node.traits, high_node.traits);
    let [low_is_card, high_is_card] = [low_node, high_node].map(|node| matches!(node.shape, Shape::Card(..)));
    let is_half_target = |traits: Traits| 2.0 * traits.value == target.get() as f32;
    let (inner, cards, equal) = (!last, low_is_card & high_is_card, low.value == high.value);
    let whole = low.is_whole & high.is_whole & result.is_whole;
    let both_odd = low.is_odd & high.is_odd;
    let both_even = low.is_whole & high.is_whole & !low.is_odd & !high.is_odd;
    let made_factor = !low_is_card & low.is_factor | !high_is_card & high.is_factor;
    let larger_is_card = high_is_card | equal & low_is_card;
    let small_size = f64::from((size_scale * low.size).min(LARGEST_SMALL_SIZE));
    let when = |condition: bool, amount: f64| f64::from(u8::from(condition)) * amount;

    seen.flag(fraction, !whole);
    seen.amount(size_of_largest, (size_scale * high.size.max(result.size)).into());
    seen.amount(size_of_smaller, small_size);
    seen.flag(equal_operands, equal);
    seen.flag(smaller_is_one, low.value == 1.0);
    seen.flag(cards_larger_is_factor, cards & high.is_factor);
    seen.flag(inner_larger_is_factor, inner & high.is_factor);
    seen.flag(inner_both_above_5, inner & (low.value > 5.0));
    seen.flag(last_uses_made_factor, last & made_factor);
    if operator.is_additive() {
        seen.flag(add_sub_one, low.value == 1.0);
        seen.flag(add_sub_zero, (low.value == 0.0) | (result.value == 0.0));
        seen.flag(last_add_sub_both_odd, last & both_odd);
    } else {
        seen.flag(mul_div_larger_is_card, larger_is_card);
        seen.flag(mul_div_both_odd, both_odd);
    }
    match operator {
        Add => {
            seen.flag(add_carry, whole & (low.last_digit + high.last_digit >= 10));
            seen.flag(inner_add_both_even, inner & both_even);
            seen.flag(inner_add_smaller_is_factor, inner & low.is_factor);
            seen.flag(inner_add_makes_factor, inner & result.is_factor);
            seen.flag(last_add_larger_is_card, last & larger_is_card);
        }
        Subtract => {
            seen.flag(subtract, true);
            seen.flag(sub_both_factors, low.is_factor & high.is_factor);
            seen.flag(sub_both_above_5, low.value > 5.0);
            seen.flag(sub_uses_made_factor, made_factor);
            seen.flag(sub_makes_half_target, is_half_target(result));
            seen.flag(inner_sub_both_even, inner & both_even);
            seen.flag(sub_cards_both_even, cards & both_even);
            seen.amount(sub_cards_size_of_smaller, when(cards, small_size));
        }
        Multiply => {
            let is_work = (low.value != 0.0) & (low.value != 1.0);
            seen.flag(multiply, true);
            seen.flag(mul_cards_above_10, cards & (high.value > 10.0));
            seen.flag(inner_mul_half_target, inner & is_half_target(high));
            seen.flag(mul_square, is_work & equal);
            seen.flag(mul_larger_is_factor, is_work & high.is_factor);
            seen.amount(last_mul_size_of_smaller, when(last & is_work, small_size));
        }
        Divide => {
            seen.flag(divide, true);
            seen.flag(div_cards_makes_one_or_factor, cards & ((result.value == 1.0) | result.is_factor));
        }
    }
}

/// The cards of an ascending hand that are left when `low` and `high` are taken.
pub(super) fn rest_of(hand: &[Number], low: Number, high: Number) -> impl Iterator<Item = Number> + Clone {
    let low_place = hand.partition_point(|&card| card < low);
    let high_place = hand.partition_point(|&card| card <= high) - 1;
    hand.iter()
        .enumerate()
        .filter(move |&(place, _)| place != low_place && place != high_place)
        .map(|(_, &card)| card)
}

/// Which two cards catch the eye first depends on what lies beside them.
pub(super) fn notice_pair(
    operator: Operator,
    low: Number,
    high: Number,
    hand: &[Number],
    seen: &mut impl Notice,
) {
    use Feature::*;

    let rest = || rest_of(hand, low, high);
    let has_gap =
        |gap: u16| rest().zip(rest().skip(1)).any(|(lower, upper)| upper.get() - lower.get() == gap);
    let copies = |number: Number| hand.iter().filter(|&&card| card == number).count() as u64;
    let ways = || {
        size(if low == high { copies(low) * (copies(low) - 1) / 2 } else { copies(low) * copies(high) } - 1)
    };
    let two_largest = rest().all(|card| card <= low);

    seen.flag(pair_two_largest, two_largest);
    seen.flag(pair_leaves_a_one, rest().any(|card| card.get() == 1));
    match operator {
        Operator::Add => {
            seen.flag(pair_add_two_largest, two_largest);
            seen.flag(pair_add_leaves_neighbours, has_gap(1));
        }
        Operator::Subtract => {
            seen.flag(pair_sub_leaves_equal_cards, has_gap(0));
            seen.flag(pair_sub_uses_largest, hand.last() == Some(&high));
            seen.amount(pair_sub_div_ways, ways());
        }
        Operator::Multiply => {
            seen.flag(pair_mul_two_smallest, rest().all(|card| card >= high));
            seen.amount(pair_mul_ways, ways());
        }
        Operator::Divide => {
            seen.flag(pair_div_uses_smallest, hand.first() == Some(&low));
            seen.amount(pair_sub_div_ways, ways());
        }
    }
}
