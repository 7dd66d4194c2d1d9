//! No file that a run reads is replaced, unless the output repeats all of it.

use std::fs;

use tempfile::tempdir;

use crate::support::{names_in, shell};

const MODEL: &str = include_str!("fixtures/model.csv");
const HANDS: &str = "cards,seconds\n3 3 8 8,90\n1 2 3 4,4\n";

#[test]
fn a_file_that_is_read_is_left_as_it_was() {
    for (contents, command) in [
        (HANDS, "24 fit --input a.csv"),
        (HANDS, "24 fit --input - < a.csv"),
        (HANDS, "24 puzzles --input a.csv"),
        (HANDS, "24 puzzles --count 2 --seed 1 --exclude a.csv"),
        (HANDS, "24 deal --seed 1 --exclude ./link.csv"),
        (HANDS, "24 --exclude a.csv"),
        (MODEL, "24 --model a.csv"),
        (MODEL, "24 solve 3 3 8 8 --model a.csv"),
        (MODEL, "24 dataset --count 2 --seed 1 --model a.csv"),
        ("AA,KK\n", "holdem range @a.csv"),
        ("Class 4b\ncards\n3 3 8 8\n", "24 solve --input a.csv"),
        ("# Monday\n{\"cards\": [3, 3, 8, 8]}\n", "24 solve --input a.csv"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("a.csv"), contents).unwrap();
        let run = shell(&folder, &format!("ln -s a.csv link.csv; $ANALYZE {command} --out a.csv"));
        run.assert_refused(1, "left as it was");
        assert_eq!(fs::read_to_string(folder.path().join("a.csv")).unwrap(), contents, "{command}");
        assert_eq!(names_in(&folder), ["a.csv", "link.csv"]);
    }
}

#[test]
fn a_file_whose_rows_are_repeated_can_be_replaced_unless_it_is_also_the_model() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), HANDS).unwrap();
    let rows = shell(&folder, "$ANALYZE 24 solve -i a.csv -o a.csv && cat a.csv").rows();
    assert_eq!((rows[0]["level"].as_str(), rows[0]["seconds"].as_str()), ("expert", "90"));

    let both = MODEL
        .lines()
        .enumerate()
        .map(|(row, line)| format!("{line},{}\n", ["4 6", "cards"][usize::from(row == 0)]));
    fs::write(folder.path().join("a.csv"), String::from_iter(both)).unwrap();
    shell(&folder, "$ANALYZE 24 solve --model a.csv -i a.csv -o a.csv").assert_refused(1, "left as it was");
}
