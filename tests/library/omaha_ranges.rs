//! Omaha ranges: known counts, a plain matcher, and what is refused.

use std::collections::HashSet;

use cardsweep::cards::{Card, CardSet, Rank};
use cardsweep::omaha::Range;
use cardsweep::poker::Matchup;
use cardsweep::sweep::Progress;
use proptest::prelude::*;

use crate::{each_choice, seeded, shuffled_deck};

fn range(text: &str) -> Range {
    Range::parse(text, 4).unwrap_or_else(|error| panic!("{error}"))
}

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

fn weight(text: &str, hand: &str) -> f64 {
    Range::parse(text, cards(hand).len()).unwrap().weight(cards(hand))
}

fn assert_same(text: &str, other: &str) {
    assert!(range(text).rows().eq(range(other).rows()), "{text} is not {other}");
}

#[test]
fn patterns_have_their_known_counts() {
    let counts = [
        ("AA", 6_961),
        ("AxAyxy", 864),
        ("RRON", 82_368),
        ("$ds", 36_504),
        ("$ss", 4 * 78 * 3 * 13 * 13),
        ("$np", 715 * 256),
        ("wxyz", 13 * 13 * 13 * 13),
        ("AARR", 6 * 12 * 6),
        ("JT98-", 7 * 256),
        ("random", 270_725),
    ];
    for (text, count) in counts {
        assert_eq!(range(text).rows().count(), count, "{text}");
    }
}

#[test]
fn spans_lists_and_spellings_are_what_they_stand_for() {
    for (text, other) in [
        ("QQ+", "QQ,KK,AA"),
        ("44-", "22, 33; 44,"),
        ("77 - 99", "99\r\n88\n77\n"),
        ("QxJxT9+", "QxJxT9,KxQxJT,AxKxQJ"),
        ("AA44-AA22", "AA44,AA33,AA22"),
        ("AsKs-AsJs", "As[K-J]s"),
        ("[A-Q][3-][Ks, 10+]", "[A,K,Q][2,3][T,J,Q,K,A]"),
        ("aa$DS", "AxAyxy"),
        ("rron:1010", "TTRO"),
        ("A♠️ A♥ 10♠ 10h, ＫＫ", "AsAhTsTh,KK"),
        ("AsAh,KsKh", "(AsAh),(KsKh)"),
        ("[As][Ah,Ks][Kh]", "AsAhKh,AsKsKh"),
    ] {
        assert_same(text, other);
    }
    for text in ["As Ah Ks Kh", "khksahas", "[As, Ah, Ks, Kh]", "As,Ah,Ks,Kh", "♠A♥A♠K♥K", "As-Ah-Ks-Kh"]
    {
        let hands = Vec::from_iter(range(text).rows().map(|row| row.hand));
        assert_eq!(hands, [cards("AsAhKsKh")], "{text}");
    }
}

#[test]
fn the_comma_binds_last() {
    assert_same("AA,KK:$ds", "AA,(KK:$ds)");
    assert_same("AA,KK!Q", "AA,(KK!Q)");
    assert_same("AA!K:Q", "AAQ!K");
    assert_eq!((weight("AA,KK!Q", "AsAhQs2c"), weight("(AA,KK)!Q", "AsAhQs2c")), (1.0, 0.0));
    assert_eq!((weight("AA!K!Q", "AsAhKsQc"), weight("AA!(K!Q)", "AsAhKsQc")), (0.0, 1.0));
}

#[test]
fn the_later_weight_wins() {
    for (text, expected) in [
        ("AA@50", 0.5),
        ("AA@50,KK@25%", 0.25),
        ("KK@25,AA", 1.0),
        ("AA,KK@0", 0.0),
        ("AA,(QQ,KK@0)", 0.0),
        ("(QQ,AA@50):$ds", 0.5),
        ("AA@50!QQ", 0.5),
        ("(AA,QQ):KK @ 12.5", 0.125),
        ("AsAhKsKh@10,2s3s4s5s,AsAhKsKh@20", 0.2),
        ("AsAhKsKh@10,AA@30,2s3s4s5s", 0.3),
    ] {
        assert_eq!(weight(text, "AsAhKsKh"), expected, "{text}");
    }
}

#[test]
fn percentages_take_whole_starting_hands_from_the_top() {
    let rows = include_str!("../../data/omaha-preflop.csv").lines().skip(1);
    let (best, mut total) = (range("15%"), 0.0);
    for row in rows {
        let cells = Vec::from_iter(row.split(','));
        let combos: f64 = cells[1].parse().unwrap();
        let is_in = total + combos / 2.0 <= 0.15 * 270_725.0;
        assert_eq!(best.weight(cards(cells[0])) == 1.0, is_in, "{row}");
        total += combos;
    }
    assert!(best.rows().count().abs_diff(40_609) <= 12);
    assert_same("0.0001%", "AxAyTxTy");
    assert_same("5%-10%", "10%!4%");
    assert_same("10-5%", "10%!4%");
    assert_same("100%", "*");
}

#[test]
fn rows_leave_out_blocked_cards() {
    let left = CardSet::DECK - cards("AsAhKsKh Qd Jd Td 9d 8d 7d");
    let range = Range::parse("RR", 6).unwrap();
    let mut expected = HashSet::new();
    each_choice(&Vec::from_iter((CardSet::DECK - left).iter()), 6, &mut Vec::new(), &mut |hand| {
        if has_pair(hand) {
            expected.insert(CardSet::of(hand).unwrap());
        }
    });
    let rows = Vec::from_iter(range.rows_without(left).map(|row| row.hand));
    assert_eq!((rows.len(), HashSet::from_iter(rows)), (expected.len(), expected));
    assert_eq!(range.rows_without(CardSet::DECK).count(), 0);
    assert_eq!(range.weight(cards("AsAhKsKh")), 0.0);
}

fn has_pair(hand: &[Card]) -> bool {
    HashSet::<Rank>::from_iter(hand.iter().map(|card| card.rank())).len() < hand.len()
}

#[test]
fn other_notations_get_a_warning() {
    let warnings = |text| Range::parse_with_warnings(text, 4).unwrap().1.len();
    for text in ["AKs", "AAds", "AKQJs", "AAxx", "QQ+,KQs", "AA@0.5", "As,Ah,Ad,Ac"] {
        assert_eq!(warnings(text), 1, "{text}");
    }
    for text in ["KsA", "AxA*x", "AsKs", "AA$ds", "AA@0.5%", "As Ah Ad Ac", "Axx"] {
        assert_eq!(warnings(text), 0, "{text}");
    }
    assert_same("AKs", "KsA");
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, position, cause) in [
        ("", 1, "expected hands"),
        ("KK,AAo", 4, "offsuit"),
        ("AAKKds", 1, "AAKK$ds"),
        ("♠,AKQJT", 3, "5 cards"),
        ("AsAs", 1, "As occurs twice"),
        ("AA KK", 1, "AA,KK"),
        ("As Ah", 1, "exact hand"),
        ("ATs+", 1, "last rank or all"),
        ("AAKT+", 1, "last rank or all"),
        ("AKQ-T93", 1, "equal steps"),
        ("[A-5]", 1, "high or low"),
        ("A[KQ]", 2, "one card"),
        ("A[K,Q", 2, "never closed"),
        ("AA:0.5", 3, "AA@50"),
        ("AA@101", 3, "0 to 100"),
        ("AA@12,5", 3, "decimal"),
        ("(AA@50)@50", 1, "already"),
        ("AA!(KK@50)", 3, "no weight"),
        ("KK,!AA", 4, "nothing before"),
        ("AA:", 4, "expected hands"),
        ("(AA", 1, "never closed"),
        ("AA)", 3, "no bracket"),
        ("(AA)(KK)", 5, "for and"),
        ("AA$dd", 3, "$ds"),
        ("AA?", 3, "'?'"),
        ("♠A♥A", 1, "before its suit"),
        ("101%", 1, "at most 100"),
        ("AA!A", 1, "at least one hand"),
        ("AA@0", 1, "at least one hand"),
    ] {
        let error = Range::parse(text, 4).expect_err(text);
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.position(), position, "{error}");
    }
    for (text, size, cause) in [
        ("15%".to_owned(), 5, "four cards"),
        ("AAAAA".to_owned(), 5, "no hand"),
        ("AA".to_owned(), 7, "not 7"),
        ("(".repeat(100_000), 4, "16 deep"),
        ("AA,".repeat(2_001), 4, "2000 patterns"),
        ("AA:".repeat(100_000), 4, "2000 patterns"),
        (" ".repeat(2_000_000), 4, "bytes"),
    ] {
        let error = Range::parse(&text, size).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_game_plays_a_range() {
    let game = cardsweep::omaha::game(4, false).unwrap();
    let hands = ["As Ah Ks Kh", "QQ:JJ"].map(|text| game.parse_range(text).unwrap().0);
    assert_eq!((hands[0].only_hand(), hands[1].only_hand()), (Some(cards("AsAhKsKh")), None));
    let matchup = Matchup::in_game(game, &hands, cards("Qs 7d 2c 3h 8c"), CardSet::EMPTY).unwrap();
    let equities = matchup.exact(&Progress::new()).unwrap();
    assert_eq!((equities[1].combos, equities[1].equity), (3 * 6, 1.0));
}

#[test]
fn a_list_of_exact_hands_may_be_long() {
    let aces = range("AA");
    let list = Vec::from_iter(aces.rows().map(|row| row.hand.to_string()));
    assert_same(&list.join(","), "AA");
}

/// Whether the cards, in this order, fit a pattern of a rank and a suit letter for each. `*` is anything.
fn fits(pattern: &[(char, char)], hand: &[Card]) -> bool {
    let ranks =
        Vec::from_iter(pattern.iter().zip(hand).map(|(&(rank, _), card)| (rank, card.rank().letter())));
    let suits =
        Vec::from_iter(pattern.iter().zip(hand).map(|(&(_, suit), card)| (suit, card.suit().letter())));
    [ranks, suits].iter().all(|letters| {
        let letters = Vec::from_iter(letters.iter().filter(|(written, _)| *written != '*'));
        letters.iter().all(|&&(written, dealt)| {
            let is_right = written == dealt || "RONwxyz".contains(written);
            is_right && letters.iter().all(|other| (other.0 == written) == (other.1 == dealt))
        })
    })
}

/// Tries every order of the hand's cards.
fn plain_match(pattern: &[(char, char)], hand: &mut [Card], placed: usize) -> bool {
    if placed == pattern.len() {
        return fits(pattern, hand);
    }
    (placed..hand.len()).any(|next| {
        hand.swap(placed, next);
        let is_match = plain_match(pattern, hand, placed + 1);
        hand.swap(placed, next);
        is_match
    })
}

fn letters(choices: &'static str) -> impl Strategy<Value = char> {
    proptest::sample::select(Vec::from_iter(choices.chars()))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn patterns_agree_with_a_plain_matcher(
        mut pattern in prop_oneof![
            4 => proptest::collection::vec((letters("AAK***RRON"), letters("sh*****xxyzw")), 1..=6),
            1 => proptest::collection::vec((letters("*"), letters("xxxyyzw")), 1..=6),
        ],
        size in 4..=6_usize,
        deck in shuffled_deck(),
    ) {
        pattern.truncate(size);
        let text = String::from_iter(pattern.iter().map(|&(rank, suit)| match suit {
            '*' => rank.to_string(),
            _ => format!("{rank}{suit}"),
        }));
        let range = Range::parse(&text, size);
        prop_assume!(!range.as_ref().is_err_and(|error| error.to_string().contains("offsuit")));
        // Few ranks make matches common.
        let deck = Vec::from_iter(deck.into_iter().filter(|card| card.rank() >= Rank::Ten));
        for hand in deck.windows(size).step_by(2) {
            let weight = range.as_ref().map_or(0.0, |range| range.weight(CardSet::of(hand).unwrap()));
            prop_assert_eq!(weight == 1.0, plain_match(&pattern, &mut hand.to_vec(), 0), "{} {:?}", text, hand);
        }
    }

    #[test]
    fn shapes_are_their_patterns(size in 4..=6_usize, deck in shuffled_deck()) {
        for (shape, patterns) in [("$ds", "xxyy"), ("$ss", "xxyz!xxyy"), ("$np", "*!RR")] {
            let range = Range::parse(shape, size).unwrap();
            let (wanted, unwanted) = patterns.split_once('!').map_or((patterns, None), |(a, b)| (a, Some(b)));
            let weight = |text, hand| Range::parse(text, size).unwrap().weight(hand);
            for hand in deck.chunks_exact(size).map(|hand| CardSet::of(hand).unwrap()) {
                let expected = weight(wanted, hand) * (1.0 - unwanted.map_or(0.0, |text| weight(text, hand)));
                prop_assert_eq!(range.weight(hand), expected, "{} {}", shape, hand);
            }
        }
    }

    #[test]
    fn no_text_panics(text in "([AK2510RO*sxy♠\\[\\](),:!@%+. \n-]|\\$ds|10){0,9}") {
        if let Err(error) = Range::parse(&text, 4) {
            prop_assert!((1..=text.chars().count() + 1).contains(&error.position()), "{}", error);
        }
    }
}
