//! Lists, numbers and JSON as Python, NumPy, R and spreadsheets write them.

use serde_json::{Value, json};

use crate::support::analyze_file;

#[test]
fn a_printed_list_is_its_items() {
    for cell in [
        "[np.int64(3), np.int64(3), np.int64(8), np.int64(8)]",
        "(np.float64(3.0), 3, '8', 8)",
        "array([3., 3., 8., 8.], dtype=float32)",
        "[3. 3. 8. 8.]",
        "tensor([3, 3, 8, 8])",
        "c(3, 3, 8, 8)",
        "3.000000000000000000e+00 3.0e+00 8E0 8",
    ] {
        for file in [format!("id,nums\n1,\"{cell}\""), cell.to_owned(), json!({"nums": cell}).to_string()] {
            assert_eq!(analyze_file("24 solve", &file).column("cards"), ["3 3 8 8"], "{file}");
        }
    }
    for cell in [
        "['As', 'Ks', 'Qs', 'Js', 'Ts']",
        "['As' 'Ks' 'Qs' 'Js' 'Ts']",
        "frozenset({'As', 'Ks', 'Qs', 'Js', 'Ts'})",
        "[np.str_('As'), np.str_('Ks'), 'Qs', 'Js', 'Ts']",
        "array(['As', 'Ks', 'Qs', 'Js', 'Ts'], dtype='<U2')",
        "[\"As\",\"Ks\",\"Qs\",\"Js\",\"Ts\"]",
    ] {
        for file in [format!("id,cards\n1,\"{}\"", cell.replace('"', "\"\"")), cell.to_owned()] {
            assert_eq!(analyze_file("holdem rank", &file).column("rank"), ["1"], "{file}");
        }
    }
}

#[test]
fn a_list_of_cards_is_one_player_and_a_list_of_hands_one_deal() {
    for file in [
        "hands\n\"[['Ah', 'Kh'], ['Qs', 'Qd']]\"",
        "hands\n\"('AhKh', 'QsQd')\"",
        "hand1,hand2\n\"['Ah', 'Kh']\",\"['Qs', 'Qd']\"",
        "{\"hand1\":[\"Ah\",\"Kh\"],\"hand2\":[\"Qs\",\"Qd\"]}",
        "[\"AhKh\",\"QsQd\"]",
        "[\"AhKh|QsQd\"]",
    ] {
        let run = analyze_file("holdem showdown --board 2h7h9c3h4c", file);
        assert_eq!(run.column("hand"), ["AhKh", "QsQd"], "{file}");
    }
}

#[test]
fn a_list_of_whole_hands_is_not_one_hand() {
    for (command, file) in [
        ("24 solve", "{\"puzzles\":[\"1 2 3\",\"4 5 6\"]}"),
        ("24 solve", "{\"puzzles\":[[1,2,3],[4,5,6]]}"),
        ("24 solve", "puzzles\n\"['1 2 3', '4 5 6']\""),
        ("holdem equity", "{\"hands\":[\"AhKh|QsQd\",\"2c2d|3c3d\"]}"),
    ] {
        let run = analyze_file(command, file);
        assert!(run.status == Some(1) && run.stderr.contains("a row of its own"), "{file}: {}", run.stderr);
    }
    assert_eq!(analyze_file("24 solve", "[\"1 2 3\",\"4 5 6\"]").column("cards"), ["1 2 3", "4 5 6"]);
}

#[test]
fn a_whole_number_may_have_an_exponent_except_in_an_answer() {
    for target in ["1.0E+01", "1e1", "1,00E+01", "np.int64(10)"] {
        assert_eq!(
            analyze_file("24 solve", format!("cards;target\n4 6;{target}")).column("solution"),
            ["6+4"]
        );
    }
    for target in ["2.45E+01", "1.23457E+11", "(24)"] {
        assert_eq!(
            analyze_file("24 check", format!("cards,answer,target\n4 6,4*6,{target}")).status,
            Some(1)
        );
    }
    assert_eq!(analyze_file("24 check", "cards,answer\n10 14,1e1 + 14").column("correct"), ["false"]);
}

#[test]
fn the_json_that_python_writes_is_read() {
    let file = r#"{"cards":[4,6],"target":NaN,"low":-Infinity,"note":"NaN \"NaN\" \ud83d","\ud83d":1}"#;
    let run = analyze_file("24 solve", file);
    assert_eq!([run.column("solution"), run.column("note")], [["6*4"], ["NaN \"NaN\" \u{fffd}"]]);
    let run = analyze_file("24 solve --format jsonl", r#"{"cards":[4,6],"scores":[NaN,Infinity]}"#);
    assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["scores"], json!([null, "Infinity"]));
    assert_eq!(analyze_file("24 solve", r#"{"cards":[4,6],"target":Infinity}"#).status, Some(1));
    let run = analyze_file("24 solve", r#"{"cards":[4,6],"note":"\ufffd\ufffd\ufffd\ud83d\ude00"}"#);
    assert_eq!(run.column("note"), ["\u{fffd}\u{fffd}\u{fffd}😀"]);
    let answer = r#"{"cards":[4,6],"answer":"So \ud83d\n<answer>4*6</answer>"}"#;
    assert_eq!(analyze_file("24 check", answer).column("correct"), ["true"]);
}

#[test]
fn notes_and_titles_may_stand_above_json() {
    for file in [
        "# note\n{\"cards\":[4,6]}\n# more\n{\"cards\":[3,8]}",
        "Puzzles\n\nweek 1\n{\"cards\":[4,6]}\n{\"cards\":[3,8]}",
        "// note\n[\n {\"cards\":[4,6]},\n {\"cards\":[3,8]}\n]",
        "# note\n[4, 6]\n[3, 8]",
        // These are tables whose cells hold JSON.
        "cards\n[\"4\",\"6\"]\n[\"3\",\"8\"]",
        "meta\tcards\n{\"a\":1}\t4 6\n{\"a\":2}\t3 8",
    ] {
        assert_eq!(analyze_file("24 solve", file).column("cards"), ["4 6", "3 8"], "{file}");
    }
}
