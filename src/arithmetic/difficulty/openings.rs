//! The first steps that a hand offers, and which of them are tempting dead ends.

use super::features::{Feature, Notice, is_factor, size};
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;
use crate::arithmetic::{Number, Rules, Target};

/// What a search found out about how the solutions begin and end.
#[derive(Clone, Copy)]
pub(in crate::arithmetic) struct Openings {
    /// A step that the rules forbid tempts nobody.
    rules: Rules,
    /// By the first places that hold two cards' numbers, a bit for each operator that a solution applies to them.
    live: [[u8; MOST_CARDS]; MOST_CARDS],
    pub(in crate::arithmetic) ends_in_multiply: bool,
}

/// A step on two cards with a whole result, the higher card on its left.
pub(super) struct Opening {
    pub(super) high: Number,
    pub(super) operator: Operator,
    pub(super) low: Number,
    pub(super) value: u64,
    /// No solution has it.
    pub(super) is_dead: bool,
    /// Another card multiplies it to the target.
    pub(super) has_partner: bool,
    /// Adding or subtracting another card makes the target.
    is_one_card_short: bool,
}

impl Openings {
    pub(in crate::arithmetic) fn new(rules: Rules) -> Self {
        Self { rules, live: Default::default(), ends_in_multiply: false }
    }

    /// Whether those who look for a product first, as most do, look in vain.
    pub(super) fn misleads_multipliers(&self) -> bool {
        !self.ends_in_multiply && self.rules.allows(Operator::Multiply)
    }

    pub(in crate::arithmetic) fn mark_live(&mut self, [low, high]: [usize; 2], operator: Operator) {
        self.live[low][high] |= 1 << operator as u8;
    }

    #[inline]
    pub(super) fn each(&self, hand: &[Number], target: Target, mut visit: impl FnMut(Opening)) {
        let target = u64::from(target.get());
        let firsts = |from: usize| {
            (from..hand.len()).filter(move |&place| place == from || hand[place - 1] != hand[place])
        };
        for (low_place, high_place) in firsts(0).flat_map(|low| firsts(low + 1).map(move |high| (low, high)))
        {
            let (low, high) = (hand[low_place], hand[high_place]);
            let live = self.live[low_place][if low == high { low_place } else { high_place }];
            let divides = low.get() > 0 && high.get() % low.get() == 0;
            for operator in [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide] {
                if operator == Operator::Divide && !divides || !self.rules.allows(operator) {
                    continue;
                }
                let value = u64::from(operator.apply(u32::from(high.get()), u32::from(low.get())));
                let (mut has_partner, mut is_one_card_short) = (false, false);
                for (place, card) in hand.iter().map(|card| u64::from(card.get())).enumerate() {
                    let is_other = (place != low_place) & (place != high_place);
                    has_partner |= is_other & (card > 1) & (value * card == target);
                    is_one_card_short |= is_other & (value.abs_diff(target) == card);
                }
                has_partner &= self.rules.allows(Operator::Multiply);
                let is_dead = live >> operator as u8 & 1 == 0;
                visit(Opening { high, operator, low, value, is_dead, has_partner, is_one_card_short });
            }
        }
    }

    pub(super) fn notice_hand(&self, hand: &[Number], target: Target, seen: &mut impl Notice) {
        let goal = u64::from(target.get());
        let (mut all, mut at_target, mut dead_factors, mut dead_partners, mut three_card_sum) =
            (0, 0, 0, 0, false);
        self.each(hand, target, |opening| {
            all += 1;
            at_target += u64::from(opening.value == goal);
            dead_factors +=
                u64::from(opening.is_dead & (opening.value < goal) & is_factor(opening.value, target));
            dead_partners += u64::from(opening.is_dead & opening.has_partner);
            three_card_sum |= opening.is_one_card_short;
        });
        let cards = || hand.iter().map(|card| u64::from(card.get()));
        seen.amount(Feature::openings, size(all));
        seen.amount(Feature::openings_at_target, size(at_target));
        seen.amount(Feature::dead_factors, size(dead_factors));
        seen.amount(Feature::dead_partners, size(dead_partners));
        seen.flag(Feature::three_card_sum, three_card_sum);
        seen.flag(Feature::has_a_one, cards().any(|card| card == 1));
        seen.amount(Feature::factor_cards, cards().filter(|&card| is_factor(card, target)).count() as f64);
        seen.flag(Feature::sum_below_target, cards().sum::<u64>() < goal);
        seen.flag(Feature::never_ends_in_multiply, self.misleads_multipliers());
    }
}
