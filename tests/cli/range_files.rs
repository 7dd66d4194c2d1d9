//! `@FILE` as a range, and warnings about the ranges in a file.

use std::fs;

use crate::support::{analyze, analyze_file, analyze_with_input, shell};

#[test]
fn a_range_is_read_from_a_file_however_it_was_saved() {
    let expected = analyze(&["holdem", "range", "QQ+,AhKh:0.5"]).rows();
    let text = "\u{feff}100: QQ+\r\n50: A♥K♥\r\n";
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(analyze_with_input(&["holdem", "range", "@-"], bytes).rows(), expected);
    }
}

#[test]
fn a_bad_range_file_is_refused_and_a_good_one_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("good.csv", "QQ+"), ("bad", "QQ+,AKx"), ("long", &"AA,".repeat(400_000))] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, status, cause) in [
        ("@missing", 1, "cannot read 'missing'"),
        ("@bad", 1, "'AKx' at character 5"),
        ("@long", 1, "1 MiB"),
        ("@", 2, "name of a file"),
        ("@good.csv --out ./good.csv", 1, "left as it was"),
    ] {
        shell(&folder, &format!("\"$ANALYZE\" holdem range {arguments}")).assert_refused(status, cause);
    }
    assert_eq!(fs::read_to_string(folder.path().join("good.csv")).unwrap(), "QQ+");

    let run = shell(&folder, "printf 'ranges\\n@good.csv|AK\\n' | \"$ANALYZE\" holdem equity --input -");
    assert!(run.status == Some(1) && run.stderr.contains("on the command line"), "{run:?}");
}

#[test]
fn a_file_of_many_rows_gives_few_warnings() {
    let mut file = "ranges,board\n".to_owned();
    for hand in analyze(&["holdem", "range", "K9+"]).column("hand") {
        file += &format!("{hand} {hand}:0.5|AA,2c3c4c5d7h\n");
    }
    let run = analyze_file("holdem equity", file);
    assert_eq!((run.rows().len(), run.stderr.matches("warning:").count()), (128, 21));
}

#[test]
fn standard_input_serves_one_range() {
    analyze_with_input(&["holdem", "equity", "@-", "@-"], b"QQ+").assert_refused(2, "already read");
}

#[test]
fn a_space_that_may_have_been_meant_otherwise_gets_a_warning() {
    let read = |range| analyze(&["holdem", "range", range, "--text"]);
    for (doubtful, clear, warning) in [
        ("AKs 50%", "AKs, 50%", "is no weight"),
        ("50% 22", "50%, 22", "is no weight"),
        ("(22,33) 12.5%", "22, 33\n12.5%", "is no weight"),
        ("66- 99", "66 - 99", "one span"),
        ("A5s- A2s", "A5s-A2s", "one span"),
    ] {
        let (doubtful, clear) = (read(doubtful), read(clear));
        assert_eq!(doubtful.rows(), clear.rows());
        assert!(doubtful.stderr.contains(warning), "{doubtful:?}");
        assert_eq!(clear.stderr, "");
    }
    for clear in ["50: 15%", "[50] 15% [/50]", "( 15% )", "15% !AA", "AKs: 50%", "66- AKs", "5%- 10%"] {
        assert_eq!(read(clear).stderr, "", "{clear}");
    }
}
