//! Equity among many players, and among ranges that nearly always clash.

use cardsweep::cards::{Card, CardSet};
use cardsweep::holdem::{Count, EquityError, Matchup, Range, Showdown};
use cardsweep::poker::Pots;
use cardsweep::sweep::Progress;

use crate::{each_choice, on_threads};

fn ranges(texts: &[&str]) -> Vec<Range> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

fn matchup(texts: &[&str], board: &str) -> Matchup {
    Matchup::new(&ranges(texts), board.parse().unwrap(), CardSet::EMPTY).unwrap()
}

/// Calls `visit` with each choice of a holding from every range that uses only `free` cards, and its weight.
fn each_deal(
    ranges: &[Range],
    free: CardSet,
    hands: &mut Vec<CardSet>,
    weight: f64,
    visit: &mut dyn FnMut(&[CardSet], CardSet, f64),
) {
    let Some(range) = ranges.get(hands.len()) else { return visit(hands, free, weight) };
    for &(holding, own_weight) in range.holdings() {
        let hand = CardSet::from(holding);
        if (hand - free).is_empty() {
            hands.push(hand);
            each_deal(ranges, free - hand, hands, weight * own_weight, visit);
            hands.pop();
        }
    }
}

#[test]
fn ten_players_and_players_with_one_range_agree_with_showdowns_one_by_one() {
    let ten =
        ["AsKs,AhKh", "QsQd", "JcTc,JdTd", "9s9h", "8s7s,AsQs", "6c6d", "5h4h", "3s3h", "AdKc", "2c2d,KdQh"];
    for (texts, board) in [
        (&ten[..], "Ts7h3c2h"),
        (&["AK", "AK", "QQ", "AK"], "Qh7h3c2h"),
        (&["AA,KQs:0.3", "77,A7s", "AA,KQs:0.3", "AA,KQs:0.3"], "Ts7h3h2h"),
        (&["KK+,AKs"; 4], "Ts7s3c"),
    ] {
        let cards: CardSet = board.parse().unwrap();
        let on_board = Vec::from_iter(cards.iter());
        let (mut deals, mut wins, mut pots) = (0.0, vec![0.0; texts.len()], vec![0.0; texts.len()]);
        each_deal(&ranges(texts), CardSet::DECK - cards, &mut Vec::new(), 1.0, &mut |hands, free, weight| {
            each_choice(
                &Vec::from_iter(free.iter()),
                5 - cards.len(),
                &mut on_board.clone(),
                &mut |board: &[Card]| {
                    let showdown = Showdown::new(CardSet::of(board).unwrap(), hands).unwrap();
                    deals += weight;
                    for (seat, finish) in showdown.finishes().iter().enumerate() {
                        wins[seat] += weight * f64::from(u8::from(finish.share == 1.0));
                        pots[seat] += weight * finish.share;
                    }
                },
            );
        });
        for (seat, result) in matchup(texts, board).exact(&Progress::new()).unwrap().iter().enumerate() {
            assert!((result.deals() / deals - 1.0).abs() < 1e-9, "{texts:?}");
            assert!((result.wins.to_f64() - wins[seat]).abs() < 1e-9 * deals, "{texts:?}");
            assert!((result.equity - pots[seat] / deals).abs() < 1e-9, "{texts:?}");
        }
    }
    let eleven = Matchup::new(&ranges(&["random"; 11]), CardSet::EMPTY, CardSet::EMPTY);
    assert_eq!(eleven.unwrap_err(), EquityError::Players(11));
}

#[test]
fn players_with_one_range_but_different_stakes_get_their_own_payouts() {
    let payouts = |texts: &[&str]| {
        let pots = Pots::new(&[10, 50, 50, 30], &[]).unwrap();
        let results = matchup(texts, "Qh7h3c").with_pots(pots).unwrap().exact(&Progress::new()).unwrap();
        Vec::from_iter(results.iter().map(|result| result.payout.unwrap()))
    };
    // A weight changes no payout here, but makes each range a different one.
    let apart = payouts(&["AK:0.9", "AK:0.8", "JJ", "AK:0.7"]);
    for (together, apart) in payouts(&["AK", "AK", "JJ", "AK"]).iter().zip(apart) {
        assert!((together - apart).abs() < 1e-9);
    }
}

#[test]
fn a_choice_of_ranks_that_is_settled_in_steps_counts_every_deal() {
    let progress = Progress::new();
    let results = matchup(&["AK", "QJ", "T9", "87", "65", "43"], "2s2h2d2c").exact(&progress).unwrap();
    // The ace is the best kicker, unless the river brings one for everybody.
    assert_eq!((results[0].wins, results[0].ties), (Count::Whole(33 << 24), Count::Whole(3 << 24)));
    assert_eq!(progress.done(), progress.total());
}

#[test]
fn samples_of_wide_narrow_and_crowded_ranges_agree_with_exact_results() {
    for (texts, board) in [
        (&["random:0.0001,AA", "random:0.0001,AA", "50%:0.001,AA,AK:0.01"][..], "Ks7h2d4c"),
        (&["40%", "random", "15%"], "Ks7h2h4c"),
        (&["AsAh,KK", "AK", "QQ+", "AQs,KQs", "JJ,AJs", "TT,QJs", "99,JTs", "AcKc,88"], "Ks7h2h4c"),
        (&["QQ+,AKs:0.2,JJ:0.001,TT:0.0001"; 7], "9s7h2h4c"),
    ] {
        let matchup = matchup(texts, board);
        let sample = || matchup.sample(200_000, 1, &Progress::new()).unwrap();
        let sampled = on_threads(1, sample);
        assert_eq!(sampled, on_threads(3, sample));
        for (sampled, exact) in sampled.iter().zip(matchup.exact(&Progress::new()).unwrap()) {
            assert_eq!(sampled.deals(), 200_000.0);
            assert!((sampled.equity - exact.equity).abs() < 2.0 * sampled.margin.unwrap(), "{texts:?}");
        }
    }
}

#[test]
fn a_deck_with_no_card_to_spare_is_sampled() {
    for board in ["2c3d4h8s9s", "2c3d4h8s", "2c3d4h"] {
        let live: CardSet = "AsAh KsKh 2c3d4h8s9s".parse().unwrap();
        let matchup =
            Matchup::new(&ranges(&["AsAh", "KsKh"]), board.parse().unwrap(), CardSet::DECK - live).unwrap();
        assert_eq!(matchup.sample(5, 0, &Progress::new()).unwrap()[0].wins, Count::Whole(5));
    }
}
