//! Files that are not in UTF-8.

use encoding_rs::{BIG5, EUC_KR, SHIFT_JIS, WINDOWS_1250};

use crate::support::{analyze_file, records};

#[test]
fn a_guessed_encoding_is_named() {
    let file = WINDOWS_1250.encode("name,cards\nŁukasz,4 6\nMałgorzata Wiśniewska,3 8\n").0;
    let run = analyze_file("24 solve", &file);
    assert_eq!(run.column("name"), ["Łukasz", "Małgorzata Wiśniewska"]);
    assert!(run.stderr.contains("windows-1250") && run.stderr.contains("--encoding"), "{}", run.stderr);
    assert_eq!(analyze_file("24 solve --encoding windows-1250", &file).stderr, "");
    assert_eq!(analyze_file("24 solve", "name,cards\nŁukasz,4 6").stderr, "");
}

#[test]
fn the_code_pages_of_windows_are_known_by_number() {
    for (label, encoding, name) in
        [("cp932", SHIFT_JIS, "山田"), ("CP949", EUC_KR, "김철수"), ("cp950", BIG5, "陳大文")]
    {
        let file = format!("name,cards\n{name},4 6");
        let run = analyze_file(&format!("24 solve --encoding {label}"), encoding.encode(&file).0);
        assert_eq!(run.column("name"), [name]);
    }
}

#[test]
fn bytes_that_do_not_decode_spoil_only_their_row() {
    let run = analyze_file("24 solve --encoding cp932", b"name,cards\n\x81,4 6\nx,3 8");
    assert_eq!(Vec::from_iter(records(&run.stdout).iter().map(|row| &row["cards"])), ["", "3 8"]);
    assert!(run.stderr.contains("line 2: some bytes are not Shift_JIS"), "{}", run.stderr);
}

#[test]
fn a_replacement_character_in_the_file_itself_is_text() {
    let text = "\u{feff}name,cards\nZo\u{fffd},4 6";
    for file in [Vec::from(text), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(analyze_file("24 solve", file).column("name"), ["Zo\u{fffd}"]);
    }
}
