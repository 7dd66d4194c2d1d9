//! Odd chips, dead money, and what each player nets.

use cardsweep::cards::CardSet;
use cardsweep::omaha;
use cardsweep::poker::{Equity, Matchup, PotError, Pots, Range, Showdown};
use cardsweep::sweep::Progress;

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

#[test]
fn equal_shares_of_a_pot_differ_by_at_most_one_chip() {
    // On this board Q J plays for high, and A 3 for low.
    let hands = ["As3sQhJh", "Ad3cQdJc", "Ah3hQcJd", "Ac3d9s8s", "QsJs9c9h", "TsTh9d8d"].map(cards);
    let ties_for_high = ["As3sQhJh", "Ad3cQdJc", "Ah3hQcJd", "Ac3d9s8s", "QsJs9c8h", "6s5h9d8d"].map(cards);
    for hands in [hands, ties_for_high] {
        for seats in (0..1 << hands.len()).filter(|seats: &u32| seats.count_ones() >= 2) {
            let hands = Vec::from_iter((0..6).filter(|seat| seats >> seat & 1 == 1).map(|seat| hands[seat]));
            let showdown =
                Showdown::in_game(omaha::game(4, true).unwrap(), cards("2h4c7dKsKd"), &hands).unwrap();
            for chips in 1..50 {
                let pots = Pots::with_dead_money(&vec![0; hands.len()], &[], chips).unwrap();
                let paid = showdown.clone().with_pots(pots).unwrap();
                let payouts = Vec::from_iter(paid.finishes().iter().flat_map(|finish| finish.payout));
                assert_eq!(payouts.iter().sum::<u64>(), chips);
                for (one, payout) in showdown.finishes().iter().zip(&payouts) {
                    for (other, other_payout) in showdown.finishes().iter().zip(&payouts) {
                        assert!(
                            one.share != other.share || payout.abs_diff(*other_payout) <= 1,
                            "{payouts:?}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn dead_money_of_any_size_joins_the_main_pot() {
    let sizes = |pots: Pots| Vec::from_iter(pots.all().iter().map(|pot| pot.chips));
    assert_eq!(sizes(Pots::with_dead_money(&[10, 30, 30], &[20], 1_000).unwrap()), [1_040, 50]);
    // The ante took all of the first player's chips.
    assert_eq!(sizes(Pots::with_dead_money(&[0, 30, 30], &[], 5).unwrap()), [5, 60]);
    assert_eq!(Pots::with_dead_money(&[1, 1], &[], u64::MAX), Err(PotError::TooManyChips));
    assert_eq!(Pots::with_dead_money(&[], &[], 5), Err(PotError::NoChips));
}

#[test]
fn each_row_of_a_breakdown_is_paid_as_its_own_deal_is() {
    let progress = &Progress::new();
    for (ranges, put_in) in [
        (&["AK,TT:0.5", "QQ,98s"][..], &[10, 10][..]),
        (&["AK,TT:0.5", "QQ,98s"], &[90, 10]),
        (&["AK,TT", "QQ,98s", "77,AQs"], &[50, 20, 20]),
        (&["AK,TT", "QQ,98s", "77,AQs"], &[50, 20, 70]),
    ] {
        let matchup = |first: &str, board: CardSet| {
            let texts = [&[first], &ranges[1..]].concat();
            let ranges = Vec::from_iter(texts.iter().map(|text| text.parse::<Range>().unwrap()));
            let pots = Pots::with_dead_money(put_in, &[5], 3).unwrap();
            Matchup::new(&ranges, board, CardSet::EMPTY).unwrap().with_pots(pots).unwrap()
        };
        let assert_paid_as = |row: Equity, first: &str, board: CardSet| {
            let own = matchup(first, board).exact(progress).unwrap()[0];
            assert!((row.payout.unwrap() - own.payout.unwrap()).abs() < 1e-9, "{first} on {board}");
            assert!((row.equity - own.equity).abs() < 1e-12);
            assert_eq!(row.net.unwrap(), row.payout.unwrap() - put_in[0] as f64);
        };
        let board = cards("Kh 9h 7c");
        let whole = matchup(ranges[0], board);
        for row in whole.by_holding(1, progress).unwrap() {
            assert_paid_as(row.result, &row.hand.to_string(), board);
        }
        for row in whole.by_starting_hand(1, progress).unwrap() {
            assert_paid_as(row.result, &row.hand.to_string(), board);
        }
        for row in whole.by_card(1, progress).unwrap() {
            assert_paid_as(row.result, ranges[0], board | CardSet::from(row.card));
        }
        if put_in == [90, 10] {
            for row in matchup(ranges[0], CardSet::EMPTY).by_flop(1, progress).unwrap().iter().step_by(100) {
                assert_paid_as(row.result, ranges[0], row.flop);
            }
        }
    }
}
