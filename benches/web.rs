//! The JavaScript package in Node, beside the program on one thread. The jobs are in `web.mjs`, which times them.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::harness::{Bench, Goal, compare};
use crate::histories::write_hands;
use crate::made_hands::Site;

/// Each job's name in the script, its command, and the column that both add up.
const JOBS: [(&str, &str, &str); 10] = [
    ("flop", "holdem equity 22+,A2s+,KTs+,ATo+ random --board Ks7h2d", "wins"),
    ("preflop", "holdem equity AhKh random random", "wins"),
    ("samples", "holdem equity AhKh random random random --samples 10000000", "wins"),
    ("narrow", "holdem equity 15% 15% 15% 15% 15% 15% --samples 2000000", "wins"),
    ("omaha", "omaha equity KsKhQsJh 15%", "wins"),
    ("matrix", "holdem preflop --matrix", "wins"),
    ("four", "24", "solutions"),
    ("five", "24 --cards 5", "solutions"),
    ("hands", "history hands.txt", "big_blind"),
    ("players", "history hands.txt --by player", "all_ins"),
];

pub fn all(bench: &Bench) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for arguments in [&["ci"][..], &["run", "build:package"]] {
        let built = Command::new("npm").args(arguments).current_dir(root.join("web")).output().unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    }
    write_hands(bench, "hands.txt", Site::GGPoker, 15_000);

    let mut command = Command::new("node");
    command.arg(root.join("benches/web.mjs")).current_dir(&bench.scratch);
    let script = RefCell::new(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    for (name, arguments, column) in JOBS {
        let last_sum = Cell::new(None);
        let is_same = |sum: f64| last_sum.replace(Some(sum)).is_none_or(|last| last == sum);
        let package = Box::new(|| {
            let mut script = script.borrow_mut();
            writeln!(script.stdin.as_mut().unwrap(), "{name}").unwrap();
            let mut line = String::new();
            BufReader::new(script.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
            let (seconds, sum) = line.trim().split_once(' ').expect("web.mjs failed");
            assert!(is_same(sum.parse().unwrap()), "the package and the program differ");
            Duration::from_secs_f64(seconds.parse().unwrap())
        });
        let program = bench.analyze(arguments, 1, |csv| is_same(sum_of(column, csv)));
        compare(&format!("JavaScript: {arguments}"), package, "analyze", program, Goal::TimeAtMost(3.0));
    }
    assert!(script.into_inner().wait().unwrap().success());
}

/// Columns count from the end, as a range before them may have commas.
fn sum_of(column: &str, csv: &str) -> f64 {
    let place = csv.lines().next().unwrap().rsplit(',').position(|name| name == column).unwrap();
    csv.lines().skip(1).map(|row| row.rsplit(',').nth(place).unwrap().parse::<f64>().unwrap()).sum()
}
