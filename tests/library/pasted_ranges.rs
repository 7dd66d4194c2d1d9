//! Ranges as charts, spreadsheets and ProPokerTools write them.

use cardsweep::cards::{Card, CardSet, Rank};
use cardsweep::poker::{Range, Variant};
use cardsweep::short_deck::{self, Order};
use cardsweep::sweep::Progress;
use cardsweep::{holdem, omaha};
use proptest::prelude::*;

use crate::{seeded, shuffled_deck};

fn omaha() -> Variant {
    omaha::game(4, false).unwrap()
}

fn warnings(game: Variant, text: &str) -> Vec<String> {
    let (_, warnings) = game.parse_range(text).unwrap_or_else(|error| panic!("{error}"));
    warnings.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_warns(game: Variant, cause: &str, doubtful: &[&str], clear: &[&str]) {
    for text in doubtful {
        let warnings = warnings(game, text);
        assert!(warnings.iter().any(|warning| warning.contains(cause)), "{text}: {warnings:?}");
    }
    for text in clear {
        assert_eq!(warnings(game, text), [""; 0], "{text}");
    }
}

#[track_caller]
fn assert_refused(game: Variant, text: &str, cause: &str) {
    let error = game.parse_range(text).expect_err(text).to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn any_two_and_spans_of_holdings_are_read() {
    for (text, plain) in [
        ("Any two", "random"),
        ("ANY 2 CARDS@50", "random:0.5"),
        ("any two!AA", "*!AA"),
        ("any two AA:0", "*!AA"),
        ("QdQc+", "QdQc,KdKc,AdAc"),
        ("4c4d-", "4d4c,3d3c,2d2c"),
        ("AhQd+:0.5", "AhQd:0.5,AhKd:0.5"),
        ("Ah3h- KK", "Ah3h,Ah2h,KK"),
        ("Th9h-7h6h", "Th9h,9h8h,8h7h,7h6h"),
        ("7♥ 8♥ - 10♥ 9♥", "Th9h,9h8h,8h7h"),
        ("As5d-As3d", "As5d,As4d,As3d"),
        ("Ah-Kh", "AhKh"),
    ] {
        assert_eq!(text.parse::<Range>().unwrap(), plain.parse().unwrap(), "{text}");
    }
    assert_eq!(short_deck::parse_range("any two").unwrap().0.holdings().len(), 630);
    assert_eq!(short_deck::parse_range("7d7c-").unwrap().0.short_text(), "7d7c,6d6c");
    assert_warns(holdem::GAME, "AhKh-Th9h", &["Th9h+"], &["Th8h+", "QdQc+"]);
    for (text, cause) in [
        ("Th9h-7d6d", "same suits"),
        ("T9-7h6h", "same suits"),
        ("Th9h-7h5h", "a span runs"),
        ("any 22", "'any'"),
    ] {
        assert_refused(holdem::GAME, text, cause);
    }
}

#[test]
fn a_percentage_of_the_size_of_the_rest_may_be_a_label() {
    let doubtful = [
        "9.5%, 22+ A2s+",
        "10% 22+ A2s+",
        "22+ A2s+\n9.5%",
        "9.5%: 22+, A2s+",
        "{9.5%, 22+ A2s+}",
        "9.5 %\t22+,A2s+",
    ];
    assert_warns(holdem::GAME, "label", &doubtful, &["9.5%", "5%, 22+ A2s+", "15%, 22+", "9.5%@50"]);
    assert_warns(short_deck::game(Order::default()), "label", &["8.6%, 66+"], &["4%, 66+"]);
}

#[test]
fn a_decimal_comma_is_named() {
    for game in [holdem::GAME, omaha()] {
        let doubtful = ["22,5%", "AA, 22,55 %", "AA@33,33", "(AA@66,66)", "22,5%-30%", "22,5-30%", "*!22,5%"];
        let clear =
            ["22, 5%", "AA@33, 33", "AA@33.3,33", "AA@50%,33", "A2,5%", "33,22", "AA@50,66-44", "TT-22,5%"];
        assert_warns(game, "decimal comma", &doubtful, &clear);
        assert_refused(game, "12,5%", "decimal comma");
    }
    assert_warns(holdem::GAME, "decimal comma", &["33,33: AA", "AA:0,5%"], &["22,32:0.5"]);
    assert_warns(omaha(), "decimal comma", &["7,5%"], &["K7,5%"]);
}

#[test]
fn weights_in_a_column_are_named() {
    for game in [holdem::GAME, short_deck::game(Order::default()), omaha()] {
        let doubtful = ["AA,75%\nKK,50%", "AA; 75%\r\nKK\r\n", "AA,75%,KK,50%", "AA,76\nKK,87"];
        assert_warns(game, "AA@75", &doubtful, &["AA,15%", "AA,99\nKK,88", "AA,KK\n15%"]);
        for text in ["AA,0.75\nKK,1", "AA\t100\nKK\t50", "hand,weight\nAA,75%"] {
            assert_refused(game, text, "AA@75");
        }
    }
    assert_eq!(warnings(holdem::GAME, "AA\t75%\nKK\t50%").len(), 1);
    assert_refused(omaha(), "AA\t75%\nKK\t50%", "AA@75");
    let doubtful = ["AsAhKsKh:50%", "JT98:20%", "AA:50%", "KK,7s2h3d4c:50%", "AsAhKsKh:75,KK"];
    assert_warns(omaha(), "AA@50", &doubtful, &["50%:AA", "KK:10%", "$ds:20%", "AA:5%-10%", "AA:75"]);
    for text in ["7s2h3d4c:50%", "AsAhKsKh:75", "AA:50", "AA:12.5"] {
        assert_refused(omaha(), text, "AA@50");
    }
}

#[test]
fn a_later_and_smaller_weight_gets_a_warning_in_omaha() {
    let doubtful =
        ["KK@90,*@20", "AA,KK@50", "AA,KK@0", "AsAhKsKh,AsAhKsKh@5", "(KK@90,*@20):$ds", "KK@90,(QQ,JJ)@20"];
    let clear = ["*@20,KK@90", "AAA@90,KKK@20", "AA@50,KK@50", "AsAhKsKh,2s3s4s5s@5", "KK@90,*!KK@20"];
    assert_warns(omaha(), "takes the largest", &doubtful, &clear);
}

#[test]
fn a_percentage_gets_a_warning_in_hi_lo() {
    let game = omaha::game(4, true).unwrap();
    assert_warns(game, "for high", &["15%", "A2!10%", "21%-100%"], &["A2", "100%", "AA@50%", "random"]);
    assert_eq!(warnings(omaha(), "15%"), [""; 0]);
}

#[test]
fn omahas_forms_are_what_they_stand_for() {
    let progress = Progress::new();
    for (text, plain) in [
        ("21%-40%", "40%!20%"),
        ("1-5%", "5%"),
        ("2.5%-5%", "5%!2.5%"),
        ("A[QQ+]", "AQQ,AKK,AAA"),
        ("[99-77]K", "99K,88K,77K"),
        ("[AK, QJ][2,33]", "AK2,AK33,QJ2,QJ33"),
        ("[As,Kd]Qx", "AsQx,KdQx"),
        ("KKPP", "KKRR"),
        ("befg", "$np"),
        ("QT+", "QT,KJ,AQ"),
        ("64-", "64,53,42"),
        ("AT+", "AT"),
        ("$op", "RRON"),
        ("$TP", "RROO"),
        ("AA$nt", "AA!AAA"),
        ("$0g$ds", "AKQJ-:xxyy"),
        ("$1g", "AKQT-,AKJT-,AQJT-"),
        ("$2G", "AKQ9-,AKT9-,AJT9-"),
        ("$B$Ms$Z$L", "[A-J][T-7]s[6-2][A,2-8]"),
        ("$n$Fx$Rx$W", "[K-9][K-J]x[A-T]x[A,2-5]"),
        ("AA$L$ds", "AA[A,2-8]:xxyy"),
    ] {
        let [ours, theirs] = [text, plain].map(|text| omaha::Range::parse(text, 4).unwrap());
        assert!(ours.list(CardSet::EMPTY, &progress).eq(theirs.list(CardSet::EMPTY, &progress)), "{text}");
    }
    assert_warns(
        omaha(),
        "move all ranks together",
        &["AT+", "K2-", "Q[AT+]"],
        &["QT+", "64-", "AA+", "A[T+]"],
    );
    assert_warns(omaha(), "letter by letter", &["all", "None"], &["ALLL"]);
    for (text, cause) in [
        ("AAK[QQ+]", "5 cards"),
        ("[QQ+]+", "a span"),
        ("[[A]]", "a list"),
        ("$low", "the macros are"),
        ("AA:", "single quotes"),
        ("[A,KK]".repeat(50).as_str(), "100 cards"),
    ] {
        assert_refused(omaha(), text, cause);
    }
    assert!(omaha::Range::parse("[22+][22+][22+]", 6).unwrap_err().to_string().contains("2000 patterns"));
}

#[test]
fn advice_is_quoted_for_a_shell() {
    let mut messages = Vec::new();
    for text in ["AAds", "AAxx", "AT+", "KK@90,*@20", "$NT"] {
        messages.extend(warnings(omaha(), text));
    }
    for text in ["QQ+,AK!AA", "AA@0.5"] {
        messages.extend(warnings(holdem::GAME, text));
    }
    for text in ["", "AAKKds", "$x", "[A K]", "[KQ]", "[A-5]", "AAT+", "!AA", "AA:"] {
        messages.push(omaha().parse_range(text).unwrap_err().to_string());
    }
    for text in ["-AA", "AA@200", "[50]AA", "[50]AA[/4]", "AcT+", "80(AA)", "(AA)5", "!AA", "AA!", "0.5: AA"]
    {
        messages.push(holdem::GAME.parse_range(text).unwrap_err().to_string());
    }
    for message in messages {
        let unquoted = String::from_iter(message.split('\'').step_by(2));
        assert!(!unquoted.contains(['$', '!', '*', '(', '[', '{']), "{message}");
    }
}

/// Pieces of a pattern, and each way to fill them, as a rank and a suit letter for each card. `*` is anything.
/// A rank in lower case comes from a list, so that a variable may equal it.
const PIECES: [(&str, &str); 22] = [
    ("A", "A*"),
    ("Ks", "Ks"),
    ("Qx", "Qx"),
    ("*y", "*y"),
    ("*h", "*h"),
    ("P", "P*"),
    ("E", "E*"),
    ("Ux", "Ux"),
    ("V", "V*"),
    ("$F", "k* q* j*"),
    ("$Bx", "ax kx qx jx"),
    ("[A,T]s", "as ts"),
    ("[Kx+]", "kx ax"),
    ("[Ks+]", "ks as"),
    ("[As,Kd,Q]", "as kd q*"),
    ("[QQ+]", "q*q* k*k* a*a*"),
    ("[JJ-TT]", "j*j* t*t*"),
    ("[QT+]", "q*t* k*j* a*q*"),
    ("[KxQx-QxJx]", "kxqx qxjx"),
    ("[KcQy+]", "kcqy acky"),
    ("[AK,T]", "a*k* t*"),
    ("[PP,Ah]", "P*P* ah"),
];

/// Whether the cards, in this order, fit one way to fill a pattern.
fn fits(pattern: &[u8], hand: &[Card]) -> bool {
    for side in 0..2 {
        let letters = |card: &Card| [card.rank().letter(), card.suit().letter()];
        let mut named = Vec::new();
        for (written, card) in pattern.chunks(2).zip(hand) {
            let (written, dealt) = (char::from(written[side]), letters(card)[side]);
            if !"PEUVxy*".contains(written) && !written.eq_ignore_ascii_case(&dealt) {
                return false;
            } else if !"akqjt*".contains(written) {
                named.push((written, dealt));
            }
        }
        if !named.iter().all(|one| named.iter().all(|other| (one.0 == other.0) == (one.1 == other.1))) {
            return false;
        }
    }
    true
}

/// Tries every order of the hand's cards.
fn plain_match(pattern: &[u8], hand: &mut [Card], placed: usize) -> bool {
    if 2 * placed == pattern.len() {
        return fits(pattern, hand);
    }
    (placed..hand.len()).any(|next| {
        hand.swap(placed, next);
        let is_match = plain_match(pattern, hand, placed + 1);
        hand.swap(placed, next);
        is_match
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn lists_macros_and_variables_agree_with_a_plain_matcher(
        pieces in proptest::collection::vec(proptest::sample::select(&PIECES[..]), 1..=4),
        size in 4..=6_usize,
        deck in shuffled_deck(),
    ) {
        let (mut text, mut patterns) = (String::new(), vec![String::new()]);
        for (written, ways) in pieces {
            text += written;
            patterns = patterns.iter().flat_map(|start| ways.split(' ').map(move |way| format!("{start}{way}"))).collect();
        }
        let range = omaha::Range::parse(&text, size);
        if patterns.iter().any(|pattern| pattern.len() > 2 * size) {
            prop_assert!(range.is_err(), "{}", text);
            return Ok(());
        }
        // Few ranks make matches common.
        let deck = Vec::from_iter(deck.into_iter().filter(|card| card.rank() >= Rank::Ten));
        for hand in deck.windows(size).step_by(2) {
            let weight = range.as_ref().map_or(0.0, |range| range.weight(CardSet::of(hand).unwrap()));
            let is_match = patterns.iter().any(|pattern| plain_match(pattern.as_bytes(), &mut hand.to_vec(), 0));
            prop_assert_eq!(weight == 1.0, is_match, "{} {:?}", text, hand);
        }
    }

    #[test]
    fn no_pasted_text_panics(text in "([AK279Px♠，\\[\\]$,;:@%+\t\n -]|\\$B|any |two|Th9h|QQ\\+){0,9}") {
        for game in [holdem::GAME, omaha()] {
            if let Err(error) = game.parse_range(&text) {
                prop_assert!((1..=text.chars().count() + 1).contains(&error.position()), "{}", error);
            }
        }
    }
}
