use cardsweep::holdem::{Range, StartingHand};
use proptest::prelude::*;

#[test]
fn the_short_text_is_what_players_write() {
    for (text, short) in [
        ("AA KK QQ JJ TT 88 77 66 22", "TT+,88-66,22"),
        ("A2s A3s A4s A5s AKo@50 QhJd", "A5s-A2s,AKo:0.5,QhJd"),
        ("T9s+ KQs KJs 32", "KJs+,T9s,32"),
        ("AK AQ KQs KQo@25", "AQ+,KQs,KQo:0.25"),
        ("15%", "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"),
        ("AKs AsKs:0.5", "AsKs:0.5,AhKh,AdKd,AcKc"),
        ("100%", "random"),
        ("*@10", "random:0.1"),
    ] {
        assert_eq!(text.parse::<Range>().unwrap().short_text(), short, "{text}");
    }
}

/// Stretches of the grid and single holdings, laid over each other.
fn patchwork() -> impl Strategy<Value = String> {
    let weight = prop_oneof![Just(1.0), Just(0.5), Just(0.0), Just(1e-12), 0.001..1.0];
    let patch = (0..169usize, 1..30usize, prop::sample::select(vec![1, 13, 14]), any::<bool>(), weight);
    prop::collection::vec(patch, 1..12).prop_map(|patches| {
        let mut items = Vec::new();
        for (start, length, step, is_whole, weight) in patches {
            for hand in StartingHand::all().skip(start).step_by(step).take(length) {
                let name =
                    if is_whole { hand.to_string() } else { hand.holdings().last().unwrap().to_string() };
                items.push(format!("{name}:{weight}"));
            }
        }
        items.join(", ") + ", 72o"
    })
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn the_short_text_reads_back_with_no_warning(text in patchwork()) {
        let range: Range = text.parse().unwrap();
        let short = range.short_text();
        prop_assert!(short.len() <= range.to_string().len());
        prop_assert_eq!(Range::parse_with_warnings(&short), Ok((range, Vec::new())));
    }
}
