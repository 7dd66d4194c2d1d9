use std::collections::HashMap;

use cardsweep::cards::{Card, CardSet, Rank, Suit};
use cardsweep::holdem::hits::{
    ClassCounts, ClassError, ClassSet, FlopHits, HandClass, Hits, HitsError, RangeFilter,
};
use cardsweep::holdem::{Matchup, Outs, Range};
use cardsweep::sweep::{Cancelled, Progress};
use cardsweep::table::Row;
use proptest::prelude::*;

use crate::{each_choice, on_threads, plain_hits, seeded, shuffled_deck};

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

fn hits(range: &str, board: &str, dead: &str) -> Result<Hits, HitsError> {
    Hits::new(&range.parse().unwrap(), cards(board), cards(dead))
}

fn counts(range: &str, board: &str, dead: &str) -> ClassCounts {
    hits(range, board, dead).unwrap().by_class(&Progress::new()).unwrap()
}

fn assert_follows_the_definitions(board: &[Card]) {
    let hits = Hits::new(&Range::random(), board.iter().copied().collect(), CardSet::EMPTY).unwrap();
    let rows = hits.by_holding().unwrap();
    assert_eq!(rows.len(), (52 - board.len()) * (51 - board.len()) / 2);
    let mut expected = HashMap::new();
    for row in rows {
        let (made, draws) =
            (plain_hits::made(row.hand.cards(), board), plain_hits::draws(row.hand.cards(), board));
        assert_eq!(
            (row.made.name(), row.draws.to_string()),
            (made, draws.join(", ")),
            "{} {board:?}",
            row.hand
        );
        for name in draws.into_iter().chain([made]) {
            *expected.entry(name).or_insert(0.0) += 1.0;
        }
    }
    let counts = hits.by_class(&Progress::new()).unwrap();
    for class in HandClass::ALL {
        assert_eq!(counts.combos(class), *expected.get(class.name()).unwrap_or(&0.0), "{class} {board:?}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn seeded_boards_follow_the_definitions(deck in shuffled_deck()) {
        // Few ranks give paired boards and wheels, and few suits give flushes.
        let kinds: [fn(&Card) -> bool; 4] = [
            |_| true,
            |card| card.rank() <= Rank::Six || card.rank() == Rank::Ace,
            |card| [Rank::Seven, Rank::Nine, Rank::King].contains(&card.rank()),
            |card| card.suit() >= Suit::Hearts && card.rank() >= Rank::Seven,
        ];
        for kind in kinds {
            let river = Vec::from_iter(deck.iter().copied().filter(kind).take(5));
            for size in 3..=5 {
                assert_follows_the_definitions(&river[..size]);
            }
        }
    }
}

#[test]
fn boards_that_play_follow_the_definitions() {
    let boards = "AsKsQsJsTs 9h8h7h6h5h 5d4d3d2dAd Kc9c7c4c2c AhKdQcJsTs 5h4d3c2sAs 4c4d4h4s 4c4d4h4sAs \
                  KcKdKh7s7c 7c7d7h 7c7d7h2s AcAdKhKsQc 9s8s7s6s 5h4d3c2s AhKdQcJs 9h7d6c5s";
    for board in boards.split(' ') {
        assert_follows_the_definitions(&Vec::from_iter(cards(board).iter()));
    }
}

#[test]
fn a_pocket_pair_flops_a_set_as_often_as_the_books_say() {
    // One holding tells suits apart, and all six do not.
    for (range, holdings) in [("8h8d", 1.0), ("88", 6.0)] {
        let counts = counts(range, "", "");
        assert_eq!(counts.total(), holdings * 19_600.0);
        assert_eq!(counts.combos(HandClass::Set), holdings * 2_112.0);
        // A set beside a pair, or three of a kind on the board.
        assert_eq!(counts.combos(HandClass::FullHouse), holdings * (144.0 + 48.0));
        assert_eq!(counts.combos(HandClass::FourOfAKind), holdings * 48.0);
    }
}

#[test]
fn all_flops_add_up_with_weights_and_dead_cards() {
    let low_cards = "2c2d2h2s 3c3d3h3s 4c4d4h4s 5c5d5h5s 6c6d6h6s 7c7d7h7s";
    for (range, dead) in [
        ("TT:0.25,AKs,J9s:0.5", low_cards.to_owned()),
        ("TT:0.25,AKs,AhKh:0.5", low_cards.to_owned()),
        ("TT:0.25,AKs,J9s:0.5", format!("{low_cards} Th")),
    ] {
        let mut expected = HashMap::new();
        let deck = Vec::from_iter((CardSet::DECK - cards(&dead)).iter());
        for &(holding, weight) in range.parse::<Range>().unwrap().holdings() {
            let hand = holding.cards();
            let others = Vec::from_iter(deck.iter().copied().filter(|card| !hand.contains(card)));
            if others.len() + 2 == deck.len() {
                each_choice(&others, 3, &mut Vec::new(), &mut |flop| {
                    for name in
                        plain_hits::draws(hand, flop).into_iter().chain([plain_hits::made(hand, flop)])
                    {
                        *expected.entry(name).or_insert(0.0) += weight;
                    }
                });
            }
        }
        let counts = counts(range, "", &dead);
        for class in HandClass::ALL {
            assert_eq!(counts.combos(class), *expected.get(class.name()).unwrap_or(&0.0), "{range} {class}");
        }
    }
}

#[test]
fn the_flops_are_those_of_equity() {
    let low_cards = "2c2d2h2s 3c3d3h3s 4c4d4h4s 5c5d5h5s 6c6d6h6s 7c7d7h7s 8c8d8h8s 9c9d9h9s";
    for range in ["AA", "AKs,QQ:0.5", "AhKh", "AhKh,AhQh"] {
        let ours = hits(range, "", low_cards).unwrap().by_flop(&Progress::new()).unwrap();
        let ranges = [range.parse().unwrap(), Range::random()];
        let matchup = Matchup::new(&ranges, CardSet::EMPTY, cards(low_cards)).unwrap();
        let theirs = matchup.by_flop(1, &Progress::new()).unwrap();
        assert_eq!(
            Vec::from_iter(ours.iter().map(|row| (row.flop, row.flops))),
            Vec::from_iter(theirs.iter().map(|row| (row.flop, row.flops)))
        );
        for row in ours {
            assert_eq!(row.counts, counts(range, &row.flop.to_string(), low_cards));
        }
    }
}

#[test]
fn the_columns_of_a_flop_are_the_classes_in_order() {
    let names = Vec::from_iter(FlopHits::COLUMNS[2..].iter().map(|column| column.name()));
    assert_eq!(names, HandClass::ALL.map(|class| class.name().replace([' ', '-'], "_")));
}

#[test]
fn threads_change_no_digit() {
    let on = |threads| on_threads(threads, || counts("77+:0.3,ATs+:0.7,KQo:0.11", "", ""));
    assert_eq!(on(1), on(3));
}

#[test]
fn impossible_questions_are_refused() {
    let progress = Progress::new();
    assert_eq!(hits("AA", "Ks7h", "").err(), Some(HitsError::BoardSize(2)));
    assert_eq!(hits("AA", "Ks7h2d", "7h").err(), Some(HitsError::DeadOnBoard("7h".parse().unwrap())));
    assert_eq!(hits("AA", "AsAh2d", "Ad").err(), Some(HitsError::NoHoldingLeft));
    let all_but_aces = (CardSet::DECK - cards("AsAhAdAc")).to_string();
    assert_eq!(hits("AA", "", &all_but_aces).err(), Some(HitsError::NoFlopLeft));
    assert_eq!(hits("AA", "", "").unwrap().by_holding(), Err(HitsError::NoBoard));
    assert_eq!(hits("AA", "Ks7h2d", "").unwrap().by_flop(&progress), Err(HitsError::FlopIsOut));
    progress.cancel();
    assert_eq!(hits("AA", "", "").unwrap().by_class(&progress), Err(Cancelled.into()));
}

#[test]
fn classes_are_read_as_people_type_them() {
    let wanted = ClassSet::from_iter([HandClass::TopPair, HandClass::OpenEnded]);
    for text in ["top pair,open-ended", " TOP_PAIR ; Open Ended,", "openended,top-pair,TopPair"] {
        assert_eq!(text.parse(), Ok(wanted));
    }
    assert_eq!("Flush +".parse(), Ok(ClassSet::from_iter(HandClass::ALL[..4].iter().copied())));
    assert_eq!("set,nuts".parse::<ClassSet>(), Err(ClassError::Unknown("nuts".into())));
    assert_eq!("gutshot+".parse::<ClassSet>(), Err(ClassError::BetterDraw(HandClass::Gutshot)));
    assert_eq!(" , ".parse::<ClassSet>(), Err(ClassError::Empty));
}

#[test]
fn a_filter_keeps_what_hits_counts() {
    let (range, board, dead) = ("60%,JTs:0.5,88:0.25", "Jh9h8c", "Ah");
    let counts = counts(range, board, dead);
    for class in HandClass::ALL {
        let filter = RangeFilter::new(cards(board), cards(dead)).unwrap();
        let left = filter.keeping(ClassSet::from_iter([class])).unwrap().apply(&range.parse().unwrap());
        assert_eq!(left.is_none(), counts.combos(class) == 0.0, "{class}");
        assert_eq!(left.map_or(0.0, |left| left.combos()), counts.combos(class), "{class}");
    }
}

#[test]
fn pairing_the_board_is_an_out_where_it_fills_the_hand() {
    for (hand, board, expected) in [
        ("8h8d", "8c7s2d", "8s 7h7d7c 2s2h2c"),
        ("8h8d", "8c7s2dKh", "8s KsKdKc 7h7d7c 2s2h2c"),
        ("8h7d", "8c7s2d", "8s8d 7h7c"),
        ("Ah7d", "7c7s2d", "7h AsAdAc 2s2h2c"),
        ("9h9d", "7c7s2d", "9s9c 7h7d"),
        // The board's own full house or four of a kind is everybody's.
        ("AhKd", "7c7s2d2h", ""),
        ("9h9d", "7c7s7d", ""),
    ] {
        let outs = Outs::new(hand.parse().unwrap(), &[], cards(board), CardSet::EMPTY).unwrap();
        let found: CardSet = outs.cards.iter().filter(|next| next.is_out).map(|next| next.card).collect();
        assert_eq!(found, cards(expected), "{hand} on {board}");
    }
}
