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

#[test]
fn a_folded_cell_that_may_be_one_amount_is_a_bad_row() {
    let run = |file: String| analyze_file("holdem showdown --board 2c7d9c", file);
    for (delimiter, folded, cause) in [
        (',', "1 500", "thousands"),
        (',', "1\u{202f}500", "thousands"),
        (';', "20 1 500", "thousands"),
        (';', "12,50", "decimal comma"),
        (';', "12,5 7", "decimal comma"),
    ] {
        let file = "hands;put_in;folded\nAsAh KsKh;2000|2000;".replace(';', &delimiter.to_string());
        assert!(records(&run(file + folded).stdout)[0]["error"].contains(cause), "{folded}");
    }
    for (folded, payout) in [("100 200", "4300"), ("12|50", "4062"), ("12, 50", "4062"), ("1,2,3", "4006")] {
        assert_eq!(
            run(format!("hands;put_in;folded\nAsAh KsKh;2000|2000;{folded}")).column("payout")[0],
            payout
        );
    }
    let numbered = "hands,put_in,folded_1,folded_2\nAsAh KsKh,2000|2000,\"1,500\",";
    assert_eq!(run(numbered.to_owned()).column("payout")[0], "5500");
}

#[test]
fn dead_money_joins_the_main_pot() {
    for command in ["showdown", "equity"] {
        let run = with_options(command, &["--put-in", "40,100,100", "--dead-money", "1,000"]);
        assert_eq!(run.column("payout"), ["1120", "120", "0"]);
        with_options(command, &["--dead-money", "5"]).assert_refused(2, "needs --put-in");
        with_options(command, &["--put-in", "5,5,5", "--dead-money", "5,5"])
            .assert_refused(2, "not one whole");

        let file = "hands,put_in,Dead money\nAsAh KsKh,5|9,100\nAsAh KsKh,5|9,";
        let run = analyze_file(&format!("holdem {command} --board 2c7d9cJs3h --dead-money 1"), file);
        assert_eq!(run.column("payout"), ["110", "4", "11", "4"]);
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn equity_ends_in_what_each_player_nets() {
    let run = with_options("equity", &["--put-in", "40,100,1000", "--folded", "10"]);
    assert_eq!(run.column("net"), ["90", "20", "-100"]);
    let run = with_options("equity", &["--put-in", "10,10,10", "--by", "starting-hand"]);
    assert_eq!(run.stdout, "hand,combos,equity,wins,ties,losses,payout,net\nAA,1,1,1,0,0,30,20\n");
}

#[test]
fn columns_may_name_their_players() {
    for header in [
        "Player 1,Player 1 put in,Player 2,Player 2 put in",
        "Player 1 hand,Player 1 put-in,Player 2 hand,Player 2 put-in",
        "p1_cards_hand,put_in_p1,p2_cards_hand,put_in_p2",
        "hand1,Seat 1 put in (chips),hand2,Seat 2 put in (chips)",
    ] {
        let run = analyze_file("holdem showdown --board 2c7d9c", format!("{header}\nAsAh,5,KsKh,9"));
        assert_eq!(run.column("payout"), ["10", "4"], "{header}");
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn chips_that_may_be_misread_get_a_warning() {
    for (file, cause) in [
        ("hands;put_in;dead_money\nAsAh KsKh;10|10;1,500", "decimal comma"),
        ("hands;put_in_1;put_in_2\nAsAh KsKh;1,500;10", "decimal comma"),
        ("hands\tput_in\tfolded\nAsAh KsKh\t90|90\t12,50", "decimal comma"),
        ("hands,Hero put in,Villain put in\nAsAh KsKh,5,9", "'Hero put in' is not read"),
    ] {
        let run = analyze_file("holdem showdown --board 2c7d9c", file);
        assert!(run.rows().len() == 2 && run.stderr.contains(cause), "{file}: {}", run.stderr);
    }
}
