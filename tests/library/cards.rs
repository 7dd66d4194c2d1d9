use cardsweep::arithmetic::Hand;
use cardsweep::cards::{CardSet, parse_cards};
use proptest::prelude::*;

#[test]
fn every_spelling_reads_as_the_clean_one() {
    let clean = parse_cards("As Td 5h Qc").unwrap();
    for text in [
        "asTD5HqC",
        "As10d5hQc",
        "As,Td, 5h-Qc",
        "[As Td] [5h] [Qc]",
        "A♠ 10♦ 5♥ Q♣",
        "A♤ T♢ 5♡ Q♧",
        "A♠️ T♦️ 5❤️ Q♣️",
        "黑桃A 方块10 红桃5 梅花Q",
        "黑桃A，方片10、红心5　梅花Q",
        "SA D10 H5 CQ",
        "♠A♦10♥5♣Q",
        "🂡🃊🂵🃝",
        "［Ａｓ　１０ｄ－５Ｈ，Ｑｃ］",
        "\u{a0}As\tTd 5h Qc\r\n",
    ] {
        assert_eq!(parse_cards(text).as_ref(), Ok(&clean), "{text}");
        assert_eq!(text.parse::<Hand>().unwrap().to_string(), "1 5 10 12", "{text}");
    }
}

#[test]
fn a_bad_card_is_named() {
    for (text, named) in [
        ("As K\u{441}", "U+0441"),
        ("As 1s", "'1s'"),
        ("As K Qd", "'K'"),
        ("As 11d", "'11d'"),
        ("As s", "'s'"),
        ("As Kd AS", "As occurs twice"),
        ("As\u{200b}Kd", "U+200B"),
        ("As \x1b", "U+001B"),
        ("🂬", "U+1F0AC"),
    ] {
        let message = parse_cards(text).unwrap_err().to_string();
        assert!(message.contains(named), "{text}: {message}");
    }
}

#[test]
fn hands_of_numbers_are_read_or_refused_with_the_cause() {
    for text in ["3 3 8 8", "8-3-8-3", "[3, 3, 8, 8]", "3s3d8h8c", "3.0 3.00 8 08", "３　３　８　８"] {
        assert_eq!(text.parse::<Hand>().unwrap().to_string(), "3 3 8 8", "{text}");
    }
    assert_eq!("aJqK".parse::<Hand>().unwrap().to_string(), "1 11 12 13");
    for (text, named) in [
        ("3388", "3 3 8 8"),
        ("3 -3 8 8", "minus"),
        ("-3 3 8 8", "minus"),
        ("3 3 8 8.5", "'8.5'"),
        ("3 3 8 s", "suit"),
        ("3 3 1,000", "commas"),
        ("3 3 8 1001", "0 to 1,000"),
        ("3 3 8 99999999999999999999999", "whole number"),
        ("3", "2 to 7"),
    ] {
        let message = text.parse::<Hand>().unwrap_err().to_string();
        assert!(message.contains(named), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn any_text_is_read_faithfully_or_refused_safely(
        text in prop_oneof![
            "[0-9AaTKcdhs♠♦\u{fe0f}🂡黑桃 ,.\\-\\[\\]]{0,12}",
            any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
        ]
    ) {
        match text.parse::<CardSet>() {
            Ok(cards) => prop_assert_eq!(cards.to_string().parse(), Ok(cards)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
        match text.parse::<Hand>() {
            Ok(hand) => prop_assert_eq!(hand.to_string().parse(), Ok(hand)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
