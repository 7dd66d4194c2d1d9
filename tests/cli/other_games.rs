//! `omaha` and `short-deck`.

use crate::support::{Run, analyze, analyze_file, records};

fn run(words: &str) -> Run {
    analyze(&Vec::from_iter(words.split(' ')))
}

#[test]
fn every_way_to_write_an_omaha_deal_gives_the_same_result() {
    for file in [
        "board,hands\nKh8h7h4hJc,AhAs9c9d 3h2hQcJd",
        "board,hands\nKh8h7h4hJc,AhAs 9c9d | 3h 2h Qc Jd",
        "board,hand1,hand2\nKh8h7h4hJc,Ah As 9c 9d,3h2h QcJd",
        "board,hands\nKh8h7h4hJc,\"['AhAs9c9d', '3h2hQcJd']\"",
        r#"{"board":"Kh8h7h4hJc","hands":[["Ah","As","9c","9d"],"3h2hQcJd"]}"#,
    ] {
        assert_eq!(analyze_file("omaha showdown", file).column("share"), ["0", "1"], "{file}");
        assert_eq!(analyze_file("omaha equity", file).column("equity"), ["0", "1"], "{file}");
    }
    let run = analyze_file("omaha showdown --board Kh8h7h4hJc --hand-size 4", "Ah As 9c 9d 3h 2h Qc Jd");
    assert_eq!(run.column("share"), ["0", "1"]);
}

#[test]
fn the_signs_of_an_omaha_range_do_not_separate_players() {
    let (first, second) = ("AsAh,KsKh", "QQJJ : $ds ! Qs");
    let typed = analyze(&["omaha", "equity", first, second, "--board", "2c7d9c3d4s"]);
    assert_eq!(typed.column("range"), [first, second]);
    for file in [
        format!("{first}|{second}"),
        format!("ranges\n\"{first} | {second}\""),
        format!("range1,range2\n\"{first}\",{second}"),
        format!(r#"{{"ranges":["{first}","{second}"]}}"#),
    ] {
        let read = analyze_file("omaha equity --board 2c7d9c3d4s", &file);
        assert_eq!(read.column("wins"), typed.column("wins"), "{file}");
    }
}

#[test]
fn exact_hands_give_each_omaha_deal_its_size() {
    let file = "AsAhKsKh|QQJJ\nAsAhKsKhTd|QQJJ*\nAsAhKsKhTd|QsQhJsJh";
    let rows = records(&analyze_file("omaha equity --board 2c7d9c3d4s --samples 10", file).stdout);
    // Two queens and two jacks, with a third of either or one of the 39 other cards.
    assert_eq!([&rows[1]["combos"], &rows[3]["combos"]], ["36", &(2 * 4 * 6 + 36 * 39).to_string()]);
    assert!(rows[4]["error"].contains("one hand has 4 cards and another 5"));
    let wild = run("omaha equity AsAhKsKhTd QsQhJsJh --cards 5 --board 2c7d9c3d4s");
    assert_eq!(wild.column("combos"), ["1", "43"]);
}

#[test]
fn hi_lo_adds_its_columns() {
    let deal = "--hi-lo --board Kh8d7c4sJh As2dQcQd Ah2cKcKd";
    let showdown = run(&format!("omaha showdown {deal}"));
    assert_eq!([showdown.column("low"), showdown.column("share")], [["8742A"; 2], ["0.25", "0.75"]]);
    let equity = run(&format!("omaha equity {deal} --put-in 10,10"));
    assert!(
        equity
            .stdout
            .lines()
            .next()
            .unwrap()
            .ends_with("margin,high_wins,high_ties,low_wins,low_ties,payout,net")
    );
    assert_eq!([equity.column("high_wins"), equity.column("payout")], [["0", "1"], ["5", "15"]]);
}

#[test]
fn omaha_ranks_a_file_of_hands_on_their_own_boards_or_a_given_one() {
    let run = analyze_file("omaha rank --board AcAdKc", "hole,board\nAhAs2c3d,Kh8h7h4hJc\nAh As 2c 3d 4d,");
    assert_eq!([run.column("category"), run.column("low")], [["one pair", "four of a kind"], ["8742A", ""]]);
}

#[test]
fn the_omaha_sweep_counts_what_a_hand_makes_by_the_river() {
    // Of the 42 rivers, the seven spades that are left make a flush.
    let rows = run("omaha --given AsAhKsKh --board Qs7d2s9c --dead 3s4s").rows();
    assert_eq!(rows.iter().map(|row| row["hands"].parse::<u32>().unwrap()).sum::<u32>(), 42);
    assert_eq!(rows.iter().find(|row| row["category"] == "flush").unwrap()["hands"], "7");
    run("omaha --given AsAh --board AsKd2c").assert_refused(2, "As");
}

#[test]
fn the_text_of_an_omaha_range_reads_back() {
    let left = run("omaha range AAKK@50,QQJJ --board AsQs2d --text");
    assert_eq!(left.column("combos"), ["27"]);
    let listed = run("omaha range AAKK@50,QQJJ --board AsQs2d");
    assert_eq!(analyze(&["omaha", "range", &left.column("range")[0]]).rows(), listed.rows());
}

#[test]
fn every_short_deck_command_takes_the_other_order() {
    for command in [
        "short-deck --cards 5",
        "short-deck rank As6h7d8s9c",
        "short-deck showdown --board KsQh9s7c6d Ah8h 9h9d",
        "short-deck equity --board KsQh9s7c Ah8h 9h9d",
        "short-deck equity --board KsQh9s7c A8 99 --by holding",
        "short-deck outs --board KsQh9s7c Ah8h 9h9d",
    ] {
        assert_ne!(run(command).rows(), run(&format!("{command} --trips-beat-straight")).rows(), "{command}");
    }
    let before = run("short-deck --trips-beat-straight rank As6h7d8s9c");
    assert_eq!(before.rows(), run("short-deck rank As6h7d8s9c --trips-beat-straight").rows());
    assert_eq!(run("short-deck range random --trips-beat-straight").rows().len(), 630);
    assert_eq!(run("short-deck preflop").rows().len(), 81);
}

#[test]
fn short_deck_names_a_low_card() {
    for command in [
        "--given 5s",
        "--dead 5s",
        "rank AsKsQsJs5s",
        "showdown --board AsKs5s 9h9d ThTd",
        "equity 9h5s ThTd",
        "equity 9h9s ThTd --dead 5s",
        "range AA --board AsKs5s",
        "outs --board AsKsQs 9h5s",
    ] {
        run(&format!("short-deck {command}")).assert_refused(2, "5s");
    }
}

#[test]
fn four_cards_under_holdem_point_to_omaha() {
    for command in ["equity", "showdown", "outs"] {
        run(&format!("holdem {command} --board 2c3c4c AsAhKsKh JdTd9c8c")).assert_refused(2, "analyze omaha");
    }
    run("holdem range AsAhKsKh").assert_refused(2, "analyze omaha");
}

#[test]
fn a_card_that_a_pattern_repeats_is_named() {
    for (first, second, cause) in [
        ("AhAs3c4c", "AhK", "Ah occurs twice"),
        ("AhQ", "AhK", "Ah occurs twice"),
        ("AhAs3c4c", "9cT", "9c occurs twice"),
        ("AhAs3c4c", "AA", "cannot be dealt together"),
    ] {
        analyze(&["omaha", "equity", first, second, "--board", "Ac2d7hKs9c"]).assert_refused(2, cause);
    }
}

#[test]
fn ranking_four_cards_in_holdem_points_to_omaha() {
    analyze(&["holdem", "rank", "AhAs3c4c"]).assert_refused(2, "analyze omaha");
    analyze(&["holdem", "rank", "AhAs3c4c", "Ac2d7hKs9c"]).assert_refused(2, "analyze omaha");
}
