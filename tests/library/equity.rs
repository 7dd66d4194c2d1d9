use cardsweep::cards::{Card, CardSet};
use cardsweep::holdem::{
    Category, Count, Equity, EquityError, Matchup, Outs, Preflop, Range, StartingHand, Strength,
};
use cardsweep::sweep::Progress;
use proptest::prelude::*;

use crate::{each_choice, on_threads};

fn matchup(ranges: &str, board: &str) -> Result<Matchup, EquityError> {
    Matchup::new(
        &Vec::from_iter(ranges.split('|').map(|range| range.parse().unwrap())),
        board.parse().unwrap(),
        CardSet::EMPTY,
    )
}

fn exact(ranges: &str, board: &str) -> Vec<Equity> {
    matchup(ranges, board).unwrap().exact(&Progress::new()).unwrap()
}

/// Adds every deal, one board at a time, to each player's wins, ties, losses and pots.
fn enumerate(
    ranges: &[Range],
    hands: &mut Vec<[Card; 2]>,
    weight: f64,
    board: &[Card],
    live: CardSet,
    sums: &mut [[f64; 4]],
) {
    let Some((range, later)) = ranges.split_first() else {
        return each_choice(
            &Vec::from_iter(live.iter()),
            5 - board.len(),
            &mut board.to_vec(),
            &mut |board| {
                let strengths =
                    Vec::from_iter(hands.iter().map(|hand| Strength::of(&[board, hand].concat()).unwrap()));
                let best = strengths.iter().max();
                let winners = strengths.iter().filter(|&strength| Some(strength) == best).count();
                for (strength, sum) in strengths.iter().zip(sums.iter_mut()) {
                    let has_won = Some(strength) == best;
                    sum[if has_won { usize::from(winners > 1) } else { 2 }] += weight;
                    sum[3] += if has_won { weight / winners as f64 } else { 0.0 };
                }
            },
        );
    };
    for &(holding, own_weight) in
        range.holdings().iter().filter(|(holding, _)| (CardSet::from(*holding) - live).is_empty())
    {
        hands.push(holding.cards());
        enumerate(later, hands, weight * own_weight, board, live - holding.into(), sums);
        hands.pop();
    }
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn a_plain_enumeration_agrees(
        mut deck in crate::shuffled_deck(),
        picks in prop_oneof![4 => 2..=4usize, 1 => 5..=9usize].prop_flat_map(|players| prop::collection::vec(prop::collection::vec((0..1000usize, 0..1000usize, 1..=4u8), 1..=(14 / players)), players)),
        board in 0..=5usize, spare in 5..14usize, bunched in 0..52usize, by_suit: bool, weighted: bool,
    ) {
        deck[..bunched].sort_by_key(|card| if by_suit { card.suit() as u8 } else { card.rank() as u8 });
        // Most of the deck is dead, which keeps the plain way quick and makes the ranges overlap.
        let (board, rest) = deck.split_at(board);
        let (live, dead) = rest.split_at(2 * picks.len() + spare);
        let item = |&(first, gap, weight): &(usize, usize, u8)| {
            let second = (first + 1 + gap % (live.len() - 1)) % live.len();
            format!("{}{}:{}", live[first % live.len()], live[second], if weighted { f64::from(weight) * 0.23 } else { 1.0 })
        };
        let ranges = Vec::from_iter(picks.iter().map(|picks| Vec::from_iter(picks.iter().map(item)).join(",").parse::<Range>().unwrap()));
        let mut sums = vec![[0.0; 4]; ranges.len()];
        enumerate(&ranges, &mut Vec::new(), 1.0, board, CardSet::of(live)?, &mut sums);

        let Ok(matchup) = Matchup::new(&ranges, CardSet::of(board)?, CardSet::of(dead)?) else {
            prop_assert_eq!(sums[0], [0.0; 4]);
            return Ok(());
        };
        for (player, [wins, ties, losses, pots]) in matchup.exact(&Progress::new())?.into_iter().zip(sums) {
            for (count, plain) in [(player.wins, wins), (player.ties, ties), (player.losses, losses)] {
                prop_assert!(if weighted { (count.to_f64() - plain).abs() <= 1e-9 * plain } else { count == Count::Whole(plain as u128) }, "{count} for {plain}");
            }
            prop_assert!((player.equity - pots / (wins + ties + losses)).abs() < 1e-9);
        }
    }
}

#[test]
fn a_plain_enumeration_agrees_with_the_whole_deck() {
    for (ranges, board) in
        [("AsKs,7h7d|AhQs", ""), ("JJ+,AK|98s,AhKd|55", "Th7h2c"), ("random|A2s+", "9s8s2s4d")]
    {
        let parsed = Vec::from_iter(ranges.split('|').map(|range| range.parse::<Range>().unwrap()));
        let (cards, mut sums) = (board.parse::<CardSet>().unwrap(), vec![[0.0; 4]; parsed.len()]);
        enumerate(
            &parsed,
            &mut Vec::new(),
            1.0,
            &Vec::from_iter(cards.iter()),
            CardSet::DECK - cards,
            &mut sums,
        );
        for (player, sum) in exact(ranges, board).into_iter().zip(sums) {
            assert_eq!([player.wins, player.ties, player.losses].map(Count::to_f64), sum[..3], "{ranges}");
        }
    }
}

#[test]
fn samples_fall_within_their_margin_about_95_times_in_100() {
    // Blockers and weights matter here, so a biased way of dealing would show.
    let matchup = matchup("AA,72o:0.1|AK,QQ@30|A5s,KK", "").unwrap();
    let truth = matchup.exact(&Progress::new()).unwrap();
    for (player, truth) in truth.iter().enumerate() {
        let is_within = |&seed: &u64| {
            let sampled = matchup.sample(4_000, seed, &Progress::new()).unwrap()[player];
            (sampled.equity - truth.equity).abs() <= sampled.margin.unwrap()
        };
        assert!((925..=975).contains(&(0..1_000).filter(is_within).count()));
    }
}

#[test]
fn threads_change_no_result() {
    let matchup = matchup("22+:0.3,AK:0.7|30%:0.9", "Ks7h").unwrap();
    let both = || (matchup.exact(&Progress::new()), matchup.sample(30_500, 1, &Progress::new()));
    assert_eq!(on_threads(1, both), on_threads(5, both));
}

#[test]
fn what_cannot_be_dealt_or_finished_is_refused() {
    let five_aces = ["A2+"; 5].join("|") + "|*|*";
    for ranges in [
        "AA|AA|AA",
        "AsKs,AsQs|AsJs,As2c",
        &five_aces,
        &["A2+,K2+"; 9].join("|"),
        &["JJ+,AJ+,KJ+,QJ"; 9].join("|"),
    ] {
        assert_eq!(matchup(ranges, "").unwrap_err(), EquityError::Incompatible, "{ranges}");
    }
    assert_eq!(matchup("AA|KK", "KsKhKd").unwrap_err(), EquityError::NothingLeft(2));
    let crowd = matchup(&["*"; 9].join("|"), "").unwrap();
    assert!(matches!(crowd.exact(&Progress::new()), Err(EquityError::ExactTooSlow(_))));
    assert!(matches!(crowd.sample(u64::MAX, 0, &Progress::new()), Err(EquityError::Samples(_))));
    assert!(
        crowd
            .equity(0, &Progress::new())
            .unwrap()
            .iter()
            .all(|player| (player.equity - 1.0 / 9.0).abs() < 2.0 * player.margin.unwrap())
    );
}

#[test]
fn the_preflop_table_agrees_with_single_matchups() {
    let (table, hands) = (Preflop::compute(&Progress::new()), Vec::from_iter(StartingHand::all()));
    for (index, &hand) in hands.iter().enumerate() {
        let against = hands[index * 37 % 169];
        let (record, single) = (table.matchup(hand, against), exact(&format!("{hand}|{against}"), "")[0]);
        assert_eq!(
            [record.wins, record.ties, record.losses].map(|count| Count::Whole(count.into())),
            [single.wins, single.ties, single.losses]
        );
        let record = table.against_random(hand);
        assert_eq!(record.wins + record.ties + record.losses, 1_225 * 1_712_304);
    }
}

#[test]
fn outs_are_counted_as_players_count_them() {
    let outs = |hand: &str, opponents: &[&str], board: &str, making: Option<Category>| {
        let opponents = Vec::from_iter(opponents.iter().map(|other| other.parse().unwrap()));
        let outs =
            Outs::new(hand.parse().unwrap(), &opponents, board.parse().unwrap(), CardSet::EMPTY).unwrap();
        let mean = outs.cards.iter().map(|next| next.equity).sum::<f64>() / outs.cards.len() as f64;
        assert!((mean - outs.equity).abs() < 1e-12);
        outs.cards
            .iter()
            .filter(|next| next.is_out && making.is_none_or(|making| making == next.category))
            .count()
    };
    assert_eq!(outs("4c5d", &[], "6h7sKc", Some(Category::Straight)), 8);
    assert_eq!(outs("3h5h", &[], "9hJhKc", Some(Category::Flush)), 9);
    assert_eq!(outs("8h8d", &[], "Kc7s2d", None), 2);
    assert_eq!(outs("AhKd", &[], "Kc7s2d", None), 5);
    assert_eq!(outs("2c3d", &[], "9hTsJcQd", Some(Category::Straight)), 0);
    assert_eq!(outs("AhKh", &["QsQd"], "2h7h9c", None), 15);
    assert_eq!(outs("QsQd", &["AhKh"], "2h7h9c", None), 0);
}
