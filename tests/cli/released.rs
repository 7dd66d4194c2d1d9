//! Released commands keep their output and exit status, and stored files keep opening.
//!
//! A line of `fixtures/released.txt` may change only where its result was wrong. What a seed draws for a
//! sampled equity may change, so those columns are cut.

use crate::support::shell;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures");

#[test]
fn released_commands_give_what_they_gave() {
    let scratch = tempfile::tempdir().unwrap();
    let output = scratch.path().join("output");
    let mut changed = Vec::new();
    let lines = Vec::from_iter(include_str!("fixtures/released.txt").lines().skip(1));
    for line in &lines {
        let command = line.splitn(3, ' ').nth(2).unwrap();
        let script = format!(
            "analyze() {{ \"$ANALYZE\" \"$@\"; }}; {command} >{output:?}; echo $? $(cksum <{output:?} | cut -d' ' -f1)"
        );
        let found = format!("{} {command}", shell(FIXTURES, &script).stdout.trim());
        if found != *line {
            changed.push(found);
        }
    }
    assert!(lines.len() > 50);
    assert!(changed.is_empty(), "these now give:\n{}", changed.join("\n"));
}
