//! Omaha against the best of every two cards of the hand with every three of the board.

use cardsweep::cards::{Card, CardSet, Rank};
use cardsweep::omaha::{self, Census};
use cardsweep::poker::{Category, Count, Hands, Matchup, Pots, Strength, Variant};
use cardsweep::short_deck::{self, Order};
use cardsweep::sweep::Progress;
use proptest::prelude::*;

use crate::each_choice;

fn each_five(hand: &[Card], board: &[Card], mut visit: impl FnMut(&[Card])) {
    each_choice(hand, 2, &mut Vec::new(), &mut |two| each_choice(board, 3, &mut two.to_vec(), &mut visit));
}

fn plain_strength(hand: &[Card], board: &[Card]) -> Strength {
    let mut best = None;
    each_five(hand, board, |five| best = best.max(Strength::of(five).ok()));
    best.unwrap()
}

fn plain_low(hand: &[Card], board: &[Card]) -> Option<String> {
    let mut lows = Vec::new();
    each_five(hand, board, |five| {
        let mut pips = Vec::from_iter(
            five.iter().map(|card| if card.rank() == Rank::Ace { 1 } else { card.rank() as u8 + 2 }),
        );
        pips.sort_unstable_by(|a, b| b.cmp(a));
        pips.dedup();
        if pips.len() == 5 && pips[0] <= 8 {
            lows.push(String::from_iter(pips.iter().map(u8::to_string)));
        }
    });
    Some(lows.into_iter().min()?.replace('1', "A"))
}

/// Bunches the first cards of a shuffled deck by suit, or by rank from the lowest, and mixes the first eleven again.
fn bunched(deck: &mut [Card], count: usize, by_suit: bool) -> Vec<Card> {
    deck[..count].sort_by_key(|card| if by_suit { card.suit() as u8 } else { (card.rank() as u8 + 1) % 13 });
    (0..11).map(|place| deck[place * 4 % 11]).collect()
}

proptest! {
    #![proptest_config(crate::seeded(20_000))]

    #[test]
    fn strengths_and_lows_agree_with_the_plain_ones(mut deck in crate::shuffled_deck(), count in 0..40usize, by_suit: bool, held in 4..=6usize, shared in 3..=5usize) {
        let cards = bunched(&mut deck, count, by_suit);
        let (hand, board) = (&cards[..held], &cards[6..6 + shared]);
        let ranked = omaha::RankedHand::new(hand.to_vec(), board.to_vec())?;
        prop_assert_eq!(ranked.strength, plain_strength(hand, board));
        prop_assert_eq!(ranked.low.map(|low| low.to_string()), plain_low(hand, board));
        prop_assert_eq!(Strength::of(&ranked.best_five), Ok(ranked.strength));
        prop_assert_eq!(ranked.best_five.iter().filter(|card| hand.contains(card)).count(), 2);
    }
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_census_agrees_with_dealing_every_hand_and_board(mut deck in crate::shuffled_deck(), count in 0..40usize, by_suit: bool, given in 0..=4usize, shared in 0..=5usize) {
        let mut live = bunched(&mut deck, count, by_suit);
        live.push(deck[11]);
        let set = |cards: &[Card]| CardSet::of(cards).unwrap();
        let (given, board, rest) = (&live[..given], &live[given..given + shared], &live[given + shared..]);
        let counts = Census::new(set(given), set(board), CardSet::DECK - set(&live))?.by_category(&Progress::new())?;
        let mut expected = [0; 10];
        each_choice(rest, 4 - given.len(), &mut given.to_vec(), &mut |hand| {
            let left = Vec::from_iter(rest.iter().copied().filter(|card| !hand.contains(card)));
            each_choice(&left, 5 - shared, &mut board.to_vec(), &mut |board| {
                expected[omaha::strength(hand, board).unwrap().category() as usize] += 1;
            });
        });
        prop_assert_eq!(Category::ALL.map(|category| counts.hands(category)), Category::ALL.map(|category| expected[category as usize]));
    }
}

#[test]
fn what_is_no_deal_is_refused() {
    let cards = |text: &str| Vec::from_iter(text.split(' ').map(|card| card.parse::<Card>().unwrap()));
    for (hand, board, cause) in [
        ("As Ks Qs Js", "As 2c 3d", "As occurs twice"),
        ("As As Qs Js", "4s 2c 3d", "As occurs twice"),
        ("As Ks Qs", "4s 2c 3d", "4 to 6 cards"),
        ("As Ks Qs Js", "2c 3d", "3 to 5 cards"),
    ] {
        assert!(omaha::strength(&cards(hand), &cards(board)).unwrap_err().to_string().contains(cause));
    }
    assert!(
        short_deck::strength(Order::default(), &cards("As Ks Qs Js 5d"))
            .unwrap_err()
            .to_string()
            .contains("5d")
    );
}

#[test]
fn all_deals_have_their_known_counts() {
    let counts = Census::new(CardSet::EMPTY, CardSet::EMPTY, CardSet::EMPTY)
        .unwrap()
        .by_category(&Progress::new())
        .unwrap();
    let expected = [
        42_807_600,
        368_486_160,
        2_225_270_496,
        29_424_798_576,
        31_216_782_384,
        52_289_648_688,
        40_712_657_408,
        170_775_844_104,
        122_655_542_152,
        13_851_662_832,
    ];
    assert_eq!(Category::ALL.map(|category| counts.hands(category)), expected);
}

fn matchup(variant: Variant, ranges: &str, board: &str) -> Matchup {
    let ranges: Vec<Hands> = ranges.split('|').map(|range| variant.parse_range(range).unwrap().0).collect();
    Matchup::in_game(variant, &ranges, board.parse().unwrap(), CardSet::EMPTY).unwrap()
}

#[test]
fn the_committed_table_agrees_with_one_hand_against_a_random_hand() {
    let best = include_str!("../../data/omaha-preflop.csv").lines().nth(1).unwrap();
    assert!(best.starts_with("AsAhTsTh,6,") && best.contains(",150788051334,716144420,"));
    let result = matchup(omaha::game(4, false).unwrap(), "AsAhTsTh|random", "")
        .equity(0, &Progress::new())
        .unwrap()[0];
    assert_eq!((result.wins, result.ties), (Count::Whole(150_788_051_334), Count::Whole(716_144_420)));
}

#[test]
fn samples_agree_with_exact_results_in_every_game_and_lose_no_chip() {
    let short = short_deck::game(Order::TripsBeatStraight);
    for (variant, ranges, board) in [
        (omaha::game(4, true).unwrap(), "random|As2s3hKd|Ac2dQhQd", "4c 7h Ks 9s"),
        (omaha::game(5, false).unwrap(), "AsAhKsKh2d|JdTd9c8c7h|QsQh5c5d4s", "Jc"),
        (cardsweep::holdem::GAME, "QQ+,AK:0.5|TT-77|AhQh", "Qd 7h"),
        (short, "KK+|JTs|9h9d", ""),
    ] {
        let matchup =
            matchup(variant, ranges, board).with_pots(Pots::new(&[40, 100, 70], &[25, 5]).unwrap()).unwrap();
        let exact = matchup.exact(&Progress::new()).unwrap();
        assert!((exact.iter().map(|player| player.payout.unwrap()).sum::<f64>() - 240.0).abs() < 1e-9);
        for (exact, sampled) in exact.iter().zip(matchup.sample(100_000, 3, &Progress::new()).unwrap()) {
            assert!((exact.equity - sampled.equity).abs() < 2.0 * sampled.margin.unwrap(), "{ranges}");
            assert!((exact.equity * 240.0 - exact.payout.unwrap()).abs() < 1e-9);
        }
    }
}

#[test]
fn the_short_deck_sweep_agrees_with_ranking_each_hand() {
    for order in [Order::StraightBeatsTrips, Order::TripsBeatStraight] {
        for (cards, given, dead) in [(5, "", ""), (7, "As 7s", "6s Kd"), (6, "9c", "Ah")] {
            let (given, dead): (CardSet, CardSet) = (given.parse().unwrap(), dead.parse().unwrap());
            let left = Vec::from_iter((short_deck::game(order).deck() - given - dead).iter());
            let mut expected = std::collections::BTreeMap::new();
            each_choice(&left, cards - given.len(), &mut given.iter().collect(), &mut |hand| {
                *expected.entry(short_deck::strength(order, hand).unwrap()).or_insert(0) += 1;
            });
            let census = short_deck::census(order, cards, given, dead).unwrap();
            assert_eq!(census.by_strength(), Vec::from_iter(expected.clone().into_iter().rev()));
            let flushes = expected.iter().filter(|(strength, _)| strength.category() == Category::Flush);
            assert_eq!(
                census.by_category().hands(Category::Flush),
                flushes.map(|(_, hands)| hands).sum::<u64>()
            );
        }
    }
}
