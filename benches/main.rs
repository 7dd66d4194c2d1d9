//! Every job beside its peer, with the ratio:
//!
//!     cargo bench --manifest-path benches/Cargo.toml [-- GROUP...]
//!
//! Each figure is the best of several runs, and each run's answer is checked.
//! The exit status is an error if a goal is missed.

mod arithmetic;
mod decisions;
mod equity;
mod harness;
mod histories;
mod holdem;
#[path = "../tests/made_hands/mod.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod made_hands;
mod peers;
mod python;
mod sampling;
mod study;
mod variant_peers;
mod variants;
mod web;

use std::fs;
use std::process::ExitCode;

use harness::{Bench, Goal, compare};

type Group = (&'static str, fn(&Bench));

const GROUPS: &[Group] = &[
    ("holdem", holdem::sweeps),
    ("evaluator", holdem::evaluator),
    ("files", holdem::files),
    ("equity", equity::all),
    ("sampling", sampling::all),
    ("study", study::equity),
    ("decisions", decisions::all),
    ("tables", study::tables),
    ("omaha-evaluator", variants::omaha_evaluator),
    ("omaha", variants::omaha),
    ("omaha-ranges", variants::omaha_ranges),
    ("omaha-preflop", variants::omaha_preflop),
    ("short-deck", variants::short_deck),
    ("24", arithmetic::classic),
    ("family", arithmetic::family),
    ("largest", arithmetic::largest),
    ("dataset", arithmetic::dataset),
    ("scores", arithmetic::scores),
    ("histories", histories::all),
    ("python", python::all),
    ("web", web::all),
    ("all", everything),
];

fn everything(bench: &Bench) {
    let committed = concat!(env!("CARGO_MANIFEST_DIR"), "/../reports/index.html");
    let is_right = |_: &str| {
        fs::read(bench.scratch.path().join("reports/index.html")).unwrap() == fs::read(committed).unwrap()
    };
    compare("all, 2 threads", bench.analyze("all", 2, is_right), "P", bench.p(), Goal::TimeAtMost(15.0));
}

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [flag, job] = &wanted[..]
        && flag == "--peer"
    {
        println!("{}", peers::run(job));
        return ExitCode::SUCCESS;
    }
    let names: Vec<&str> = GROUPS.iter().map(|group| group.0).collect();
    assert!(wanted.iter().all(|name| names.contains(&name.as_str())), "the groups are {names:?}");
    let bench = Bench::new();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run(&bench);
        }
    }
    match harness::missed_goals() {
        0 => ExitCode::SUCCESS,
        missed => {
            eprintln!("goals missed: {missed}");
            ExitCode::FAILURE
        }
    }
}
