//! The features that the model has a weight for, and which of them a step of a solution has.
//!
//! In their names, a *factor* is a whole number above 1 that divides the target, a *made* operand
//! is one that is not a card, an *inner* step is any but the last, and a *size* is a logarithm.
//!
//! Conditions are joined by `&` and `|` rather than `&&` and `||`, which would branch: this runs for
//! every step of every solution, and the conditions are too irregular for a processor to predict.

use arrayvec::ArrayVec;

use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{MOST_CARDS, Number, Target};
use crate::arithmetic::operator::Operator;
use crate::sweep::Lazy;

/// Declares the features and their names from one list.
macro_rules! features {
    ($($name:ident)*) => {
        /// Named as in a model file, where the names must stay as they are.
        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy)]
        pub(crate) enum Feature { $($name),* }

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

pub(crate) const FEATURES: usize = NAMES.len();

/// One number for each feature: its weight, say, or how much of it a solution has.
pub(crate) type FeatureVector = [f64; FEATURES];

/// Receives features: to add up their costs, or to record them for a fit.
pub(crate) trait FeatureSink {
    fn amount(&mut self, feature: Feature, amount: f64);

    fn flag(&mut self, feature: Feature, is_present: bool);
}

impl FeatureSink for FeatureVector {
    fn amount(&mut self, feature: Feature, amount: f64) {
        self[feature as usize] += amount;
    }

    fn flag(&mut self, feature: Feature, is_present: bool) {
        self.amount(feature, f64::from(is_present));
    }
}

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

/// The features of a step on two cards. Which two catch the eye first depends on what lies beside them.
/// `rest` is the other cards of the hand, ascending.
#[inline(always)]
pub(super) fn report_pair(
    operator: Operator,
    [low, high]: [Number; 2],
    rest: &[Number],
    sink: &mut impl FeatureSink,
) {
    let are_two_largest = rest.last().is_none_or(|&card| card <= low);
    let are_two_smallest = rest.first().is_none_or(|&card| card >= high);

    sink.flag(Feature::pair_two_largest, are_two_largest);
    sink.flag(Feature::pair_leaves_a_one, copies(rest, Number(1)) > 0);
    match operator {
        Operator::Add => {
            sink.flag(Feature::pair_add_two_largest, are_two_largest);
            sink.flag(Feature::pair_add_leaves_neighbours, has_gap(rest, 1));
        }
        Operator::Subtract => {
            sink.flag(Feature::pair_sub_leaves_equal_cards, has_gap(rest, 0));
            sink.flag(Feature::pair_sub_uses_largest, rest.last().is_none_or(|&card| card <= high));
            sink.amount(Feature::pair_sub_div_ways, log_ways_to_pick(low, high, rest));
        }
        Operator::Multiply => {
            sink.flag(Feature::pair_mul_two_smallest, are_two_smallest);
            sink.amount(Feature::pair_mul_ways, log_ways_to_pick(low, high, rest));
        }
        Operator::Divide => {
            sink.flag(Feature::pair_div_uses_smallest, rest.first().is_none_or(|&card| card >= low));
            sink.amount(Feature::pair_sub_div_ways, log_ways_to_pick(low, high, rest));
        }
    }
}

/// The cards of the ascending `hand` that are left when `low` and `high` are taken.
pub(super) fn other_cards(hand: &[Number], low: Number, high: Number) -> ArrayVec<Number, MOST_CARDS> {
    let mut rest = ArrayVec::new();
    let (mut took_low, mut took_high) = (false, false);
    for &card in hand {
        if card == low && !took_low {
            took_low = true;
        } else if card == high && !took_high {
            took_high = true;
        } else {
            rest.push(card);
        }
    }
    rest
}

#[inline(always)]
fn copies(cards: &[Number], number: Number) -> u64 {
    cards.iter().map(|&card| u64::from(card == number)).sum()
}

/// Whether two neighbours among some ascending cards differ by `gap`.
#[inline(always)]
fn has_gap(cards: &[Number], gap: u16) -> bool {
    cards.windows(2).any(|pair| pair[1].get() - pair[0].get() == gap)
}

/// The logarithm of the number of ways to pick two cards with these numbers.
#[inline(always)]
fn log_ways_to_pick(low: Number, high: Number, rest: &[Number]) -> f64 {
    let (lows, highs) = (1 + copies(rest, low), 1 + copies(rest, high));
    let ways = if low == high { (lows + 1) * lows / 2 } else { lows * highs };
    log_size(ways - 1)
}

/// The facts about a value, its sign aside.
#[derive(Clone, Copy, Default)]
pub(crate) struct ValueFacts {
    pub(crate) value: f32,
    /// About ln(1 + `value`).
    size: f32,
    last_digit: u8,
    pub(crate) is_whole: bool,
    is_odd: bool,
    is_factor: bool,
}

impl ValueFacts {
    #[inline(always)]
    pub(super) fn of(value: Fraction, target: Target) -> Self {
        let Some(whole) = value.abs().whole() else {
            let value = value.abs().to_f64() as f32;
            return Self { value, size: libm::logf(1.0 + value), ..Self::default() };
        };
        let number = whole as u64;
        let perceived = if target > Target::CLASSIC { discount_final_zeros(number) } else { number };
        Self {
            value: whole as f32,
            size: log_size(perceived) as f32,
            last_digit: (number % 10) as u8,
            is_whole: true,
            is_odd: number % 2 == 1,
            is_factor: is_factor(number, target),
        }
    }
}

/// ln(1 + `number`). Logarithms come from libm, whose results are the same on every platform.
#[inline]
pub(super) fn log_size(number: u64) -> f64 {
    fn work_out(number: u64) -> f64 {
        libm::log(1.0 + number as f64)
    }
    // Every step asks for one, and nearly always of a small number.
    static SMALL: Lazy<[f64; 256]> = Lazy::new(|| std::array::from_fn(|n| work_out(n as u64)));
    match SMALL.get(number as usize) {
        Some(&size) => size,
        None => work_out(number),
    }
}

/// Whether `number` is above 1 and divides the target.
#[inline]
pub(super) fn is_factor(number: u64, target: Target) -> bool {
    (2..=u64::from(target.get())).contains(&number) && target.get().is_multiple_of(number as u32)
}

/// Beyond the classic target round numbers are common, and each final zero is guessed to feel like
/// a factor of 3 rather than 10.
fn discount_final_zeros(number: u64) -> u64 {
    if number > 0 && number.is_multiple_of(10) { 3 * discount_final_zeros(number / 10) } else { number }
}

/// A large target makes every solution's numbers large, which would make every puzzle expert. So
/// sizes are multiplied by this. It is a guess, which goes half way to giving the target the size of 24.
pub(super) fn size_scale(target: Target) -> f32 {
    let ratio = log_size(Target::CLASSIC.get().into()) / log_size(target.get().into());
    ratio.min(1.0).sqrt() as f32
}
