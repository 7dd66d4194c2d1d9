//! The first steps that a hand offers, which of them are tempting dead ends, and the features of a hand
//! as a whole.

use super::features::{Feature, FeatureSink, is_factor, log_size};
use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::graph::{Graph, UsedSteps};

/// A puzzle that has been searched in full.
pub(crate) struct Openings<'a> {
    pub(crate) hand: &'a [Number],
    pub(crate) target: Target,
    /// A step that the rules forbid tempts nobody.
    pub(crate) rules: Rules,
    pub(crate) used_steps: UsedSteps,
}

/// A step on two cards with a whole result, the higher card on its left.
pub(crate) struct Opening {
    pub(crate) high: Number,
    pub(crate) operator: Operator,
    pub(crate) low: Number,
    pub(crate) value: u64,
    /// No solution has it.
    pub(crate) is_dead: bool,
    /// Another card multiplies it to the target.
    pub(crate) has_partner: bool,
    /// Adding or subtracting another card makes the target.
    is_one_card_short: bool,
}

impl<'a> Openings<'a> {
    pub(crate) fn of(graph: &Graph<'a>, target: Target) -> Self {
        Self { hand: graph.cards, target, rules: graph.rules, used_steps: graph.used_steps }
    }

    /// Whether those who look for a product first, as most do, look in vain.
    pub(crate) fn misleads_multipliers(&self) -> bool {
        !self.used_steps.ends_in_multiply && self.rules.allows(Operator::Multiply)
    }

    /// Visits each opening once, however many equal cards offer it.
    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Opening)) {
        let hand = self.hand;
        for low in 0..hand.len() {
            if low > 0 && hand[low] == hand[low - 1] {
                continue;
            }
            for high in low + 1..hand.len() {
                if high > low + 1 && hand[high] == hand[high - 1] {
                    continue;
                }
                self.for_each_on_pair(low, high, &mut visit);
            }
        }
    }

    /// Visits the steps on the cards at two places that are allowed and give a whole number.
    #[inline(always)]
    fn for_each_on_pair(&self, low_place: usize, high_place: usize, visit: &mut impl FnMut(Opening)) {
        let (low, high) = (self.hand[low_place], self.hand[high_place]);
        let (a, b) = (u32::from(high.get()), u32::from(low.get()));
        let quotient = a.checked_div(b).unwrap_or(0);
        let divides = b > 0 && quotient * b == a;
        // In the order of `Operator::ALL`. The four are worked side by side.
        let values = [a + b, a - b, a * b, quotient];

        let target = self.target.get();
        let (mut has_partner, mut is_one_card_short) = ([false; 4], [false; 4]);
        for mut place in 0..self.hand.len() - 2 {
            place += usize::from(place >= low_place);
            place += usize::from(place >= high_place);
            let card = u32::from(self.hand[place].get());
            for (index, value) in values.into_iter().enumerate() {
                has_partner[index] |= (card > 1) & (value * card == target);
                is_one_card_short[index] |= value.abs_diff(target) == card;
            }
        }

        let first_high_place = if low == high { low_place } else { high_place };
        let mut offer = |operator: Operator| {
            if self.rules.allows(operator) {
                visit(Opening {
                    high,
                    operator,
                    low,
                    value: values[operator as usize].into(),
                    is_dead: !self.used_steps.contains(low_place, first_high_place, operator),
                    has_partner: has_partner[operator as usize] & self.rules.allows(Operator::Multiply),
                    is_one_card_short: is_one_card_short[operator as usize],
                });
            }
        };
        offer(Operator::Add);
        offer(Operator::Subtract);
        offer(Operator::Multiply);
        if divides {
            offer(Operator::Divide);
        }
    }
}

/// The features of a hand as a whole. Inlined, its loops are unrolled where a hand is known to
/// have four cards.
#[inline(always)]
pub(crate) fn report_hand(openings: &Openings<'_>, sink: &mut impl FeatureSink) {
    report_openings(openings, sink);

    let (mut has_a_one, mut factor_cards, mut sum) = (false, 0, 0);
    for card in openings.hand {
        let card = u64::from(card.get());
        has_a_one |= card == 1;
        factor_cards += u32::from(is_factor(card, openings.target));
        sum += card;
    }
    sink.flag(Feature::has_a_one, has_a_one);
    sink.amount(Feature::factor_cards, factor_cards.into());
    sink.flag(Feature::sum_below_target, sum < u64::from(openings.target.get()));
    sink.flag(Feature::never_ends_in_multiply, openings.misleads_multipliers());
}

#[inline(always)]
fn report_openings(openings: &Openings<'_>, sink: &mut impl FeatureSink) {
    let target = u64::from(openings.target.get());
    let (mut all, mut at_target) = (0, 0);
    let (mut dead_factors, mut dead_partners) = (0, 0);
    let mut three_card_sum = false;
    openings.for_each(
        #[inline(always)]
        |opening| {
            let is_proper_factor = opening.value < target && is_factor(opening.value, openings.target);
            all += 1;
            at_target += u64::from(opening.value == target);
            dead_factors += u64::from(opening.is_dead & is_proper_factor);
            dead_partners += u64::from(opening.is_dead & opening.has_partner);
            three_card_sum |= opening.is_one_card_short;
        },
    );
    sink.amount(Feature::openings, log_size(all));
    sink.amount(Feature::openings_at_target, log_size(at_target));
    sink.amount(Feature::dead_factors, log_size(dead_factors));
    sink.amount(Feature::dead_partners, log_size(dead_partners));
    sink.flag(Feature::three_card_sum, three_card_sum);
}
