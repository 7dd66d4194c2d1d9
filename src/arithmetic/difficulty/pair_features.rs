//! The features of a step on two cards. Which two catch the eye first depends on what lies beside them.

use super::features::{Feature, FeatureSink};
use super::value_facts::log_size;
use crate::arithmetic::hand::Number;
use crate::arithmetic::operator::Operator;

/// `low` and `high` are two cards of the ascending `hand`.
#[inline(always)]
pub(super) fn report_pair(
    operator: Operator,
    low: Number,
    high: Number,
    hand: &[Number],
    sink: &mut impl FeatureSink,
) {
    let are_two_largest = matches!(*hand, [.., a, b] if (a == low) & (b == high));
    let are_two_smallest = matches!(*hand, [a, b, ..] if (a == low) & (b == high));
    let ones_taken = count(&[low, high], |card| card.get() == 1);

    sink.flag(Feature::pair_two_largest, are_two_largest);
    sink.flag(Feature::pair_leaves_a_one, count(hand, |card| card.get() == 1) > ones_taken);
    match operator {
        Operator::Add => {
            sink.flag(Feature::pair_add_two_largest, are_two_largest);
            sink.flag(Feature::pair_add_leaves_neighbours, leaves_gap(hand, low, high, 1));
        }
        Operator::Subtract => {
            sink.flag(Feature::pair_sub_leaves_equal_cards, leaves_gap(hand, low, high, 0));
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

#[inline(always)]
fn count(cards: &[Number], is_counted: impl Fn(Number) -> bool) -> usize {
    cards.iter().map(|&card| usize::from(is_counted(card))).sum()
}

/// Whether two neighbours differ by `gap`, among the cards that are left when `low` and `high` are taken.
#[inline(always)]
fn leaves_gap(hand: &[Number], low: Number, high: Number, gap: u16) -> bool {
    let low_place = count(hand, |card| card < low);
    let high_place = count(hand, |card| card <= high) - 1;
    let card_left = |mut place: usize| {
        place += usize::from(place >= low_place);
        place += usize::from(place >= high_place);
        hand[place].get()
    };
    let mut has_gap = false;
    for place in 1..hand.len() - 2 {
        has_gap |= card_left(place) - card_left(place - 1) == gap;
    }
    has_gap
}

/// The logarithm of the number of ways to pick two cards with these numbers.
#[inline(always)]
fn log_ways_to_pick(hand: &[Number], low: Number, high: Number) -> f64 {
    let (lows, highs) = (count(hand, |card| card == low), count(hand, |card| card == high));
    let ways = if low == high { lows * (lows - 1) / 2 } else { lows * highs };
    log_size(ways as u64 - 1)
}
