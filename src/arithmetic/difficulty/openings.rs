//! The first steps that a hand offers, and which of them are tempting dead ends.

use crate::arithmetic::hand::{Number, Target};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::used_steps::UsedSteps;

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
    pub(super) is_one_card_short: bool,
}

impl Openings<'_> {
    /// Whether those who look for a product first, as most do, look in vain.
    pub(crate) fn misleads_multipliers(&self) -> bool {
        !self.used_steps.ends_in_multiply && self.rules.allows(Operator::Multiply)
    }

    /// Visits each opening once, however many equal cards offer it.
    #[inline]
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
                for operator in Operator::ALL {
                    if let Some(opening) = self.opening(low, high, operator) {
                        visit(opening);
                    }
                }
            }
        }
    }

    /// The step on the cards at two places, if it is allowed and gives a whole number.
    #[inline(always)]
    fn opening(&self, low_place: usize, high_place: usize, operator: Operator) -> Option<Opening> {
        let (low, high) = (self.hand[low_place], self.hand[high_place]);
        let is_whole = operator != Operator::Divide || (low.get() > 0 && high.get() % low.get() == 0);
        if !is_whole || !self.rules.allows(operator) {
            return None;
        }
        let value = u64::from(operator.apply(u32::from(high.get()), u32::from(low.get())));

        let target = u64::from(self.target.get());
        let (mut has_partner, mut is_one_card_short) = (false, false);
        for (place, card) in self.hand.iter().enumerate() {
            let card = u64::from(card.get());
            let is_other = (place != low_place) & (place != high_place);
            has_partner |= is_other & (card > 1) & (value * card == target);
            is_one_card_short |= is_other & (value.abs_diff(target) == card);
        }
        has_partner &= self.rules.allows(Operator::Multiply);

        let first_high_place = if low == high { low_place } else { high_place };
        let is_dead = !self.used_steps.contains(low_place, first_high_place, operator);
        Some(Opening { high, operator, low, value, is_dead, has_partner, is_one_card_short })
    }
}
