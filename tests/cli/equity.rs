//! `holdem equity` on the command line.

use crate::support::{analyze, analyze_with_input};

#[test]
fn ordinary_jobs_are_exact_and_large_ones_say_that_they_are_sampled() {
    let wide = "22+,A2s+,KTs+,ATo+";
    for job in [
        &[wide, "random", "--board", "Ks7h2d"][..],
        &["QQ+,AKs", wide],
        &["QQ+,AKs", "TT-77", "AQs,KQs"],
        &["*", "*"],
    ] {
        let row = &analyze(&[&["holdem", "equity"], job].concat()).rows()[0];
        assert_eq!([&row["method"], &row["margin"]], ["exact", ""]);
    }
    assert_eq!(analyze(&["holdem", "equity", "AA", "*", "*", "*"]).column("method"), ["sampled"; 4]);
    analyze(&["holdem", "equity", "--exact", "*", "*", "*", "*", "*", "*"]).assert_refused(2, "days");
}

#[test]
fn a_deal_gives_the_same_result_wherever_it_stands() {
    let alone = analyze(&["holdem", "equity", "AK", "QQ", "--samples", "5000"]).column("equity");
    let file = b"ranges,board,dead\nAK | QQ,,\n\"22+,T9s+ | AK\",2c3c4c,As\nAK|QQ,,\nAhKh QsQd,,";
    let run = analyze_with_input(&["holdem", "equity", "-i", "-", "--samples", "5000"], file);
    assert_eq!([&run.column("equity")[..2], &run.column("equity")[4..6]], [&alone, &alone]);
    assert!(run.stderr.contains("other tools differ"));
}

#[test]
fn a_board_may_be_given_street_by_street() {
    let run = crate::support::analyze_with_input(
        &["holdem", "equity", "-i", "-"],
        b"hand1,hand2,flop,turn,river\nAhKh,22.0,3h4h9h,8d,\n",
    );
    assert_eq!(
        run.column("equity"),
        analyze(&["holdem", "equity", "AhKh", "22", "-b", "3h4h9h8d"]).column("equity")
    );
}

#[test]
fn ranges_that_could_be_misread_are_refused() {
    for (range, cause) in [
        ("AA,KK:0,75", "decimal"),
        ("AKs@12,5%", "decimal"),
        ("QQ+, -AsAh", "AsAh:0"),
        ("AhKh-QhTh", "a span"),
    ] {
        analyze(&["holdem", "range", range]).assert_refused(2, cause);
    }
    analyze(&["holdem", "equity", "AhKh, AdKd"]).assert_refused(2, "found 1");
    assert_eq!(analyze(&["holdem", "range", "AA:0, 77,KK:5e-05,88:0,99:1"]).rows().len(), 18);
}

#[test]
fn a_range_of_many_items_is_read_whole() {
    let range = "*,".repeat(50_000) + "AA:0";
    assert_eq!(analyze(&["holdem", "range", &range]).rows().len(), 1_320);
}
