//! People's files: every form gives the clean one's result, and no row is ever lost.

use encoding_rs::{GBK, WINDOWS_1252};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::seeded;
use crate::support::{Run, analyze_with_input, records, shell};

fn solve(file: impl AsRef<[u8]>, options: &[&str]) -> Run {
    analyze_with_input(&[&["24", "solve", "--input", "-"], options].concat(), file.as_ref())
}

fn cells(run: &Run, name: &str) -> Vec<String> {
    records(&run.stdout).iter().map(|row| row[name].clone()).collect()
}

#[test]
fn every_form_of_a_file_gives_the_same_hands() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    let encoded = [
        utf16("\u{feff}cards\tnote\r\n3 3 8 8\tx\r\n1 5 11 11\ty\r\n", u16::to_le_bytes),
        utf16("3 3 8 8\n1 5 11 11\n", u16::to_be_bytes),
        GBK.encode("黑桃3 红桃3 梅花8 方块8\n黑桃A 5 J J").0.into_owned(),
        WINDOWS_1252.encode("name;cards\nZoë;3 3 8 8\nRené;1 5 11 11").0.into_owned(),
    ];
    let plain = [
        "3 3 8 8\n1 5 11 11",
        "3,3,8,8\r1,5,11,11\r",
        "3;3;8;8\n\n \n1;5;11;11",
        "[3, 3, 8, 8]\n[1, 5, 11, 11]\n",
        "\"3,3,8,8\"\n\"1,5,11,11\"",
        "\u{feff}CARDS \r\n 3 3 8 8 \r\nA,5,J,J\r\n",
        "Puzzles,,\nweek 1; class 2\n,,\nid,Hand,\n1,\"3,3,8,8\",\n,,\n2, \"1 5 11 11\" ,",
        "Class,7 A\ncards,x\n3 3 8 8,a\n1 5 11 11,b",
        "Puzzles\ncards\n3,3,8,8\n1 5 11 11",
        "card1;card2;card3;card4\n3,0;3,0;8;8\n1;5;11;11",
        "sep=;\nCard 2;card_1;card3;card4\n3.0;3;8;8\n5;1;11;11",
        "note,nums\n\"two\nlines\",3 3 8 8\n5\" tall,1 5 11 11",
        "{\"nums\":[3,3,8,8.0]}\n{\"nums\":\"1 5 11 11\"}\n",
        "[\n {\n  \"cards\": [\n 3, 3, 8, 8]\n },\n {\"cards\": [\"A\", 5, \"J\", \"J\"]}\n]\n",
        "{\n \"cards\": \"3 3 8 8\"\n}\n{\n \"cards\": \"1 5 11 11\"\n}",
        "[[3,3,8,8],\"1 5 11 11\"]",
    ];
    for file in plain.map(Vec::from).into_iter().chain(encoded) {
        assert_eq!(
            solve(&file, &[]).column("cards"),
            ["3 3 8 8", "1 5 11 11"],
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
    assert_eq!(solve(b"name;cards\nZo\xeb;3 3 8 8", &[]).column("name"), ["Zoë"]);
}

#[test]
fn unclear_columns_are_listed_until_one_is_chosen() {
    solve("id,Karten\n1,3 3 8 8", &[]).assert_refused(1, "'id', 'Karten'");
    solve("hand,numbers\n1 2 3 4,3 3 8 8", &[]).assert_refused(1, "more than one");
    assert_eq!(solve("id,Karten\n1,3 3 8 8", &["--column", "cards=karten"]).column("cards"), ["3 3 8 8"]);
    assert_eq!(
        solve("1|3 3 8 8", &["--no-header", "--delimiter", "|", "--column", "cards=2"]).column("cards"),
        ["3 3 8 8"]
    );
    assert!(solve("1,3 3 8 8", &[]).stderr.contains("no header"));
    solve("", &["--column", "board=x"]).assert_refused(2, "cards, target");
}

#[test]
fn bad_rows_keep_their_place_and_name_their_line() {
    let long = "1 ".repeat(2_000_000);
    let file = [
        b"cards,id\r\n3 3 8 x,1\r\n\r\n\"3 3,2\r\n6 6 6 6,3\r\n",
        long.as_bytes(),
        b",4\r\n\xe2\x99\xa03 3\xff,5\r\n1,2,3,4\r\n\xe2\x99\xa06 \xe2\x99\xa04,7",
    ];
    let run = solve(file.concat(), &[]);
    assert_eq!(run.status, Some(1));
    assert_eq!(cells(&run, "cards"), ["", "", "6 6 6 6", "", "", "", "4 6"]);
    for cause in [
        "line 2: 'x'",
        "line 4: a quote",
        "line 6: the row is longer",
        "line 7: some bytes",
        "line 8: 4 cells",
        "5 of 7 rows",
    ] {
        assert!(run.stderr.contains(cause), "{cause}: {}", run.stderr);
    }
    assert_eq!(
        cells(&solve("[{\"cards\":\"4 6\"},{\"cards\":4 6},{\"cards\":\"3 8\"}", &[]), "cards"),
        ["4 6", "", "3 8", ""]
    );
}

#[test]
fn a_doubtful_row_is_a_bad_row_and_costs_no_other() {
    for file in [
        "cards\n3388\n4 6",
        "id,cards,kind\n1,3388,puzzle\n2,4 6,puzzle",
        "card1,card2,card3\n3,,8\n4,6,",
        "cards\n1,3 3 8 8\n4 6",
        "{\"cards\":[3,null,8]}\n{\"cards\":[4,6]}",
        "[\n{\"cards\":\"3 8},\n{\"cards\":\"4 6\"}\n]",
    ] {
        let run = solve(file, &[]);
        assert_eq!(
            (run.status, cells(&run, "cards")),
            (Some(1), vec![String::new(), "4 6".into()]),
            "{file}"
        );
    }
}

#[test]
fn passed_on_text_stays_text() {
    let file = "cards,=note,Level\n4 6,=1+1,-5\n4 6,@x,+3.5";
    let once = solve(file, &[]);
    assert!(once.stdout.lines().next().unwrap().ends_with(",level,error,input_cards,'=note,input_Level"));
    assert_eq!([once.column("'=note"), once.column("input_Level")], [["'=1+1", "'@x"], ["-5", "+3.5"]]);
    assert_eq!(solve(&once.stdout, &["--raw"]).column("=note"), ["=1+1", "@x"]);
    assert!(!solve("cards,x\n4 6,\x1b[2J", &["--format", "table"]).stdout.contains('\x1b'));
}

#[test]
fn late_json_keys_are_kept_or_warned_of_and_always_obeyed() {
    let file = "{\"cards\":[4,6],\"id\":12345678901234567890123}\n".repeat(2_000)
        + "{\"cards\":[4,6],\"target\":10,\"level\":{\"a\":1}}";
    let json = solve(&file, &["--format", "jsonl"]);
    assert!(json.stdout.contains(":12345678901234567890123}"));
    let last: Value = serde_json::from_str(json.stdout.lines().last().unwrap()).unwrap();
    assert_eq!([&last["solution"], &last["input_level"]], [&json!("6+4"), &json!({"a": 1})]);
    assert!(solve(&file, &[]).stderr.contains("'target' has no column"));
}

#[test]
fn quotes_that_do_not_enclose_a_cell_are_text() {
    let file = "note,cards\n\"Hi\" there,4 6\n  \"a, \"\"b\"\"\"  ,4 6\n\"say \"no\" now\",4 6\n\"\",\"4 6\"";
    assert_eq!(solve(file, &[]).column("note"), ["\"Hi\" there", "a, \"b\"", "\"say \"no\" now\"", ""]);
}

#[test]
fn rows_are_whole_wherever_a_read_happens_to_end() {
    let row = "\"line one\r\nline \"\"two\"\"\" ,4 6\r\n";
    let run = solve(format!("note,cards\r\n{}x,y", row.repeat(50_000)), &[]);
    let notes = cells(&run, "note");
    assert_eq!(notes.iter().filter(|note| *note == "line one\r\nline \"two\"").count(), 50_000);
    assert!(run.stderr.contains("line 100002: 'y'") && run.stderr.contains("1 of 50,001"), "{}", run.stderr);
}

#[test]
fn a_row_may_have_very_many_keys() {
    let keys = String::from_iter((0..70_000).map(|key| format!("\"k{key}\":1,")));
    let run = solve(format!("{{{keys}\"n\":[4,6]}}"), &["--column", "cards=n"]);
    assert_eq!([run.column("cards"), run.column("k69999")], [["4 6"], ["1"]]);
}

#[test]
fn the_output_may_replace_the_input() {
    let script = "echo 3 3 8 8 > a.csv; $ANALYZE 24 solve -i a.csv -o a.csv && $ANALYZE 24 solve -i a.csv";
    assert_eq!(shell(tempfile::tempdir().unwrap(), script).column("input_solution"), ["8/(3-8/3)"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn arbitrary_bytes_never_crash_the_reader(start in prop::sample::select(vec!["", "[{", "{\"cards\":", "cards,a\n", "\"", "4 6\n"]), bytes in prop_oneof![any::<Vec<u8>>(), "[\\[\\]{}\",;:\t\r\n46 a\\\\]{0,60}".prop_map(Vec::from)]) {
        let run = solve([start.as_bytes(), &bytes].concat(), &["--format", "json"]);
        prop_assert!(matches!(run.status, Some(0 | 1)), "{}", run.stderr);
        prop_assert!(run.stdout.is_empty() || serde_json::from_str::<Value>(&run.stdout).is_ok(), "{}", run.stdout);
    }

    #[test]
    fn a_line_of_arbitrary_bytes_costs_no_other_row(lines in prop::collection::vec(any::<Vec<u8>>(), 1..6), json: bool) {
        let (header, good) = if json { ("{\"cards\":\"3 8\"}\n", "{\"cards\":\"4 6\"}") } else { ("cards,note\n3 8,\n", "4 6,") };
        let mut file = Vec::from(header);
        for mut line in lines.clone() {
            line.retain(|byte| !b"\r\n\"".contains(byte));
            file.extend([b"?", &line[..], b"\n", good.as_bytes(), b"\n"].concat());
        }
        let expected = Vec::from_iter(["3 8"].into_iter().chain(lines.iter().flat_map(|_| ["", "4 6"])));
        prop_assert_eq!(cells(&solve(file, &["--encoding", "utf-8"]), "cards"), expected);
    }

    #[test]
    fn whatever_the_csv_crate_writes_is_passed_on_unchanged(notes in prop::collection::vec("[a\",;\t\n\r =é]{0,8}", 1..6), delimiter in prop::sample::select(b",;\t".to_vec())) {
        let mut file = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        file.write_record(["note", "cards"])?;
        notes.iter().try_for_each(|note| file.write_record([note, "4 6"]))?;
        prop_assert_eq!(solve(file.into_inner()?, &["--raw"]).column("note"), notes);
    }
}
