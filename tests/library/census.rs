use std::collections::BTreeMap;

use cardsweep::cards::{Card, CardSet};
use cardsweep::holdem::{Category, CategoryCounts, Census, Kernel, Strength};
use proptest::prelude::*;

use crate::{each_choice, on_threads};

fn census(cards: usize, given: &str) -> Census {
    Census::new(cards, given.parse().unwrap(), CardSet::EMPTY).unwrap()
}

fn best_first(counts: CategoryCounts) -> [u64; 10] {
    Category::ALL.map(|category| counts.hands(category))
}

fn kernels() -> impl Iterator<Item = Kernel> {
    [Some(Kernel::portable()), Kernel::avx2()].into_iter().flatten()
}

#[test]
fn every_kernel_and_thread_count_gives_the_published_counts() {
    let all = [
        4_324, 37_260, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620, 31_433_400, 58_627_800,
        23_294_460,
    ];
    let big_slick = [1_084, 78, 2_668, 47_124, 138_296, 65_508, 92_004, 469_092, 916_776, 386_130];
    for kernel in kernels() {
        for threads in [1, 2, 3, 16] {
            let sweep = |given: &str| {
                best_first(on_threads(threads, || census(7, given).with_kernel(kernel).by_category()))
            };
            assert_eq!((sweep(""), sweep("AsKs")), (all, big_slick));
        }
    }
}

#[test]
fn only_some_ranks_occur_with_more_cards() {
    assert_eq!([5, 6, 7].map(|cards| census(cards, "").by_strength().len()), [7_462, 6_075, 4_824]);
}

fn choose(items: u64, chosen: u64) -> u64 {
    (0..chosen).fold(1, |ways, taken| ways * items.saturating_sub(taken) / (taken + 1))
}

/// The category numbers (0 is a royal flush) of a hand's ranks, without any table: `copies[r]`
/// cards of each rank, and those in `suited` of one suit.
fn category_of(copies: &[u64], suited: u32) -> usize {
    let straight_top = |ranks: u32| (0..10).rev().find(|low| (ranks << 1 | ranks >> 12) >> low & 31 == 31);
    let present = (0..13).filter(|&rank| copies[rank] > 0).map(|rank| 1 << rank).sum();
    let at_least = |count: u64| copies.iter().filter(|&&copies| copies >= count).count();
    let made = [
        straight_top(suited) == Some(9),
        straight_top(suited).is_some(),
        at_least(4) > 0,
        at_least(3) > 0 && at_least(2) > 1,
        suited != 0,
        straight_top(present).is_some(),
        at_least(3) > 0,
        at_least(2) > 1,
        at_least(2) > 0,
        true,
    ];
    made.iter().position(|&made| made).unwrap()
}

/// Counts by rank pattern and binomials, never looking at a single hand.
fn count_by_combinatorics(copies: &mut Vec<u64>, left: u64, counts: &mut [u64; 10]) {
    if copies.len() < 13 {
        for count in 0..=left.min(4) {
            copies.push(count);
            count_by_combinatorics(copies, left - count, counts);
            copies.pop();
        }
    } else if left == 0 {
        let mut without_flush: u64 = copies.iter().map(|&count| choose(4, count)).product();
        let present: Vec<u32> = (0..13).filter(|&rank| copies[rank] > 0).map(|rank| 1 << rank).collect();
        for length in 5..=7 {
            each_choice(&present, length, &mut Vec::new(), &mut |ranks| {
                let suited: u32 = ranks.iter().sum();
                let ways = 4
                    * (0..13)
                        .map(|rank| choose(3, copies[rank] - u64::from(suited >> rank & 1)))
                        .product::<u64>();
                counts[category_of(copies, suited)] += ways;
                without_flush -= ways;
            });
        }
        counts[category_of(copies, 0)] += without_flush;
    }
}

#[test]
fn a_count_by_combinatorics_equals_the_sweep() {
    for cards in 5..=7 {
        let mut counts = [0; 10];
        count_by_combinatorics(&mut Vec::new(), cards as u64, &mut counts);
        assert_eq!(best_first(census(cards, "").by_category()), counts);
    }
}

#[test]
fn starting_hands_add_up_to_the_whole_sweep() {
    let mut counts = [0; 10];
    for (hand, of_hand) in census(7, "").by_starting_hand().unwrap() {
        assert_eq!(of_hand.total(), 2_118_760);
        for (count, hands) in counts.iter_mut().zip(best_first(of_hand)) {
            *count += hands * hand.holdings().count() as u64;
        }
    }
    // Any two of a hand's seven cards can be the holding.
    assert_eq!(counts, best_first(census(7, "").by_category()).map(|hands| 21 * hands));
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn given_and_dead_cards_agree_with_one_hand_at_a_time(
        mut deck in crate::shuffled_deck(), size in 5..=7usize, given in 0..=7usize, live in 7..22usize, suited in 0..30usize,
    ) {
        // Bunching the suits makes flushes common.
        deck[..suited].sort_by_key(|card| card.suit());
        let (given, rest) = deck.split_at(given.min(size));
        let (live, dead) = rest.split_at(live);
        let mut expected = BTreeMap::new();
        each_choice(live, size - given.len(), &mut given.to_vec(), &mut |hand: &[Card]| {
            *expected.entry(Strength::of(hand).unwrap()).or_insert(0) += 1;
        });
        let census = Census::new(size, CardSet::of(given)?, CardSet::of(dead)?)?;
        prop_assert_eq!(census.by_strength(), Vec::from_iter(expected.clone().into_iter().rev()));
        let of_category = |category| expected.iter().filter(|hand| hand.0.category() == category).map(|hand| hand.1).sum::<u64>();
        for kernel in kernels() {
            prop_assert_eq!(best_first(census.with_kernel(kernel).by_category()), Category::ALL.map(of_category));
        }
    }
}
