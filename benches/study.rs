//! Range study and the tables for bots, by the clock P.

use std::hint::black_box;

use cardsweep::cards::CardSet;
use cardsweep::holdem::Holding;
use cardsweep::holdem::strength::{Street, deal_at, equities, row_number};
use cardsweep::sweep::Progress;

use crate::harness::{Bench, Goal, call, call_on, column_sum, compare};
use crate::holdem::{card, random_hands};

const GIGABYTE: f64 = 1_000.0;

pub fn equity(bench: &Bench) {
    let by_flop = "holdem equity 40% 50% --by flop";
    let ours = |threads: usize| bench.analyze(by_flop, threads, |csv| column_sum(csv, 1) == 22_100);
    compare(by_flop, ours(1), "P", bench.p(), Goal::TimeAtMost(10.0));
    compare("the same, 2 threads", ours(2), "1 thread", ours(1), Goal::TimesAsFast(1.7));
    bench.memory(by_flop, GIGABYTE);

    // Three random hands share every pot evenly.
    let three_way = "holdem equity random random random --board Ks7h2d";
    let is_right = |csv: &str| csv.matches(",0.3333333333333333,").count() == 3 && csv.contains("exact");
    compare(three_way, bench.analyze(three_way, 1, is_right), "P", bench.p(), Goal::TimeAtMost(4.0));

    let mut rivers = String::from("hand1,hand2,board\n");
    for hand in random_hands(100_000) {
        let cards = hand.map(|number| card(number).to_string());
        rivers += &format!("{},random,{}\n", cards[..2].concat(), cards[2..].concat());
    }
    std::fs::write(bench.scratch.path().join("rivers.csv"), rivers).unwrap();
    let is_right = |csv: &str| (5..8).map(|column| column_sum(csv, column)).sum::<u64>() == 2 * 990 * 100_000;
    let ours = bench.analyze("holdem equity --input rivers.csv", 1, is_right);
    compare(
        "holdem equity --input, 100,000 rivers against random",
        ours,
        "P",
        bench.p(),
        Goal::TimeAtMost(8.0),
    );

    let hits = "holdem hits random --by flop";
    compare(hits, bench.analyze(hits, 1, |csv| column_sum(csv, 1) == 22_100), "P", bench.p(), Goal::None);
}

pub fn tables(bench: &Bench) {
    let royal_flush = row_number("AsKs".parse().unwrap(), "Qs Js Ts 2c 2d".parse().unwrap()).unwrap();
    let river = |threads: usize| {
        call_on(threads, move || {
            assert_eq!(equities(Street::River, &Progress::new()).unwrap()[royal_flush], 1.0)
        })
    };
    compare("library: the river table", river(1), "P", bench.p(), Goal::TimeAtMost(12.0));
    compare("the same, 2 threads", river(2), "1 thread", river(1), Goal::TimesAsFast(1.7));

    let job = "holdem strength --street flop";
    let flop = |threads: usize| bench.analyze(job, threads, |csv| column_sum(csv, 2) == 25_989_600);
    compare(job, flop(1), "P", bench.p(), Goal::TimeAtMost(50.0));
    compare("the same, 2 threads", flop(2), "1 thread", flop(1), Goal::TimesAsFast(1.7));
    bench.memory(job, GIGABYTE);

    let deal = |hand: &[u8; 7]| {
        let cards = hand.map(card);
        (Holding::new(cards[0], cards[1]).unwrap(), CardSet::of(&cards[2..]).unwrap())
    };
    let deals = Vec::from_iter(random_hands(1_000_000).iter().map(deal));
    let mut rows = vec![0; deals.len()];
    let numbering = call(|| {
        for (row, &(hand, board)) in rows.iter_mut().zip(black_box(&deals)) {
            *row = row_number(hand, board).unwrap();
        }
    });
    compare("library: a million row numbers on the river", numbering, "P", bench.p(), Goal::TimeAtMost(0.47));
    for (&row, &(hand, _)) in rows.iter().zip(&deals) {
        assert_eq!(deal_at(Street::River, row).unwrap().0.starting_hand(), hand.starting_hand());
    }
}
