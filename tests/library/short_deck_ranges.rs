//! Hold'em's grammar of ranges, over the 36 cards of short deck.

use cardsweep::cards::Rank;
use cardsweep::poker::Range;
use cardsweep::short_deck::parse_range;
use proptest::prelude::*;

use crate::seeded;

fn range(text: &str) -> Range {
    parse_range(text).unwrap_or_else(|error| panic!("{error}")).0
}

#[test]
fn a_range_is_holdems_without_the_low_cards() {
    for text in
        ["random", "*", "XX", "A6s+", "99-", "A9o-", "A*", "KXs", "9X-", "*h*h", "Ac*", "*!AA", "T9s-76s"]
    {
        let mut expected = text.parse::<Range>().unwrap().holdings().to_vec();
        expected.retain(|(holding, _)| holding.cards()[1].rank() >= Rank::Six);
        assert_eq!(range(text).holdings(), expected, "{text}");
    }
    assert_eq!(range("random").holdings().len(), 630);
    assert_eq!(range("100: AA, 25: KK"), range("AA,KK@25"));
}

#[test]
fn a_low_card_is_an_error_that_names_it() {
    for (text, cause) in [
        ("22+", "no 2: its cards run from the six up, so write 66+"),
        ("A2s+", "A6s+"),
        ("TT-55", "no 5"),
        ("Ah5h", "no 5h"),
        ("AA, [Ah 4d]", "no 4d"),
        ("5X-", "no 5"),
        ("Ac3", "no 3"),
        ("2c*", "no 2c"),
        ("*!44", "no 4"),
        ("6X", "no holding"),
    ] {
        let error = parse_range(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn advice_names_no_low_card() {
    assert!(parse_range("T9s-").unwrap().1[0].to_string().ends_with("T9s-76s"));
    assert_eq!(parse_range("76s-").unwrap().1, []);
}

#[test]
fn percentages_are_of_the_short_deck() {
    assert_eq!(range("0.1%"), range("AA"));
    assert_eq!(range("100%"), range("random"));
    assert_eq!(range("10%-30%"), range("30%!10%"));
    for percentage in 1..100 {
        let combos = range(&format!("{percentage}%")).combos();
        assert!((combos - 6.3 * f64::from(percentage)).abs() <= 6.0, "{percentage}%");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn short_text_reads_back(text in "((random|[1-9][0-9]%|[AKQ][6-9][so]?[+-]?|(66|88|JJ)[+-]|7h\\*)(@50)?, ){1,4}") {
        let range = range(&text);
        prop_assert_eq!(parse_range(&range.short_text()), Ok((range, Vec::new())));
    }
}
