//! Hold'em beside `pokers`.

use std::hint::black_box;

use cardsweep::cards::{Card, Rank, Suit};
use cardsweep::holdem::Strength;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::harness::{Bench, Goal, call, column_sum, compare, net_of};

pub fn sweeps(bench: &Bench) {
    let is_right = |csv: &str| csv.contains("high card,23294460,") && column_sum(csv, 1) == 133_784_560;
    let sweep = |threads: usize| bench.analyze("holdem", threads, is_right);
    compare("holdem", sweep(1), "pokers", bench.p(), Goal::TimesAsFast(6.0));
    let portable = "holdem --kernel portable";
    compare(portable, bench.analyze(portable, 1, is_right), "pokers", bench.p(), Goal::None);
    let by_rank = bench.analyze("holdem --by rank", 1, |csv| column_sum(csv, 3) == 133_784_560);
    compare("holdem --by rank", by_rank, "pokers", bench.peer("values", "4824"), Goal::TimesAsFast(1.0));
    let one_hand = "holdem --cards 5 --given AsKsQsJsTs";
    let start_up = |threads: usize| bench.analyze(one_hand, threads, |csv| column_sum(csv, 1) == 1);
    let net = |threads: usize| net_of(sweep(threads), start_up(threads));
    compare("holdem, 2 threads, net of start-up", net(2), "1 thread", net(1), Goal::TimesAsFast(1.7));
    bench.memory("holdem --by rank", 20.0);
}

/// Seeded hands of seven different cards, numbered as `pokers` numbers them.
pub fn random_hands(count: usize) -> Vec<[u8; 7]> {
    let mut random = SplitMix64::seed_from_u64(1);
    let mut deck: [u8; 52] = std::array::from_fn(|card| card as u8);
    let mut draw = |place: usize| {
        deck.swap(place, place + random.next_u64() as usize % (52 - place));
        deck[place]
    };
    (0..count).map(|_| std::array::from_fn(&mut draw)).collect()
}

pub fn card(number: u8) -> Card {
    Card::new(Rank::ALL[usize::from(number / 4)], Suit::ALL[usize::from(number % 4)])
}

pub fn evaluator(_: &Bench) {
    let numbered = random_hands(1_000_000);
    let hands: Vec<[Card; 7]> = numbered.iter().map(|hand| hand.map(card)).collect();
    let (mut our_ranks, mut their_values) = (vec![0; hands.len()], vec![0; hands.len()]);
    let ours = call(|| {
        for (rank, hand) in our_ranks.iter_mut().zip(black_box(&hands)) {
            *rank = Strength::of(hand).map_or(0, Strength::rank);
        }
    });
    let mut their_loop = || {
        for (value, hand) in their_values.iter_mut().zip(black_box(&numbered)) {
            *value = hand
                .iter()
                .fold(pokers::Hand::default(), |hand, &card| hand + pokers::CARDS[usize::from(card)])
                .evaluate();
        }
    };
    compare(
        "library: a million random hands, one by one",
        ours,
        "pokers",
        call(&mut their_loop),
        Goal::TimesAsFast(1.0),
    );
    let mut strengths = Vec::new();
    let at_once = call(|| {
        strengths.clear();
        Strength::of_many(black_box(&hands[..]), &mut strengths).unwrap();
    });
    compare("the same as a slice", at_once, "pokers", call(their_loop), Goal::TimesAsFast(2.5));
    assert!(strengths.iter().map(|strength| strength.rank()).eq(our_ranks.iter().copied()));
    let mut neighbours = our_ranks.windows(2).zip(their_values.windows(2));
    assert!(neighbours.all(|(ranks, values)| ranks[1].cmp(&ranks[0]) == values[0].cmp(&values[1])));
}

pub fn files(bench: &Bench) {
    let hands = random_hands(1_000_000);
    let line = |hand: &[u8; 7]| hand.map(|number| card(number).to_string()).join(" ") + "\n";
    let million = String::from_iter(hands.iter().map(line));
    let ranks: u64 = hands.iter().map(|hand| u64::from(Strength::of(&hand.map(card)).unwrap().rank())).sum();
    for (name, copies) in [("1m.csv", 1), ("10m.csv", 10)] {
        std::fs::write(bench.scratch.path().join(name), format!("cards\n{}", million.repeat(copies)))
            .unwrap();
    }
    let rank = |millions: u64, threads: usize| {
        bench.analyze(&format!("holdem rank --input {millions}m.csv"), threads, move |csv| {
            column_sum(csv, 1) == millions * ranks
        })
    };
    compare("holdem rank --input, a million rows", rank(1, 1), "P", bench.p(), Goal::TimeAtMost(3.0));
    compare("the same, 2 threads", rank(1, 2), "1 thread", rank(1, 1), Goal::TimesAsFast(1.0));
    // Ten runs together, because the best of many short runs would meet less noise than a long one.
    let mut a_million = rank(1, 1);
    let ten_runs = Box::new(move || (0..10).map(|_| a_million()).sum());
    compare("ten million rows", rank(10, 1), "10 x 1 m", ten_runs, Goal::TimeAtMost(1.1));
    bench.memory("holdem rank --input 10m.csv", 50.0);
}
