//! Released commands keep their output and exit status, and stored files keep opening.
//!
//! A line of `fixtures/released*.txt` may change only where its result was wrong. What a seed draws for a
//! sampled equity may change, so those columns are cut. `all` and `omaha preflop` have no line:
//! they must write the committed files, whose checksums are in `.ci/released.sha256`.

use crate::support::shell;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures");

#[test]
fn released_commands_give_what_they_gave() {
    assert_unchanged(include_str!("fixtures/released.txt"));
}

#[test]
#[ignore = "slow, so it is left to .ci/run"]
fn slow_released_commands_give_what_they_gave() {
    assert_unchanged(include_str!("fixtures/released-slow.txt"));
}

/// The commands of `list` run among the fixtures, and may write files under `$SCRATCH`.
fn assert_unchanged(list: &str) {
    let scratch = tempfile::tempdir().unwrap();
    let setup = format!("SCRATCH={:?}; analyze() {{ \"$ANALYZE\" \"$@\"; }}", scratch.path());
    let output = scratch.path().join("output");
    let mut changed = Vec::new();
    let lines = Vec::from_iter(list.lines().skip(1));
    for line in &lines {
        let command = line.splitn(3, ' ').nth(2).unwrap();
        let script = format!("{setup}; {command} >{output:?}; echo $? $(cksum <{output:?} | cut -d' ' -f1)");
        let found = format!("{} {command}", shell(FIXTURES, &script).stdout.trim());
        if found != *line {
            changed.push(found);
        }
    }
    assert!(!lines.is_empty());
    assert!(changed.is_empty(), "these now give:\n{}", changed.join("\n"));
}
