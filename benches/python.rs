//! The Python package beside `pkrbot`. The jobs are in `python.py`, which times them itself.

use std::cell::RefCell;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::harness::{Bench, Goal, Job, compare};

/// Times are given for so many hands or replies, since a `Duration` has no part of a nanosecond.
const ITEMS: f64 = 1e6;

pub fn all(bench: &Bench) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let python = bench.python_with(["pkrbot==1.1.0".as_ref(), root.as_os_str()]);

    let mut command = Command::new(python);
    command.arg(root.join("benches/python.py")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let script = RefCell::new(command.spawn().unwrap());
    for (title, name, goal) in [
        ("Python: a million calls of holdem.evaluate", "evaluate", Goal::TimesAsFast(1.0)),
        ("Python: evaluate_many, a million hands", "evaluate_many", Goal::TimesAsFast(25.0)),
        ("Python: a million rewards for replies of 1 kB", "reward", Goal::TimeAtMost(28.0)),
    ] {
        compare(title, job(&script, name), "pkrbot", job(&script, "pkrbot"), goal);
    }
    assert!(script.into_inner().wait().unwrap().success());
}

fn job<'a>(script: &'a RefCell<Child>, name: &'a str) -> Job<'a> {
    Box::new(move || {
        let mut script = script.borrow_mut();
        writeln!(script.stdin.as_mut().unwrap(), "{name}").unwrap();
        let mut seconds = String::new();
        BufReader::new(script.stdout.as_mut().unwrap()).read_line(&mut seconds).unwrap();
        Duration::from_secs_f64(ITEMS * seconds.trim().parse::<f64>().expect("python.py failed"))
    })
}
