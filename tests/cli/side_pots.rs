//! `--put-in` and `--folded`, and their columns.

use crate::support::{Run, analyze, analyze_file, records};

const DEAL: [&str; 5] = ["--board", "2c7d9cJs3h", "AsAh", "KsKh", "QsQh"];

fn with_options(command: &str, options: &[&str]) -> Run {
    analyze(&[&["holdem", command], &DEAL[..], options].concat())
}

#[test]
fn showdown_and_equity_pay_the_same_on_a_river() {
    for (command, share) in [("showdown", "share"), ("equity", "equity")] {
        let run = with_options(command, &["--put-in", "40,100,100", "--folded", "10"]);
        assert_eq!(run.column("payout"), ["130", "120", "0"]);
        assert_eq!(run.column(share), ["0.52", "0.48", "0"]);
        assert!(!with_options(command, &[]).rows()[0].contains_key("payout"));
    }
}

#[test]
fn every_way_to_write_the_chips_pays_the_same() {
    let row = "2c7d9cJs3h,AsAh KsKh QsQh";
    for file in [
        format!("board,hands,put_in,folded\n{row},\"400,1000,1000\",\"60,40\""),
        format!("board,hands,put_in,folded\n{row},\"[400, 1000, 1000]\",\"(60, 40)\""),
        format!("board,hands,Put In,Folded\n{row},400|1000|1000,60|40"),
        format!("board,hands,put_in,folded\n{row},\"400 | 1,000 | 1,000\",100.0"),
        format!("board,hands,put_in,folded\n{row},400 1000 1000,60 40"),
        format!("board,hands,put_in_1,put_in_2,put_in_3,folded\n{row},400,\"1,000\",1e3,100"),
        r#"{"board":"2c7d9cJs3h","hands":["AsAh","KsKh","QsQh"],"put_in":[400,1000,1000],"folded":[60,40]}"#
            .into(),
    ] {
        for command in ["holdem showdown", "holdem equity"] {
            assert_eq!(analyze_file(command, &file).column("payout"), ["1300", "1200", "0"], "{file}");
        }
    }
    let file = format!("board,hands,bets\n{row},400 1000 1000");
    let run = analyze_file("holdem showdown --column put_in=bets --folded 100", file);
    assert_eq!(run.column("payout"), ["1300", "1200", "0"]);
}

#[test]
fn a_row_without_chips_has_an_empty_payout() {
    let file = "board,hands,put_in\nAcKcQc,AsAh KsKh,5|7\nAcKcQc,AsAh KsKh,\nAcKcQc,AsAh KsKh,5";
    for command in ["short-deck showdown", "short-deck equity"] {
        let rows = records(&analyze_file(command, file).stdout);
        let is_paid = Vec::from_iter(rows.iter().map(|row| !row["payout"].is_empty()));
        assert_eq!(is_paid, [true, true, false, false, false]);
        assert!(rows[4]["error"].contains("2 players, but 1 amount"), "{rows:?}");
    }
    let run = analyze_file("short-deck showdown --put-in 1,1", file.rsplit_once('\n').unwrap().0);
    assert_eq!(run.column("payout"), ["10", "2", "2", "0"]);
}

#[test]
fn without_chips_a_column_called_folded_is_passed_on() {
    let rows = analyze_file("holdem showdown", "board,hands,folded\n2c7d9c,AsAh KsKh,no").rows();
    assert_eq!((rows[0]["folded"].as_str(), rows[0].get("payout")), ("no", None));
}

#[test]
fn bad_chips_are_refused() {
    for (options, cause) in [
        (&["--put-in", "1,000,500"][..], "seems to mark thousands"),
        (&["--put-in", "1,500,200,300"], "3 players, but 4 amounts"),
        (&["--put-in", "1.000,5,5"], "not a whole number"),
        (&["--put-in", "1.5,5,5"], "not a whole number"),
        (&["--put-in", "-1,5,5"], "not a whole number"),
        (&["--put-in", "5,,5"], "missing"),
        (&["--put-in", "0,0,0"], "some chips"),
        (&["--put-in", "5,5,99999999999999999999999"], "at most"),
        (&["--put-in", "5,5,5", "--folded", "6"], "folded put in 6"),
        (&["--folded", "6"], "needs --put-in"),
    ] {
        with_options("showdown", options).assert_refused(2, cause);
        with_options("equity", options).assert_refused(2, cause);
    }
}

#[test]
fn a_comma_in_folded_that_may_mark_thousands_is_not_passed_over() {
    let file =
        |put_in: u32| format!("board,hands,put_in,folded\n2c7d9c,AsAh KsKh,{put_in}|{put_in},\"1,500\"");
    assert_eq!(analyze_file("holdem showdown", file(1000)).column("payout"), ["2501", "0"]);
    assert!(records(&analyze_file("holdem showdown", file(2000)).stdout)[0]["error"].contains("thousands"));
    let run = with_options("showdown", &["--put-in", "2000,2000,2000", "--folded", "1,500"]);
    assert!(run.column("payout")[0] == "6501" && run.stderr.contains("thousands"));
}
