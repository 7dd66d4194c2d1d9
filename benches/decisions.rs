//! Tournament decisions, by the clock P.

use crate::harness::{Bench, Goal, compare};

pub fn all(bench: &Bench) {
    for (players, paid, goal) in [(1_000, 150, Goal::TimeAtMost(1.0)), (10_000, 1_500, Goal::None)] {
        let stacks = (0..players).map(|player: u64| format!("{}\n", 2_000 + player * 7_919 % 200_003));
        std::fs::write(bench.scratch.path().join("stacks.csv"), String::from_iter(stacks)).unwrap();
        let prizes = Vec::from_iter((1..=paid).map(|place: u32| 100_000 / place));
        let pool = f64::from(prizes.iter().sum::<u32>());
        let list = Vec::from_iter(prizes.iter().map(u32::to_string)).join(",");
        let ours =
            bench.analyze(&format!("icm --input stacks.csv --prizes {list}"), 1, |csv| adds_up(csv, pool));
        compare(&format!("icm, {players} players and {paid} prizes"), ours, "P", bench.p(), goal);
    }

    let job = "holdem push-fold --stacks 11,4,22,8,15,6,30,9,13 --ante 0.125 --prizes 50,30,20 --by seat";
    let regrets_are_small = |csv: &str| column(csv, 4).all(|regret| regret <= 1e-4);
    let ours = bench.analyze(job, 1, |csv| adds_up(csv, 100.0) && regrets_are_small(csv));
    compare("holdem push-fold, nine seats with prizes", ours, "P", bench.p(), Goal::TimeAtMost(5.0));
}

fn column(csv: &str, place: usize) -> impl Iterator<Item = f64> {
    csv.lines().skip(1).map(move |line| line.split(',').nth(place).unwrap().parse().unwrap())
}

/// Whether the values share out the whole `pool`.
fn adds_up(csv: &str, pool: f64) -> bool {
    (column(csv, 3).sum::<f64>() / pool - 1.0).abs() < 1e-10
}
