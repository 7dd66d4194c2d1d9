//! Omaha and short deck beside `openpql-prelude`, `poker-equity` and `aya_poker`.

use std::hint::black_box;

use cardsweep::cards::{Card, CardSet};
use cardsweep::omaha;
use cardsweep::poker::Category;
use cardsweep::short_deck::{self, Order};
use cardsweep::sweep::Progress;
use openpql_prelude::{Card64, HandRating, eval_omaha};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::harness::{Bench, Goal, Job, call, call_on, column_sum, compare};
use crate::variant_peers::{self as peers, openpql_set};

const GIGABYTE: f64 = 1_000.0;

/// Seeded deals of `size` different cards of `deck`.
fn random_deals(deck: CardSet, size: usize, count: usize) -> Vec<Vec<Card>> {
    let mut random = SplitMix64::seed_from_u64(2);
    let mut deck = Vec::from_iter(deck.iter());
    let mut deals = Vec::new();
    for _ in 0..count {
        for place in 0..size {
            let other = place + random.next_u64() as usize % (deck.len() - place);
            deck.swap(place, other);
        }
        deals.push(deck[..size].to_vec());
    }
    deals
}

/// Writes a file in which each deal's cards are shared between two players.
fn write_heads_up(bench: &Bench, name: &str, deals: &[Vec<Card>]) {
    let mut text = String::from("hand1,hand2\n");
    for deal in deals {
        let (first, second) = deal.split_at(deal.len() / 2);
        text += &format!("{},{}\n", peers::run_together(first), peers::run_together(second));
    }
    std::fs::write(bench.scratch.path().join(name), text).unwrap();
}

/// `job`, counted as if it had been done so many times.
fn scaled(mut job: Job<'_>, times: u32) -> Job<'_> {
    Box::new(move || job() * times)
}

fn evaluator<const HELD: usize>() {
    let deals = random_deals(CardSet::DECK, HELD + 5, 1_000_000);
    let split = |deal: &Vec<Card>| (deal[..HELD].try_into().unwrap(), deal[HELD..].try_into().unwrap());
    let cards: Vec<([Card; HELD], [Card; 5])> = deals.iter().map(split).collect();
    let sets: Vec<(Card64, Card64)> =
        cards.iter().map(|(hand, board)| (openpql_set(hand), openpql_set(board))).collect();
    let (mut ranks, mut ratings) = (vec![0; deals.len()], vec![HandRating::default(); deals.len()]);
    let ours = call(|| {
        for (rank, (hand, board)) in ranks.iter_mut().zip(black_box(&cards)) {
            *rank = omaha::strength(hand, board).map_or(0, |strength| strength.rank());
        }
    });
    let mut their_loop = || {
        for (rating, &(hand, board)) in ratings.iter_mut().zip(black_box(&sets)) {
            *rating = eval_omaha(hand, board);
        }
    };
    let name = format!("library: a million Omaha hands of {HELD} cards, one by one");
    compare(&name, ours, "openpql", call(&mut their_loop), Goal::TimesAsFast(1.0));
    let (hands, boards): (Vec<_>, Vec<_>) = cards.iter().copied().unzip();
    let mut strengths = Vec::new();
    let at_once = call(|| {
        strengths.clear();
        omaha::strength_of_many(black_box(&hands), &boards, &mut strengths).unwrap();
    });
    compare("the same as a slice", at_once, "openpql", call(their_loop), Goal::TimesAsFast(3.0));
    assert!(strengths.iter().map(|strength| strength.rank()).eq(ranks.iter().copied()));
    let mut neighbours = ranks.windows(2).zip(ratings.windows(2));
    assert!(neighbours.all(|(ranks, ratings)| ranks[1].cmp(&ranks[0]) == ratings[0].cmp(&ratings[1])));
}

pub fn omaha_evaluator(_: &Bench) {
    evaluator::<4>();
    evaluator::<5>();
}

pub fn omaha(bench: &Bench) {
    let deals = random_deals(CardSet::DECK, 8, 100);
    write_heads_up(bench, "omaha.csv", &deals);
    let decided: u64 = deals.iter().map(|deal| peers::omaha_decided_boards(deal)).sum();
    let job = "omaha equity --input omaha.csv";
    let high = || bench.analyze(job, 1, |csv| column_sum(csv, 5) == decided);
    compare("omaha equity --input, 100 deals", high(), "P", bench.p(), Goal::TimeAtMost(2.0));
    let ten_deals = call(|| assert!(deals[..10].iter().all(|deal| peers::omaha_decided_boards(deal) > 0)));
    compare(
        "the same; the peer's time is ten times that of 10",
        high(),
        "openpql",
        scaled(ten_deals, 10),
        Goal::None,
    );

    let first_equity = peers::hi_lo_equity(&deals[0]);
    let is_right = |csv: &str| {
        let ours: f64 = csv.lines().nth(1).unwrap().split(',').nth(4).unwrap().parse().unwrap();
        (ours - first_equity).abs() < 1e-9 && csv.matches("exact").count() == 200
    };
    let hi_lo = || bench.analyze(&format!("{job} --hi-lo"), 1, is_right);
    compare("the same with --hi-lo", hi_lo(), "P", bench.p(), Goal::TimeAtMost(5.0));
    let one_deal = call(|| assert_eq!(peers::hi_lo_equity(&deals[0]), first_equity));
    compare(
        "the same; the peer's time is 100 times that of 1",
        hi_lo(),
        "poker-equity",
        scaled(one_deal, 100),
        Goal::None,
    );

    let job = "omaha equity AsAhKsKh random --board Qs7d2s";
    let flop = || bench.analyze(job, 1, |csv| csv.contains(",94856851,358613,"));
    compare(job, flop(), "P", bench.p(), Goal::TimeAtMost(0.2));
    let theirs = call(|| assert_eq!(peers::omaha_wins_against_random("AsAhKsKh", "Qs7d2s"), 94_856_851));
    compare("the same", flop(), "openpql", theirs, Goal::None);

    let census = bench
        .analyze("omaha", 1, |csv| column_sum(csv, 1) == 463_563_500_400 && csv.contains("flush,42807600,"));
    compare("omaha", census, "P", bench.p(), Goal::TimeAtMost(8.0));
    bench.memory("omaha", GIGABYTE);
    bench.memory("omaha equity random random --board 2c4d7h8s --hi-lo", GIGABYTE);
}

/// One hand against a range. No peer crate has these.
pub fn omaha_ranges(bench: &Bench) {
    const BOARDS: u64 = 1_086_008;
    let hand: CardSet = "KsKhQsJh".parse().unwrap();
    for (range, most) in [("AA", 4.0), ("15%", 12.0)] {
        let hands = omaha::Range::parse(range, 4).unwrap().list(hand, &Progress::new()).count() as u64;
        let is_right = |csv: &str| {
            let deals: u64 = (5..8).map(|column| column_sum(csv, column)).sum();
            csv.contains("exact") && deals == 2 * hands * BOARDS
        };
        let job = format!("omaha equity KsKhQsJh {range}");
        compare(&job, bench.analyze(&job, 1, is_right), "P", bench.p(), Goal::TimeAtMost(most));
    }

    let letters = |deal: &Vec<Card>| String::from_iter(deal.iter().map(|card| card.rank().letter()));
    let patterns = Vec::from_iter(random_deals(CardSet::DECK, 4, 200).iter().map(letters)).join(",");
    let job = format!("omaha equity KsKhQsJh9d8d {patterns} --samples 1000");
    let ours = bench.analyze(&job, 1, |csv| csv.matches("sampled").count() == 2);
    compare("six-card Omaha, 200 patterns, 1,000 samples", ours, "P", bench.p(), Goal::TimeAtMost(4.0));

    let board: CardSet = "2c 7d 9h Js Kc".parse().unwrap();
    let few_cards = CardSet::from_iter((CardSet::DECK - board).iter().take(32));
    let hands = Vec::from_iter(random_deals(few_cards, 4, 360).iter().map(|hand| peers::run_together(hand)));
    let ranges = Vec::from_iter(hands.chunks(60).map(|range| range.join(","))).join(" ");
    let job = format!("omaha equity {ranges} --board 2c7d9hJsKc");
    let ours = bench.analyze(&job, 1, |csv| csv.matches("exact").count() == 6);
    compare(
        "six overlapping Omaha ranges of 60 hands on a river",
        ours,
        "P",
        bench.p(),
        Goal::TimeAtMost(2.0),
    );
}

pub fn omaha_preflop(bench: &Bench) {
    let job = "omaha preflop";
    let ours =
        |threads: usize| bench.analyze(job, threads, |csv| csv == include_str!("../data/omaha-preflop.csv"));
    compare(job, ours(1), "P", bench.p(), Goal::TimeAtMost(150.0));
    compare("the same, 2 threads", ours(2), "1 thread", ours(1), Goal::TimesAsFast(1.8));
    bench.memory(job, GIGABYTE);
}

pub fn short_deck(bench: &Bench) {
    let order = Order::default();
    let census = short_deck::census(order, 7, CardSet::EMPTY, CardSet::EMPTY).unwrap();
    let ours = call_on(1, || assert_eq!(census.by_category().hands(Category::HighCard), 233_100));
    let theirs = call(|| assert_eq!(peers::short_deck_high_cards(), 233_100));
    compare("library: the short-deck sweep", ours, "aya_poker", theirs, Goal::TimesAsFast(5.0));

    let deals = random_deals(short_deck::game(order).deck(), 4, 1_000);
    write_heads_up(bench, "short.csv", &deals);
    let decided_boards = || deals.iter().map(|deal| peers::short_deck_decided_boards(deal)).sum::<u64>();
    let decided = decided_boards();
    let ours =
        || bench.analyze("short-deck equity --input short.csv", 1, |csv| column_sum(csv, 5) == decided);
    compare("short-deck equity --input, 1,000 deals", ours(), "P", bench.p(), Goal::TimeAtMost(1.5));
    compare("the same", ours(), "aya_poker", call(|| assert_eq!(decided_boards(), decided)), Goal::None);
}
