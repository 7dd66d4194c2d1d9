//! `holdem rank` and `holdem showdown`.

use crate::support::{Run, analyze, analyze_with_input, records};

fn showdown(file: &str, options: &[&str]) -> Run {
    analyze_with_input(&[&["holdem", "showdown", "--input", "-"], options].concat(), file.as_bytes())
}

#[test]
fn every_way_to_write_a_deal_gives_the_same_places() {
    for (file, options) in [
        ("board,hands\nAs Ad 8c 5h 2d,Kc9d KhQd", &[][..]),
        ("Board;Hands\nAsAd8c5h2d;Kc 9d | Kh Qd", &[]),
        ("hand2,hand1,board\nKh Qd,Kc 9d,[As Ad 8c] [5h] [2d]", &[]),
        (r#"{"board":["As","Ad","8c","5h","2d"],"hands":[["Kc","9d"],"KhQd"]}"#, &[]),
        ("Kc9d KhQd", &["--board", "As Ad 8c 5h 2d"]),
        ("5H 5C 6S 7S KD 2C 3S 8S 8D TD", &["--hand-size", "5"]),
    ] {
        assert_eq!(showdown(file, options).column("place"), ["2", "1"], "{file}");
    }
}

#[test]
fn a_bad_deal_keeps_its_number() {
    let run = showdown("board,hands\n2c3c4c,AsAd AsKd\n\n2c3c4c,As Ad Ks Kd\n2c3c4c,AsAd KsKd", &[]);
    let rows = records(&run.stdout);
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row["deal"].as_str())), ["1", "2", "3", "3"]);
    assert!(
        run.status == Some(1)
            && rows[0]["error"].contains("As occurs twice")
            && rows[1]["error"].contains('|')
    );
}

#[test]
fn bad_hands_are_never_ranked() {
    analyze(&["holdem", "rank", "As As Ks Qs Js Ts"]).assert_refused(2, "As occurs twice");
    analyze(&["holdem", "rank", "As", "Ks", "Qs", "Js"]).assert_refused(2, "5 to 7 cards, but found 4");
    analyze(&["holdem", "showdown", "--board", "2c3c", "AsAd", "KsKd"]).assert_refused(2, "3 to 5");
    analyze(&["holdem", "showdown", "AsAd", "KsKd"]).assert_refused(2, "without a board");
}

#[test]
fn a_long_file_comes_out_in_order_on_any_threads() {
    let hands = [("As Ks Qs Js 10s", "1"), ("7c 5d 4h 3s 2c", "7462")];
    let file = String::from_iter((0..120_000).map(|id| format!("{id},{}\r\n", hands[id % 2].0)));
    for threads in ["1", "4"] {
        let run = analyze_with_input(
            &["holdem", "rank", "-i", "-", "--threads", threads],
            format!("id,cards\r\n{file}").as_bytes(),
        );
        let rows = run.rows();
        assert_eq!(rows.len(), 120_000);
        assert!(
            rows.iter()
                .enumerate()
                .all(|(id, row)| row["id"] == id.to_string() && row["rank"] == hands[id % 2].1)
        );
    }
}
