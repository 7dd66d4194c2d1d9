use cardsweep::holdem::Range;
use proptest::prelude::*;

fn range(text: &str) -> Range {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn each_form_names_its_holdings() {
    for (text, meaning) in [
        ("kh ah", "AhKh"),
        ("[A♥ K♥], Qs Qd:0.5", "AhKh,QsQd:0.5"),
        ("ka", "AKs,AKo"),
        ("qq+", "AA,KK,QQ"),
        ("A10S+", "AKs,AQs,AJs,ATs"),
        ("77 - 99", "99,88,77"),
        ("A2s-A4s", "A4s,A3s,A2s"),
        ("T9s-87s 64o-75o", "T9s,98s,87s,75o,64o"),
        ("T9s+", "T9s"),
        ("AKs@50, AQs: .25 AJs:10%", "AKs:0.5,AQs:0.25,AJs:0.1"),
        ("AA,[33.3]AKs, AQs[/33.3],KK", "AA,AKs:0.333,AQs:0.333,KK"),
        ("QQ+:0.5,KK,AA:0", "KK,QQ:0.5"),
        ("ＡＫｓ，ＱＱ", "AKs,QQ"),
    ] {
        assert_eq!(range(text).to_string(), meaning, "{text}");
    }
    assert!(
        ["RANDOM", "*", "100%", "22+,32+,42+,52+,62+,72+,82+,92+,T2+,J2+,Q2+,K2+,A2+"]
            .iter()
            .all(|text| range(text) == Range::random())
    );
    assert_eq!(range("15%"), range("77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"));
    assert_eq!(range("15%").holdings().len(), 200);
}

#[test]
fn only_connectors_with_a_plus_are_warned_of() {
    assert_eq!(
        ["T9s+", "T8s+", "AKs+", "99+"].map(|text| Range::parse_with_warnings(text).unwrap().1.len()),
        [1, 0, 0, 0]
    );
}

#[test]
fn an_error_points_at_the_spot() {
    for (text, position) in [
        ("QQ+,AKx", 5),
        ("AAs", 1),
        ("KK A5s-K2s", 4),
        ("A5s-A2o", 1),
        ("AA-AK", 1),
        ("QQ,AKs:50", 4),
        ("AKs@-5", 1),
        ("AA,[50]KK", 4),
        ("[50]KK[/40]", 7),
        ("101%", 1),
        ("AsAs", 1),
        ("AhKhQh", 1),
        ("KK,А\u{41a}s", 4),
        ("AA:0", 1),
        ("", 1),
    ] {
        assert_eq!(text.parse::<Range>().map_err(|error| error.position()), Err(position), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn any_text_is_refused_or_prints_as_itself(text in prop_oneof!["([AKT92]{2}[so]?|AhKh|[-+,:@% \\[\\]/.♠é]|50|0){0,7}", any::<String>()]) {
        if let Ok(parsed) = text.parse::<Range>() {
            prop_assert_eq!(range(&parsed.to_string()), parsed);
        }
    }
}
