//! Sampled equity beside `pokers`, and by the clock P.

use crate::harness::{Bench, Goal, compare};

pub const SAMPLES: u64 = 10_000_000;
pub const AGAINST_THREE: [&str; 4] = ["AhKh", "random", "random", "random"];

/// Whether the first player's sampled equity is about `expected`, with a margin of at most `margin`.
fn is_about(csv: &str, expected: f64, margin: f64) -> bool {
    // Counted from the end, since a range may hold commas.
    let cells = Vec::from_iter(csv.lines().nth(1).unwrap().rsplit(','));
    let number = |place: usize| cells[place].parse::<f64>().unwrap();
    cells[1] == "sampled" && number(0) <= margin && (number(5) - expected).abs() < 3.0 * margin
}

/// `pokers` does not read percentages as we do, so it gets the same hands spelled out.
pub fn best_15_percent() -> String {
    "15%".parse::<cardsweep::holdem::Range>().unwrap().to_string()
}

pub fn all(bench: &Bench) {
    for (name, ranges, equity, peer, answer, most) in [
        ("AhKh and three random", AGAINST_THREE.join(" "), 0.4143, "sample-random", "41", 1.0),
        ("six 15%", ["15%"; 6].join(" "), 1.0 / 6.0, "sample-ranges", "17", 2.8),
    ] {
        let job = format!("holdem equity {ranges} --samples {SAMPLES}");
        let ours = || bench.analyze(&job, 1, move |csv| is_about(csv, equity, 0.0004));
        compare(&format!("ten million samples: {name}"), ours(), "P", bench.p(), Goal::TimeAtMost(most));
        compare("the same", ours(), "pokers", bench.peer(peer, answer), Goal::TimesAsFast(1.0));
    }
    for (range, players) in [("random:0.0001,AA", 4), ("30%:0.05,QQ+,AK", 9)] {
        let job = format!("holdem equity {}", vec![range; players].join(" "));
        let ours = bench.analyze(&job, 1, |csv| is_about(csv, 1.0 / players as f64, 0.001));
        compare(
            &format!("{players} times {range}, to 0.1 points"),
            ours,
            "P",
            bench.p(),
            Goal::TimeAtMost(50.0),
        );
    }
}
