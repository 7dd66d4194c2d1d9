//! The features of a step on two cards. Which two catch the eye first depends on what lies beside them.

use arrayvec::ArrayVec;

use super::features::{Feature, FeatureSink};
use super::value_facts::log_size;
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::operator::Operator;

/// `low` and `high` are two cards of the ascending `hand`.
pub(super) fn report_pair(
    operator: Operator,
    low: Number,
    high: Number,
    hand: &[Number],
    sink: &mut impl FeatureSink,
) {
    let rest = other_cards(hand, low, high);
    let are_two_largest = rest.last().is_none_or(|&card| card <= low);
    let are_two_smallest = rest.first().is_none_or(|&card| card >= high);

    sink.flag(Feature::pair_two_largest, are_two_largest);
    sink.flag(Feature::pair_leaves_a_one, rest.iter().any(|card| card.get() == 1));
    match operator {
        Operator::Add => {
            sink.flag(Feature::pair_add_two_largest, are_two_largest);
            sink.flag(Feature::pair_add_leaves_neighbours, has_gap(&rest, 1));
        }
        Operator::Subtract => {
            sink.flag(Feature::pair_sub_leaves_equal_cards, has_gap(&rest, 0));
            sink.flag(Feature::pair_sub_uses_largest, hand.last() == Some(&high));
            sink.amount(Feature::pair_sub_div_ways, log_ways_to_pick(hand, low, high));
        }
        Operator::Multiply => {
            sink.flag(Feature::pair_mul_two_smallest, are_two_smallest);
            sink.amount(Feature::pair_mul_ways, log_ways_to_pick(hand, low, high));
        }
        Operator::Divide => {
            sink.flag(Feature::pair_div_uses_smallest, hand.first() == Some(&low));
            sink.amount(Feature::pair_sub_div_ways, log_ways_to_pick(hand, low, high));
        }
    }
}

/// The cards that are left when `low` and `high` are taken, ascending.
#[inline]
fn other_cards(hand: &[Number], low: Number, high: Number) -> ArrayVec<Number, MOST_CARDS> {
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

/// Whether two neighbours among some ascending cards differ by `gap`.
#[inline]
fn has_gap(cards: &[Number], gap: u16) -> bool {
    cards.windows(2).any(|pair| pair[1].get() - pair[0].get() == gap)
}

/// The logarithm of the number of ways to pick two cards with these numbers.
#[inline]
fn log_ways_to_pick(hand: &[Number], low: Number, high: Number) -> f64 {
    let (mut lows, mut highs) = (0, 0);
    for &card in hand {
        lows += u64::from(card == low);
        highs += u64::from(card == high);
    }
    let ways = if low == high { lows * (lows - 1) / 2 } else { lows * highs };
    log_size(ways - 1)
}
