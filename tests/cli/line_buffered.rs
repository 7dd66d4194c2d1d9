//! `--line-buffered`: a program writes one row, and waits for its result.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::support::ANALYZE;

/// Only so that a missing answer fails the test rather than hanging it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Writes each request in turn, and waits for a line that holds its reply before writing the next.
fn converse(command: &str, exchanges: &[(&str, &str)]) {
    let mut program = Command::new(ANALYZE);
    program.args(command.split(' ')).args(["--input", "-", "--line-buffered"]);
    let mut child =
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut requests, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, replies) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for (request, reply) in exchanges {
        requests.write_all(request.as_bytes()).unwrap();
        while !replies.recv_timeout(PATIENCE).expect(request).contains(reply) {}
    }
    drop(requests);
    child.wait().unwrap();
}

#[test]
fn each_row_is_answered_before_the_next_is_written() {
    converse("24 solve", &[("4 6\n", "6*4"), ("x\n", "'x'"), ("3 8\r\n", "8*3")]);
    converse("24 solve --format table", &[("4 6\n", "6*4"), ("3 8\n", "8*3")]);
    converse("24 solve --encoding cp932", &[("task,cards\n", "solvable"), ("\"two\nlines\",4 6\n", "6*4")]);
    converse(
        "24 check --format jsonl",
        &[
            ("{\"cards\":[4,6],\"answer\":\"4*6\"}\n", "\"correct\":true"),
            ("{\"cards\":[4,6\n", "not valid JSON"),
            ("{\"cards\":[4,6],\"answer\":\"4+6\",\"target\":10}\n", "\"correct\":true"),
        ],
    );
    converse("countdown solve", &[("numbers,target\n25 4,100\n", "25*4")]);
    converse("holdem rank", &[("[\"As\",\"Ks\",\"Qs\",\"Js\",\"Ts\"]\n", "Ts,"), ("[\"2c\"]\n", "2c")]);
    converse("holdem showdown --board 2h7h9c3h4c", &[("AhKh|QsQd\n", "QsQd,2")]);
    converse("holdem equity --board 2h7h9c", &[("AhKh|QsQd\n", "1,2,")]);
}
