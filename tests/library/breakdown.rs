//! Each row of a breakdown against a deal with that holding, card or flop fixed.

use cardsweep::cards::{Card, CardSet};
use cardsweep::holdem::{Equity, EquityError, Matchup, Range};
use cardsweep::sweep::Progress;

use crate::on_threads;

struct Spot {
    ranges: Vec<Range>,
    board: CardSet,
    dead: CardSet,
}

impl Spot {
    fn new(ranges: &str, board: &str, dead: &str) -> Self {
        let ranges = ranges.split('|').map(|range| range.parse().unwrap()).collect();
        Self { ranges, board: board.parse().unwrap(), dead: dead.parse().unwrap() }
    }

    fn matchup(&self) -> Matchup {
        Matchup::new(&self.ranges, self.board, self.dead).unwrap()
    }

    fn with(&self, player: usize, range: Option<Range>, more_board: CardSet) -> Option<Equity> {
        let mut ranges = self.ranges.clone();
        if let Some(range) = range {
            ranges[player - 1] = range;
        }
        let matchup = Matchup::new(&ranges, self.board | more_board, self.dead).ok()?;
        Some(matchup.exact(&Progress::new()).unwrap()[player - 1])
    }

    fn whole(&self, player: usize) -> Equity {
        self.with(player, None, CardSet::EMPTY).unwrap()
    }
}

fn counts(result: &Equity) -> [f64; 4] {
    [result.wins.to_f64(), result.ties.to_f64(), result.losses.to_f64(), result.equity * result.deals()]
}

#[track_caller]
fn assert_close(found: [f64; 4], expected: [f64; 4]) {
    let deals: f64 = expected[..3].iter().sum();
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1e-10 * deals),
        "{found:?} {expected:?}"
    );
}

/// The rows, each counted so many times, are `copies` of the whole.
#[track_caller]
fn assert_adds_up(rows: impl IntoIterator<Item = (f64, Equity)>, copies: f64, whole: Equity) {
    let mut sum = [0.0; 4];
    for (times, result) in rows {
        for (sum, count) in sum.iter_mut().zip(counts(&result)) {
            *sum += times * count / copies;
        }
    }
    assert_close(sum, counts(&whole));
}

fn spots() -> Vec<Spot> {
    vec![
        Spot::new("QQ+,AKs,76s|JJ+,AQ+", "Ks7s2d", ""),
        Spot::new("TT+:0.3,AhKh,A5s|15%:0.7,KK", "Ah9h4h2c", "Kd"),
        Spot::new("AA,KK|AsAh,AsKs", "Qs Js 2d", ""),
        Spot::new("JJ+,AK|TT+,AQs+|99+,KQs", "Ks Kh 2s", "3c"),
        Spot::new("10%:0.5,AA|AKs,QQ:0.25|20%", "Ts Js Qd 2s", ""),
        Spot::new("25%|AsKd|30%", "5c 6c 7c 8c 9c", ""),
        // The heavy holdings block each other, so that only the light ones count.
        Spot::new("AsKs,QcQd:1e-12|AsQs,72o:1e-12|AsJs,JJ:1e-11", "Th 9h 2c", ""),
        Spot::new("AsKs,QcQd:1e-12|AsQs,72o:1e-12", "Th 9h 2c 3d 4s", ""),
    ]
}

#[test]
fn each_holding_and_starting_hand_gets_what_it_would_alone() {
    for spot in
        spots().into_iter().chain([Spot::new("AKs,QQ:0.5|JJ+,AsQs", "", "2c"), Spot::new("KK|AK", "Kd", "")])
    {
        for player in 1..=spot.ranges.len() {
            let rows = spot.matchup().by_holding(player, &Progress::new()).unwrap();
            let mut listed = rows.iter();
            for &(holding, weight) in spot.ranges[player - 1].holdings() {
                let Some(alone) = spot.with(player, Some(holding.into()), CardSet::EMPTY) else { continue };
                let row = listed.next().unwrap();
                assert_eq!((row.hand, row.combos), (holding, weight));
                assert_close(counts(&row.result), counts(&alone));
            }
            assert!(listed.next().is_none());
            assert_adds_up(rows.iter().map(|row| (row.combos, row.result)), 1.0, spot.whole(player));

            let hands = spot.matchup().by_starting_hand(player, &Progress::new()).unwrap();
            assert_adds_up(hands.iter().map(|row| (1.0, row.result)), 1.0, spot.whole(player));
            for hand in hands {
                let own = rows.iter().filter(|row| row.hand.starting_hand() == hand.hand);
                assert_adds_up(own.map(|row| (row.combos, row.result)), 1.0, hand.result);
            }
        }
    }
}

#[test]
fn each_next_card_gets_what_it_would_on_the_board() {
    for spot in spots().into_iter().filter(|spot| spot.board.len() < 5) {
        let rows = spot.matchup().by_card(2, &Progress::new()).unwrap();
        let alone = |card: Card| Some((card, spot.with(2, None, card.into())?));
        let expected = Vec::from_iter((CardSet::DECK - spot.board).iter().filter_map(alone));
        assert_eq!(rows.len(), expected.len());
        for (row, (card, alone)) in rows.iter().zip(expected) {
            assert_eq!(row.card, card);
            assert_close(counts(&row.result), counts(&alone));
        }
        let cards_to_come = (5 - spot.board.len()) as f64;
        assert_adds_up(rows.iter().map(|row| (1.0, row.result)), cards_to_come, spot.whole(2));
    }
}

#[test]
fn each_flop_gets_what_it_would_as_the_board() {
    // Few live cards keep the cases in which suits matter short.
    let low_cards = "2c2d2h2s 3c3d3h3s 4c4d4h4s 5c5d5h5s 6c6d6h6s 7c7d7h";
    for (spot, player, classes) in [
        (Spot::new("QQ+,AKs,76s|JJ+,AQ+:0.5", "", ""), 2, Some(1_755)),
        (Spot::new("AA|AA,KK", "", ""), 1, Some(1_755 - 1)),
        (Spot::new("AhKh|QQ,JTs", "", low_cards), 1, None),
        (Spot::new("AsKs,QcQd:1e-12|AsQs,98o:1e-12", "", low_cards), 2, None),
    ] {
        let rows = spot.matchup().by_flop(player, &Progress::new()).unwrap();
        match classes {
            Some(classes) => assert_eq!(rows.len(), classes),
            None => assert!(rows.iter().all(|row| row.flops == 1)),
        }
        for row in rows.iter().step_by(7) {
            assert_close(counts(&row.result), counts(&spot.with(player, None, row.flop).unwrap()));
        }
        assert_adds_up(rows.iter().map(|row| (row.flops.into(), row.result)), 10.0, spot.whole(player));
    }
}

#[test]
fn threads_change_no_row() {
    let (heads_up, three_way) =
        (Spot::new("KK+:0.3|AK:0.7", "", ""), Spot::new("5%:0.3|8%:0.7|AK:0.1", "Ks7h2d", ""));
    let progress = Progress::new();
    let both = || (heads_up.matchup().by_flop(1, &progress), three_way.matchup().by_holding(2, &progress));
    assert_eq!(on_threads(1, both), on_threads(3, both));
}

#[test]
fn what_cannot_be_broken_down_is_refused() {
    let progress = Progress::new();
    for (ranges, board) in [("AA|KK|QQ", ""), ("AA|KK|QQ", "2c3d"), ("AA|KK|QQ|JJ", "2c3d4h")] {
        let refusal = Spot::new(ranges, board, "").matchup().by_holding(1, &progress);
        assert!(matches!(refusal, Err(EquityError::TooManyToBreakDown { .. })));
    }
    let (preflop, flop) = (Spot::new("AA|KK", "", "").matchup(), Spot::new("AA|KK", "2c3d4h", "").matchup());
    assert!(matches!(flop.by_card(3, &progress), Err(EquityError::NoSuchPlayer { .. })));
    assert!(matches!(flop.by_card(0, &progress), Err(EquityError::NoSuchPlayer { .. })));
    assert_eq!(preflop.by_card(1, &progress), Err(EquityError::NoNextCard(0)));
    assert_eq!(flop.by_flop(1, &progress), Err(EquityError::FlopIsOut(3)));
}
