//! The results that only the report shows.

use cardsweep::arithmetic::puzzles::{
    Game, GradedTotals, HandChoice, Sweep, hands_by_seconds, hands_by_solutions,
};
use cardsweep::arithmetic::{HandSize, Level};
use cardsweep::cards::CardSet;
use cardsweep::holdem::hits::{ClassSet, Hits, by_starting_hand};
use cardsweep::omaha;
use cardsweep::sweep::Progress;

use crate::{each_choice, plain_hits};

#[test]
fn a_starting_hand_hits_as_often_as_one_holding_does_flop_by_flop() {
    let wanted: ClassSet = "top pair+, flush draw, open-ended".parse().unwrap();
    let names = Vec::from_iter(wanted.iter().map(|class| class.name()));
    let rows = by_starting_hand(wanted, &Progress::new()).unwrap();
    assert_eq!(rows.len(), 169);
    for name in ["JTs", "A5o", "77", "72o"] {
        let row = rows.iter().find(|row| row.hand.to_string() == name).unwrap();
        let range = Hits::new(&name.parse().unwrap(), CardSet::EMPTY, CardSet::EMPTY).unwrap();
        assert_eq!(row.counts, range.by_class(&Progress::new()).unwrap(), "{name}");

        let holding = row.hand.holdings().next().unwrap();
        let deck = Vec::from_iter((CardSet::DECK - holding.into()).iter());
        let mut hits = 0;
        each_choice(&deck, 3, &mut Vec::new(), &mut |flop| {
            let mut classes = plain_hits::draws(holding.cards(), flop);
            classes.push(plain_hits::made(holding.cards(), flop));
            hits += u32::from(classes.iter().any(|class| names.contains(class)));
        });
        assert_eq!(row.hit_chance, f64::from(hits) / 19_600.0, "{name}");
    }
}

#[test]
fn the_stored_omaha_table_is_whole_and_in_order() {
    let rows = omaha::stored_preflop();
    assert_eq!(rows.len(), 16_432);
    assert_eq!(rows.iter().map(|row| row.combos).sum::<u32>(), 270_725);
    assert!(rows.is_sorted_by(|better, worse| better.record.equity() >= worse.record.equity()));
    assert_eq!(rows[rows.len() - 1].hand, "2s2h2d2c".parse().unwrap());
}

#[test]
fn the_histograms_add_up_to_the_totals() {
    let (game, choice) = (Game::classic(), HandChoice::new(HandSize::CLASSIC));
    let hands = Sweep::graded(&game, &choice).unwrap().rows(&Progress::new()).unwrap();
    let totals = GradedTotals::of(&hands);

    let by_solutions = hands_by_solutions(&hands);
    assert_eq!(by_solutions[0], totals.hands - totals.solvable);
    let solutions: u64 = (0..).zip(by_solutions).map(|(solutions, hands)| solutions * hands).sum();
    assert_eq!(solutions, totals.solutions);

    let bins = hands_by_seconds(&hands, 30);
    assert_eq!((bins[0].seconds, bins[bins.len() - 1].seconds), (4, 30));
    for level in Level::ALL {
        let hands: u64 = bins.iter().filter(|bin| bin.level == level).map(|bin| bin.hands).sum();
        assert_eq!(hands, totals.of_level(level));
    }
    assert!(hands_by_solutions(&[]).is_empty() && hands_by_seconds(&[], 30).is_empty());
}
