//! The features of a hand as a whole.

use super::features::{Feature, FeatureSink};
use super::openings::Openings;
use super::value_facts::{is_factor, log_size};

/// Inlined, its loops are unrolled where a hand is known to have four cards.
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
