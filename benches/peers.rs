//! The peers' side of each whole-process job. Each returns a figure that shows it did the work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use inrust::calc24::{Calc24Algo, Rational, calc24_coll, calc24_first};
use pokers::{CARDS, Hand};

use crate::sampling::{AGAINST_THREE, SAMPLES, best_15_percent};

pub fn run(job: &str) -> usize {
    match job {
        "categories" => {
            let mut counts = [0; 16];
            every_seven_cards(|value| counts[usize::from(value >> 12)] += 1);
            counts[1]
        }
        "values" => {
            let mut counts = vec![0u32; 1 << 16];
            every_seven_cards(|value| counts[usize::from(value)] += 1);
            counts.iter().filter(|&&count| count > 0).count()
        }
        "flop" => (1e6 * equity(&[crate::equity::WIDE, "random"], "Ks7h2d")) as usize,
        "sample-random" => sampled_percent(&AGAINST_THREE),
        "sample-ranges" => sampled_percent(&[best_15_percent().as_str(); 6]),
        // Of inrust's four algorithms, these were the fastest at each job.
        "list-4" => sum_over_hands(4, |hand| calc24_coll(&24.into(), hand, Calc24Algo::DynProg).len()),
        "list-5" => sum_over_hands(5, |hand| calc24_coll(&24.into(), hand, Calc24Algo::DynProg).len()),
        "find-6" => sum_over_hands(6, |hand| {
            usize::from(!calc24_first(&24.into(), hand, Calc24Algo::Inplace).is_empty())
        }),
        _ => panic!("no peer job is called {job}"),
    }
}

/// The first player's exact equity, on one thread.
pub fn equity(ranges: &[&str], board: &str) -> f64 {
    let ranges = pokers::HandRange::from_strings(ranges.iter().map(ToString::to_string).collect());
    pokers::exact_equity(&ranges, pokers::get_card_mask(board), 0, 1, Default::default(), |_| {})
        .unwrap()
        .equities[0]
}

/// The first player's equity from [`SAMPLES`] samples, on one thread, in whole percent.
fn sampled_percent(ranges: &[&str]) -> usize {
    const SAMPLES_PER_REPORT: u64 = 4_096;
    let ranges = pokers::HandRange::from_strings(ranges.iter().map(ToString::to_string).collect());
    let (samples, is_cancelled) = (AtomicU64::new(0), Arc::new(AtomicBool::new(false)));
    let on_report = |_| {
        if samples.fetch_add(SAMPLES_PER_REPORT, Relaxed) + SAMPLES_PER_REPORT >= SAMPLES {
            is_cancelled.store(true, Relaxed);
        }
    };
    let results = pokers::approx_equity(&ranges, 0, 0, 1, 0.0, is_cancelled.clone(), on_report).unwrap();
    assert!((SAMPLES..SAMPLES + 3 * SAMPLES_PER_REPORT).contains(&results.eval_count));
    (100.0 * results.equities[0]).round() as usize
}

#[expect(clippy::needless_range_loop, reason = "P is defined by plain nested loops")]
fn every_seven_cards(mut tally: impl FnMut(u16)) {
    for a in 0..52 {
        let hand = Hand::default() + CARDS[a];
        for b in a + 1..52 {
            let hand = hand + CARDS[b];
            for c in b + 1..52 {
                let hand = hand + CARDS[c];
                for d in c + 1..52 {
                    let hand = hand + CARDS[d];
                    for e in d + 1..52 {
                        let hand = hand + CARDS[e];
                        for f in e + 1..52 {
                            let hand = hand + CARDS[f];
                            for &last in &CARDS[f + 1..] {
                                tally((hand + last).evaluate());
                            }
                        }
                    }
                }
            }
        }
    }
}

fn sum_over_hands(cards: u64, count: impl Fn(&[Rational]) -> usize) -> usize {
    use cardsweep::arithmetic::{Deck, Hand, HandSize};
    let numbers =
        |hand: Hand| Vec::from_iter(hand.numbers().iter().map(|number| i32::from(number.get()).into()));
    Deck::classic().hands(HandSize::new(cards).unwrap()).map(|hand| count(&numbers(hand))).sum()
}
