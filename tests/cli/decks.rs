//! Decks in which a value is named more than once.

use crate::support::{Run, analyze};

fn run(options: &str) -> Run {
    analyze(&Vec::from_iter(["24"].into_iter().chain(options.split_whitespace())))
}

/// The solvable deals of a sweep, and all its deals.
fn deals(options: &str) -> (u128, u128) {
    let (mut solvable, mut all) = (0, 0);
    for row in run(options).rows() {
        let deals: u128 = row["deals"].parse().unwrap();
        all += deals;
        if row["solvable"] == "true" {
            solvable += deals;
        }
    }
    (solvable, all)
}

fn probability(options: &str) -> f64 {
    run(&format!("{options} --targets 24")).column("probability")[0].parse().unwrap()
}

#[test]
fn faces_that_count_ten_are_twelve_more_tens() {
    assert_eq!(deals("--values 1..10,10,10,10"), (201_956, 270_725));
    assert_eq!(probability("--values 10,T,1..10,10").to_bits(), (201_956.0_f64 / 270_725.0).to_bits());
    assert_eq!(run("puzzles --values 1..10,10").stdout, run("puzzles --values 1..10").stdout);
}

#[test]
fn spans_that_overlap_repeat_values_but_not_targets() {
    assert_eq!(run("--values 1..4,3..6").rows(), run("--values 1..6,3,4").rows());
    assert_eq!(run("--values 1..4 --targets 1..4,3..6").rows().len(), 6);
}

#[test]
fn a_deal_comes_from_all_the_cards() {
    assert_eq!(run("deal --values 6,6 --cards 5 --seed 1").column("cards")[0], "6 6 6 6 6");
    run("deal --values 6 --cards 5").assert_refused(2, "four cards");
}

#[test]
fn repeats_are_counted_exactly_up_to_their_limit() {
    let repeated = |times: usize| vec!["0,1,2,3,4,5"; times].join(",");
    let game = format!("--cards 7 --operators + --values {}", repeated(100));
    // Seven of 2,400 cards, and of those the ones that add up to each target, counted card by card.
    let mut ways = [[0_u128; 36]; 8];
    ways[0][0] = 1;
    for card in (0..2_400).map(|card| card % 6) {
        for size in (1..8).rev() {
            for sum in card..36 {
                ways[size][sum] += ways[size - 1][sum - card];
            }
        }
    }
    assert_eq!(deals(&game), (ways[7][24], ways[7].iter().sum()));

    // Nearly all these deals make 1, and they are more than 64 bits can count.
    let game = format!("--cards 7 --values {} --targets 1", repeated(100));
    let share: f64 = run(&game).column("probability")[0].parse().unwrap();
    assert!(ways[7].iter().sum::<u128>() > 2 * u128::from(u64::MAX) && share > 0.99, "{share}");
    run(&format!("--values {}", repeated(101))).assert_refused(2, "more than 100 times");
}
