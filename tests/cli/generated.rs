//! The committed tables are what the program writes.

use std::fs;
use std::path::Path;

use crate::support::{analyze, names_in};

#[test]
fn the_committed_files_are_up_to_date() {
    let fresh = tempfile::tempdir().unwrap();
    assert_eq!(analyze(&["all", "--dir", fresh.path().to_str().unwrap()]).status, Some(0));
    assert_eq!(names_in(&fresh), ["data", "reports"]);
    for folder in names_in(&fresh) {
        let (fresh, committed) =
            (fresh.path().join(&folder), Path::new(env!("CARGO_MANIFEST_DIR")).join(&folder));
        // This one takes too long for `all`, so `.ci/run` checks it.
        let mut expected = names_in(&committed);
        expected.retain(|name| name != "omaha-preflop.csv");
        assert_eq!(names_in(&fresh), expected);
        for name in names_in(&fresh) {
            let same = fs::read(fresh.join(&name)).unwrap() == fs::read(committed.join(&name)).unwrap();
            assert!(same, "{folder}/{name} is out of date: run `cargo run --release -- all`");
        }
    }
}
