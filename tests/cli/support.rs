//! Running `analyze` and reading what it wrote.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

pub const ANALYZE: &str = env!("CARGO_BIN_EXE_analyze");

pub type Record = BTreeMap<String, String>;

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn analyze(arguments: &[&str]) -> Run {
    analyze_with_input(arguments, b"")
}

pub fn analyze_with_input(arguments: &[&str], input: &[u8]) -> Run {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).and_then(|()| file.rewind()).unwrap();
    run(Command::new(ANALYZE).args(arguments).stdin(file))
}

/// Runs `command`, whose words stand apart by spaces, with `file` as its `--input`.
pub fn analyze_file(command: &str, file: impl AsRef<[u8]>) -> Run {
    analyze_with_input(&Vec::from_iter(command.split(' ').chain(["--input", "-"])), file.as_ref())
}

/// Runs a shell script in `folder`, with the program as `$ANALYZE`.
pub fn shell(folder: impl AsRef<Path>, script: &str) -> Run {
    run(Command::new("sh").args(["-c", script]).env("ANALYZE", ANALYZE).current_dir(&folder))
}

fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn records(csv: &str) -> Vec<Record> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

impl Run {
    #[track_caller]
    pub fn rows(&self) -> Vec<Record> {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        records(&self.stdout)
    }

    #[track_caller]
    pub fn column(&self, name: &str) -> Vec<String> {
        self.rows().iter().map(|row| row[name].clone()).collect()
    }

    /// It ended with `status`, no output, and a short message that holds `cause`.
    #[track_caller]
    pub fn assert_refused(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""), "{}", self.stderr);
        assert!(self.stderr.contains(cause) && self.stderr.lines().count() <= 2, "{}", self.stderr);
    }
}
