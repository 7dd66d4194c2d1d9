//! The features of a step on two cards. Which two catch the eye first depends on what lies beside them.

use arrayvec::ArrayVec;

use super::features::{Feature, FeatureSink};
use super::value_facts::log_size;
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::operator::Operator;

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
