//! `icm`, `holdem push-fold` and `holdem call`, and the study of several ranges.

use crate::support::{Record, Run, analyze, analyze_file};

/// Its words stand apart by spaces, and `~` is a space within one.
fn run(command: &str) -> Run {
    let words = Vec::from_iter(command.split(' ').map(|word| word.replace('~', " ")));
    analyze(&Vec::from_iter(words.iter().map(String::as_str)))
}

fn number(row: &Record, column: &str) -> f64 {
    row[column].parse().unwrap()
}

#[test]
fn stacks_are_read_as_people_type_and_save_them() {
    let expected = run("icm --stacks 150000,98750,45500 --prizes 1425,280").column("value");
    for lists in [
        "150,000|98,750|45,500 --prizes $1,425;$280",
        "[150000,~98750.0,~45500] --prizes 1425~280",
        "150k/98.75K/0.0455M --prizes 1425/280",
        "1.5e5~98750~45500, --prizes $1425,$280,0",
    ] {
        assert_eq!(run(&format!("icm --stacks {lists}")).column("value"), expected, "{lists}");
    }
    for file in [
        "150000\n98750\n45500\n",
        "Name,Chips\r\nAda,\"150,000\"\r\n\r\nBo,\"98,750\"\r\nCy,45500\r\n",
        "stack;name\n150000,0;Ada\n98750;Bo\n45500;Cy",
        r#"[{"stack": 150000}, {"stack": 98750}, {"stack": 45500}]"#,
    ] {
        assert_eq!(analyze_file("icm --prizes 1425,280", file).column("value"), expected, "{file}");
    }
    assert_eq!(analyze_file("icm --prizes 9", "name,stack\nAda,2\nBo,1\n").column("name"), ["Ada", "Bo"]);
    for (file, cause) in [
        ("name,stack\nAda,2\nBo,0\n", "line 3: the stack is 0"),
        ("name,stack\nAda,2\nBo,5\nTotal,7\n", "line 4: this seems to be the total"),
        ("name,stack\nAda,\nBo,5\n", "line 2: the stack is missing"),
        ("name;stack\nAda;150.000\nBo;500\n", "thousands or decimals"),
        (&format!("stack\n{}", "5\n".repeat(10_001)), "more than 10,000 rows"),
    ] {
        analyze_file("icm --prizes 9", file).assert_refused(1, cause);
    }
}

#[test]
fn impossible_amounts_are_named() {
    for (command, cause) in [
        ("icm --stacks 10,0 --prizes 5", "the stack of player 2 is 0"),
        ("icm --stacks -10,4 --prizes 5", "the stack of player 1 is -10"),
        ("icm --stacks 10,1e16 --prizes 5", "10^15"),
        ("icm --stacks 10,nan --prizes 5", "'nan' is not an amount"),
        ("icm --stacks 150,000,98,750 --prizes 5", "thousands"),
        ("icm --stacks 98,750,~45,500 --prizes 5", "thousands"),
        ("icm --stacks 12~500,~8~200 --prizes 5", "thousands"),
        ("icm --stacks 12,5~8,5 --prizes 5", "decimals"),
        ("icm --stacks 9,8,7 --prizes $1,250,$900", "thousands"),
        ("holdem call AA KK --pot 200 --bet 50%", "percentage"),
        ("holdem push-fold --stacks 10,10 --prizes ", "--prizes is empty"),
        ("icm --stacks 10,,4 --prizes 5", "missing"),
        ("icm --stacks 10,4 --prizes 5,-1", "the prize for place 2 is -1"),
        ("icm --stacks 10,4 --prizes 5,3,2", "more prizes (3) than players (2)"),
        ("icm --stacks 10,4 --prizes 0", "no prize"),
        ("holdem push-fold --stacks 10", "2 to 10 stacks, not 1"),
        ("holdem push-fold --stacks 10,2 --bb-ante 1", "seat 2 (BB) is 2, but must be more than the 2"),
        ("holdem push-fold --stacks 10,10 --ante -1", "the ante is -1"),
        ("holdem push-fold --stacks 9000,9000 --blinds 800,400", "small blind, 800"),
        ("holdem push-fold --stacks 9000,9000 --blinds 800", "--blinds takes"),
        ("holdem push-fold --stacks 10,10 --others 5", "--others needs --prizes"),
        ("holdem push-fold --stacks 10,10 --prizes 5,5", "nothing to decide"),
        ("holdem push-fold --stacks 10,10,10 --seat CO", "one of BTN, SB, BB"),
        ("holdem push-fold --stacks 10,10,10 --seat SB --against BB", "must act before"),
        ("holdem push-fold --stacks 10,10 --hand AZ", "--hand"),
        ("holdem call AA KK --pot 0 --bet 5", "the pot is 0"),
        ("holdem call AA KK --pot 10 --bet -5", "the bet is -5"),
        ("holdem call AA KsKh --pot 10 --bet 5 --board Ks7h2d", "the bettor's range"),
        ("holdem call AA KK --pot 10 --bet 5 --board Ks7h", "not 2"),
    ] {
        run(command).assert_refused(2, cause);
    }
    for stacks in ["98,750,45,500", "12.500,950"] {
        assert!(run(&format!("icm --stacks {stacks} --prizes 5")).stderr.contains("marks thousands"));
    }
    assert!(run("icm --stacks 9,5,2 --prizes 1,500").stderr.contains("place 2 pays more than place 1"));
}

#[test]
fn amounts_in_chips_give_the_charts_of_big_blinds() {
    let narrowed = "--seat bb --against 1 --hand A9,55";
    let in_blinds = run(&format!("holdem push-fold --stacks 10,15,12 --ante 0.125 {narrowed}")).rows();
    let in_chips =
        run(&format!("holdem push-fold --stacks 8000,12000,9600 --blinds 400,800 --ante 100 {narrowed}"))
            .rows();
    assert_eq!(Vec::from_iter(in_chips.iter().map(|row| &row["hand"])), ["A9s", "A9o", "55"]);
    for (blinds, chips) in in_blinds.iter().zip(&in_chips) {
        assert_eq!([&chips["seat"], &chips["position"], &chips["against"]], ["3", "BB", "1"]);
        assert_eq!(blinds["frequency"], chips["frequency"]);
        assert!((number(blinds, "gain") - number(chips, "gain") / 800.0).abs() < 0.01);
    }
}

#[test]
fn a_call_agrees_with_equity_and_hits() {
    let (mine, theirs, place) = ("88+,AJs+,KQ@50,T9s", "AK,77@50,QJs", "--board Ks7h2h --dead Ac");
    let call =
        |options: &str| run(&format!("holdem call {mine} {theirs} {place} --pot 100 --bet 75{options}"));
    let equities = run(&format!("holdem equity {mine} {theirs} {place} --by holding")).rows();
    let hits = run(&format!("holdem hits {mine} {place} --by holding")).rows();
    let bettor = run(&format!("holdem range {theirs} {place}")).rows();
    let (rows, mut gaining) = (call("").rows(), Vec::new());
    assert_eq!(rows.len(), hits.len());
    for ((row, equity), hit) in rows.iter().zip(&equities).zip(&hits) {
        assert!(hit.iter().all(|(column, cell)| row[column] == *cell));
        assert_eq!((&row["equity"], &*row["needed"]), (&equity["equity"], "0.3"));
        assert_eq!(number(row, "gain"), number(row, "equity") * 250.0 - 75.0);
        let is_blocked =
            |other: &&Record| [0, 2].iter().any(|&at| other["hand"].contains(&row["hand"][at..at + 2]));
        let weight = |other: &Record| number(other, "weight");
        let blocked: f64 = bettor.iter().filter(is_blocked).map(weight).sum();
        assert_eq!(number(row, "blocks"), blocked / bettor.iter().map(weight).sum::<f64>());
        if number(row, "gain") > 0.0 {
            gaining.push((row["hand"].clone(), row["weight"].clone()));
        }
    }
    let read_back = analyze(&["holdem", "range", &call(" --text").column("range")[0]]);
    assert_eq!(Vec::from_iter(read_back.column("hand").into_iter().zip(read_back.column("weight"))), gaining);

    let whole = &run(&format!("holdem equity {mine} {theirs} {place}")).rows()[0];
    let total = &call(" --by range").rows()[0];
    assert!((number(total, "equity") - number(whole, "equity")).abs() < 1e-12);
    assert_eq!(number(total, "minimum_defence"), 100.0 / 175.0);
}

#[test]
fn a_call_that_breaks_even_or_blocks_every_bet_does_not_gain() {
    let river = "--board Ks7h2d9c4s --pot 0.3 --bet 0.3";
    assert_eq!(run(&format!("holdem call QsQh AhKh,AdKd,6h5h {river}")).column("gain"), ["0"]);
    let rows = run(&format!("holdem call AA AhKh {river}")).rows();
    assert_eq!(
        [&rows[0]["hand"], &rows[0]["equity"], &rows[0]["gain"], &rows[0]["blocks"]],
        ["AsAh", "", "", "1"]
    );
    assert_eq!(run("holdem call AhKh QQ --pot 1.5 --bet 10").column("made"), [""]);
}

#[test]
fn several_ranges_and_boards_give_the_rows_of_each() {
    for by in ["class", "holding"] {
        let mut expected = Vec::new();
        for board in ["Ks~7h~2d", "9h~8h~7c~2d"] {
            for (player, range) in [("1", "15%"), ("2", "AK,T9s")] {
                for mut row in run(&format!("holdem hits {range} --board {board} --by {by}")).rows() {
                    row.extend([("player".into(), player.into()), ("board".into(), board.replace('~', " "))]);
                    expected.push(row);
                }
            }
        }
        let all = run(&format!("holdem hits 15% AK,T9s -b Ks7h2d -b 9h8h7c2d --by {by}"));
        assert!(all.stdout.lines().next().unwrap().ends_with(",player,board"));
        assert_eq!(all.rows(), expected);
    }
    run("holdem hits AA KsKh -b 2c3c4c -b Ks7h2d").assert_refused(2, "range 2 on Ks 7h 2d");
}

#[test]
fn keep_takes_but_not() {
    let hits = run("holdem hits 40% --board Jh9h8c --by holding").rows();
    let has_top_pair_or_better =
        |row: &Record| ["straight", "set", "two pair", "overpair", "top pair"].contains(&&*row["made"]);
    let check = |keep: &str, is_kept: &dyn Fn(&Record) -> bool| {
        let expected = Vec::from_iter(hits.iter().filter(|row| is_kept(row)).map(|row| row["hand"].clone()));
        assert!(!expected.is_empty());
        assert_eq!(
            run(&format!("holdem range 40% --board Jh9h8c --keep {keep}")).column("hand"),
            expected,
            "{keep}"
        );
    };
    let draws = |row: &Record, name: &str| row["draws"].split(", ").any(|draw| draw == name);
    check("Middle~Pair", &|row| row["made"] == "second pair");
    check("set,OESD~!~top~pair+", &|row| {
        row["made"] == "set" || draws(row, "open-ended") && !has_top_pair_or_better(row)
    });
    check("top~pair+,gutshot,!flush~draw", &|row| {
        (has_top_pair_or_better(row) || draws(row, "gutshot")) && !draws(row, "flush draw")
    });
    check("!top~pair+!oesd", &|row| !has_top_pair_or_better(row) && !draws(row, "open-ended"));
    run("holdem range 40% --board Jh9h8c --keep set!").assert_refused(2, "no class is named");
}

#[test]
fn omaha_by_card_is_the_equity_with_each_card_on_the_board() {
    for (players, board, player) in [
        ("AsAhKsKh JdTd9c8c", "Qs7d2s", 1),
        ("AsAh2s3h random --hi-lo", "6h8dQd9c", 2),
        ("AsAhKsKh3c JdTd9c8c4h QhQcJ*5d --put-in 30,80,80", "Qs7d2s9h", 3),
        ("AA$ds JT98", "Qs7d2s9h", 1),
    ] {
        let rows = run(&format!("omaha equity {players} --board {board} --by card --player {player}")).rows();
        assert!(rows.len() >= 32);
        for row in rows.iter().step_by(11) {
            let alone =
                &run(&format!("omaha equity {players} --board {board}{}", row["card"])).rows()[player - 1];
            assert!(
                row.iter().all(|(column, cell)| column == "card" || alone[column] == *cell),
                "{row:?} {alone:?}"
            );
        }
    }
    run("omaha equity AA KK --board Qs7d2s --by holding").assert_refused(2, "only by card");
    run("omaha equity AA KK QQ JJ --board Qs7d2s --by card").assert_refused(2, "exact");
}

#[test]
fn six_handed_percentages_have_orders_of_their_own() {
    let combos =
        |range: &str| run(&format!("omaha range {range} --text")).column("combos")[0].parse::<f64>().unwrap();
    assert_eq!((combos("10%:AAA"), combos("10%!(JT98$ds)") == combos("10%")), (144.0, true));
    assert_eq!(combos("10%6h:JT98$ds"), 36.0);
    assert_eq!(combos("10%6h!AAA"), combos("10%6h"));
    assert!(combos("5%6h:A234 --hi-lo") > 200.0 && combos("5%6h!A234") == combos("5%6h"));
    assert_eq!(combos("100%6h --hi-lo"), 270_725.0);
    assert!((combos("15%6h") - 0.15 * 270_725.0).abs() <= 12.0);
    for band in ["11%-20%6h", "11%6h-20%6H", "11-20%6h"] {
        assert_eq!(combos(band), combos("20%6h") - combos("10%6h"));
    }
    assert_eq!(run("omaha equity AsAh2s3h 15%6h --hi-lo --board 6h8dQd2c9s").stderr, "");
    run("omaha range 15%9h").assert_refused(2, "only 6h");
}
