//! `analyze history`: its files, its statuses and its page.

use std::fs;
use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::published::{path, published};
use crate::support::{analyze, analyze_with_input, records, shell};

const SESSION: &str = include_str!("../../docs/examples/session.txt");

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn piped(bytes: impl AsRef<[u8]>) -> crate::support::Run {
    analyze_with_input(&["history", "-"], bytes.as_ref())
}

#[test]
fn any_encoding_and_an_archive_give_the_same_rows() {
    let text = SESSION.replace("7c41e0", "Zoë Müller").replace('$', "€");
    let utf16 = Vec::from_iter(
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes),
    );
    let archive =
        zipped(&[("a/notes.txt", b"mine"), ("a/hands.txt", &utf16), ("__MACOSX/a/._hands.txt", b"\0\x05")]);
    assert!(piped(&archive).stderr.contains("skipped 2 files"));
    for bytes in [utf16, encoding_rs::WINDOWS_1252.encode(&text).0.to_vec(), archive] {
        assert_eq!(piped(bytes).rows(), piped(&text).rows());
    }
}

#[test]
#[cfg(unix)]
fn a_folder_is_read_whole_and_none_of_its_histories_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    fs::write(folder.path().join("hands.txt"), SESSION).unwrap();
    fs::write(folder.path().join("old/same.zip"), zipped(&[("hands.txt", SESSION.as_bytes())])).unwrap();
    let run = shell(
        &folder,
        "ln -s .. old/loop; for _ in 1 2; do $ANALYZE history . --out rows.csv || exit; done; cat rows.csv",
    );
    assert_eq!(run.rows(), piped(SESSION).rows());
    assert!(run.stderr.contains("skipped 4 repeated hands, 1 file that is no history"), "{}", run.stderr);

    assert_eq!(shell(&folder, "$ANALYZE history . --out hands.txt").status, Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("hands.txt")).unwrap(), SESSION);
    assert!(shell(&folder, "$ANALYZE history rows.csv").stderr.contains("'rows.csv': it has no hands"));
    shell(&folder, "$ANALYZE history missing").assert_refused(1, "cannot read 'missing'");
    shell(&folder, "$ANALYZE history hands.txt --player hero")
        .assert_refused(2, "nobody in these hands is called 'hero'");
}

#[test]
fn a_damaged_hand_is_named_and_the_rest_go_on() {
    let second = SESSION.match_indices("Poker Hand #").nth(1).unwrap().0;
    let line = 1 + SESSION[..second].lines().count();
    let (before, rest) = SESSION.split_at(second);
    let too_long = format!("{}Table", "Hero said, \"hello\"\n".repeat(200_000));
    for (rest, cause) in [
        (rest.replacen("calls $", "calls $x", 1), "is not an amount"),
        (rest.replacen("*** SUMMARY ***", "", 1), "cut short"),
        (rest.replacen("Poker Hand", "Hand", 1), "first line is missing"),
        (rest.replacen("Table", &too_long, 1), "longer than 1 MiB"),
    ] {
        let run = piped(format!("{before}{rest}"));
        assert!(
            run.stderr.contains(&format!("standard input, line {line}: ")) && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
        assert_eq!((run.status, records(&run.stdout).len()), (Some(1), 9), "{cause}");
    }
}

#[test]
fn an_archive_that_is_too_large_or_broken_is_refused() {
    let archive = zipped(&[("a.txt", SESSION.as_bytes()), ("b.txt", SESSION.as_bytes())]);
    let with_sizes = |size: u32| {
        let mut archive = archive.clone();
        for start in 0..archive.len() - 28 {
            if archive[start..].starts_with(b"PK\x01\x02") {
                archive[start + 24..start + 28].copy_from_slice(&size.to_le_bytes());
            }
        }
        archive
    };
    piped(with_sizes(4_000_000_000)).assert_refused(1, "more than 4 GiB");
    assert_eq!(piped(with_sizes(100)).status, Some(1));
    piped(&archive[..archive.len() / 2]).assert_refused(1, "cannot read standard input");
}

#[test]
#[cfg(unix)]
fn a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hands.txt"), SESSION.replace("Hero", "=<i>\u{1b}[1m")).unwrap();
    assert!(shell(&folder, "$ANALYZE history hands.txt --by player").stdout.contains("\n'=<i>"));
    assert!(shell(&folder, "$ANALYZE history hands.txt --format table").stdout.contains("=<i>\\u{1b}[1m"));
    let page = shell(&folder, "$ANALYZE history hands.txt --out results.html && cat results.html").stdout;
    assert!(page.contains("=&#60;i&#62;\\u{1b}[1m") && !page.contains("<i>"));
}

#[test]
#[cfg(unix)]
fn a_player_is_followed_from_before_their_cards_are_first_shown() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hands.txt"), SESSION.replacen("Dealt to Hero [9h 8h]\n", "", 1)).unwrap();
    let page = shell(&folder, "$ANALYZE history hands.txt --out results.html && cat results.html").stdout;
    assert!(page.contains("<b>4</b> hands") && page.contains("<b>−19.40</b> result"));
}

#[test]
#[ignore = "published results not checked: set CARDSWEEP_REFERENCE and add --ignored"]
fn played_hands_give_their_published_results() {
    let rows =
        analyze(&["history", "--raw", &path("histories/ggpoker.txt"), &path("histories/pokerstars.txt")])
            .rows();
    assert!(rows.iter().all(|row| ["ok", "unchecked"].contains(&row["audit"].as_str())));
    for expected in published("histories/expected.csv") {
        let row = rows
            .iter()
            .find(|row| row["hand"] == expected["hand"] && row["player"] == expected["player"])
            .unwrap();
        assert_eq!(row["all_in"].is_empty(), expected["expected_net"].is_empty(), "{row:?}");
        for name in ["put_in", "net", "expected_net"].into_iter().filter(|name| !expected[*name].is_empty()) {
            let difference = row[name].parse::<f64>().unwrap() - expected[name].parse::<f64>().unwrap();
            assert!(difference.abs() <= if name == "expected_net" { 1e-4 } else { 0.0 }, "{row:?}");
        }
    }

    let text = fs::read_to_string(path("histories/hands.phhs")).unwrap();
    let without_results =
        String::from_iter(text.split_inclusive('\n').filter(|line| !line.starts_with("finishing_stacks")));
    assert_eq!(piped(without_results).rows(), piped(text).rows());
}
