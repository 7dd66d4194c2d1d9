//! Ranges as other tools export them.

use cardsweep::holdem::Range;
use proptest::prelude::*;

fn range(text: &str) -> Range {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

fn warnings(text: &str) -> Vec<String> {
    Range::parse_with_warnings(text).unwrap().1.iter().map(ToString::to_string).collect()
}

#[test]
fn each_form_means_its_plain_spelling() {
    for (text, plain) in [
        ("{QQ+, AKs}", "QQ+,AKs"),
        ("{ 22+, A2s+ }", "22+,A2s+"),
        ("AK;AQ;", "AK,AQ"),
        ("0.8(QQ+, AKs)", "QQ+:0.8,AKs:0.8"),
        ("AA, 50%(KK, {QQ})\r\n.25 (JJ)\nTT\n(99)", "AA,KK:0.5,QQ:0.5,JJ:0.25,TT,99"),
        ("(AA,KK):0.5 {QQ}@25", "KK+:0.5,QQ:0.25"),
        ("66-", "66-22"),
        ("A5s-:0.5", "A5s-A2s:0.5"),
        ("66- A5s- KXs- AA", "66-22,A5s-A2s,KXs-,AA"),
        ("66- 44", "66-44"),
        ("QJ-", "QJ-Q2"),
        ("AK-87s", "AKs-87s"),
        ("A5-A2o", "A5o-A2o"),
        ("AXs", "A2s+"),
        ("Kx", "K2+"),
        ("QXo+", "Q2o+,K2o+,A2o+"),
        ("4X-", "43,42,32"),
        ("A*", "AA,A2+"),
        ("K*", "AK,KK,K2+"),
        ("K*s", "AKs,K2s+"),
        ("**", "random"),
        ("xx", "random"),
        ("AcT", "AcTc,AcTd,AcTh,AcTs"),
        ("A♣10*", "AcTc,AcTd,AcTh,AcTs"),
        ("A*Ts", "AcTs,AdTs,AhTs,AsTs"),
        ("AsA", "AsAh,AsAd,AsAc"),
        ("4hXh", "4h3h,4h2h"),
        ("5%-10%", "10%,5%:0"),
        ("10 - 5%", "10%,5%:0"),
        ("0%-10%", "10%"),
        ("TT+!AA", "KK-TT"),
        ("TT+ ! AA!(KK,QQ):0.5", "JJ-TT:0.5"),
        ("TT+ AK !AA, !AKo", "KK-TT,AKs"),
        ("AA,TT+!AA", "TT+"),
        ("AA, ATs+; Weights: AQs:75%", "AA,ATs+,AQs:0.75"),
        ("100: AA, AKs, 75: AQs", "AA,AKs,AQs:0.75"),
        ("100:\nAA 22\n75: 99, 88\n1: Ah Kh", "AA,22,99-88:0.75,AhKh:0.01"),
        ("75: 99+, 50%: {AK}", "99+:0.75,AK:0.5"),
    ] {
        assert_eq!(range(text), range(plain), "{text}");
    }
    assert_eq!(["As*", "*h*h", "XXs"].map(|text| range(text).holdings().len()), [51, 78, 312]);
}

#[test]
fn a_hand_that_is_a_number_still_takes_a_weight() {
    for (text, meaning) in [
        ("22:0.5", "22:0.5"),
        ("AA 55:1", "AA,55"),
        ("75: 50%", "75s:0.5,75o:0.5"),
        ("22.0:0.5", "22:0.5"),
        ("22,1%:0.5", "AA:0.5,KK:0.5,22"),
    ] {
        assert_eq!(range(text).to_string(), meaning, "{text}");
    }
}

#[test]
fn what_is_ambiguous_or_broken_is_refused_with_its_cause() {
    for (text, position, cause) in [
        ("QQ,AKh", 4, "one card or of both"),
        ("AxKy", 1, "x as a suit"),
        ("AcT+", 1, "no named suit"),
        ("AA,2X", 4, "names no holding"),
        ("75: 99", 1, "either number"),
        ("0.5: AA", 1, "fraction or a percentage"),
        ("150: AA", 1, "heading"),
        ("AA,22:", 4, "heading"),
        ("62,5: AA", 1, "decimal"),
        ("(AA:0,75)", 2, "decimal"),
        ("(AA):0,75", 1, "decimal"),
        ("50% (AA)", 1, "before a bracket"),
        ("AKs (50%)", 1, "before a bracket"),
        ("80(AA)", 1, "before a bracket"),
        ("(AA)50%", 5, "after a bracket"),
        ("0.5(AA:0.5)", 1, "keep one"),
        ("KK,{AA)", 4, "never closed"),
        ("AA}", 3, "no bracket"),
        ("!AA", 1, "*!AA"),
        ("TT+!", 4, "must follow"),
        ("AQs; Weights: AQ:50%", 15, "only some"),
        ("AQs; Weights: AQs", 15, "needs a weight"),
        ("AsAhKsKh", 1, "found 4"),
        (&"(".repeat(100_000), 17, "16 deep"),
    ] {
        let error = text.parse::<Range>().unwrap_err();
        assert!(error.position() == position && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn likely_slips_are_warned_of_once() {
    for (text, cause) in [
        ("AA@0.5,KK@0.25", "half a percent"),
        ("[0.5]AA[/0.5]", "half a percent"),
        ("QQ+,AA:0.5,KK:0.25", "AsAh is named twice"),
        ("As Ah Ks Kh", "Omaha"),
        ("QJs-,QJs-", "QJs-32s"),
        ("QQ+,AK!AA", "takes nothing out"),
    ] {
        let warnings = warnings(text);
        assert!(warnings.len() == 1 && warnings[0].contains(cause), "{text}: {warnings:?}");
    }
    for text in ["AA@0.5%", "QQ+,AA", "QQ+,AA:0", "QQ+,!AA,AA:0.5", "QQ+; Weights: AA:50%", "As Ah, Ks Kh"] {
        assert_eq!(warnings(text), [""; 0], "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn any_text_is_refused_or_has_a_short_text(
        text in "([AKT92X*]{2}[so]?|AcT|Weights:|[-+,;:@%!(){} \n\\[\\]/♠]|75|0\\.5){0,8}"
    ) {
        if let Ok(parsed) = text.parse::<Range>() {
            prop_assert_eq!(range(&parsed.short_text()), parsed);
        }
    }
}
