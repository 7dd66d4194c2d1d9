//! The 24 game and its relatives beside `inrust`.

use crate::harness::{Bench, Goal, column_sum, compare};

pub fn classic(bench: &Bench) {
    let ours = bench.analyze("24", 1, |csv| column_sum(csv, 2) == 3_017);
    compare("24", ours, "inrust", bench.peer("list-4", "3017"), Goal::TimesAsFast(3.5));
    bench.memory("24", 20.0);
}

pub fn family(bench: &Bench) {
    for (job, column, total, beside, theirs, goal) in [
        ("24 --cards 5", 2, 88_503, "inrust", bench.peer("list-5", "88111"), Goal::TimesAsFast(5.0)),
        (
            "24 --cards 6 --solvable-only",
            1,
            18_554,
            "inrust",
            bench.peer("find-6", "18554"),
            Goal::TimesAsFast(15.0),
        ),
        ("countdown", 2, 10_871_986, "P", bench.p(), Goal::TimeAtMost(3.0)),
    ] {
        compare(job, bench.analyze(job, 1, |csv| column_sum(csv, column) == total), beside, theirs, goal);
        bench.memory(job, 1_000.0);
    }
}

/// These have no peer that finishes.
pub fn largest(bench: &Bench) {
    let job = "24 --cards 6";
    let ours = |threads: usize| bench.analyze(job, threads, |csv| column_sum(csv, 2) == 3_000_613);
    compare(job, ours(1), "P", bench.p(), Goal::TimeAtMost(30.0));
    compare("the same, 2 threads", ours(2), "1 thread", ours(1), Goal::TimesAsFast(1.7));
    bench.memory(job, 1_000.0);

    let job = "24 --cards 7 --solvable-only";
    let ours = bench.analyze(job, 1, |csv| column_sum(csv, 1) > 50_000 && csv.lines().count() == 1 + 50_388);
    compare(job, ours, "P", bench.p(), Goal::None);
    bench.memory(job, 1_000.0);
}

pub fn dataset(bench: &Bench) {
    let draw = "24 dataset --cards 3..4 --values 1..100 --targets 1..100 --seed 1";
    let job = format!("{draw} --count 100000");
    let ours = bench.analyze(&job, 1, |csv| column_sum(csv, 3) == 100_000);
    compare("24 dataset, 100,000 rows", ours, "P", bench.p(), Goal::TimeAtMost(8.0));
    bench.memory(&format!("{draw} --count 1000000 --test 0.1"), 500.0);

    let draw = "countdown dataset --count 100000 --seed 1";
    let ours = bench.analyze(draw, 1, |csv| column_sum(csv, 3) == 100_000);
    compare("countdown dataset, 100,000 games", ours, "P", bench.p(), Goal::TimeAtMost(40.0));
    // About as many have no solution as in the show.
    bench.analyze(&format!("{draw} --unsolvable 0.09 --out games.csv"), 2, |_| true)();
    let ours = bench.analyze("countdown solve --input games.csv", 1, |csv| {
        csv.matches(",true,").count() == 91_000 && column_sum(csv, 3) >= 9_000
    });
    compare("countdown solve --input, 100,000 games", ours, "P", bench.p(), Goal::TimeAtMost(40.0));
}

/// Scoring is at its dearest where no two replies are to the same puzzle.
pub fn scores(bench: &Bench) {
    let mut replies = String::from("nums,target,answer,model\n");
    for row in 0..1_000_000 {
        let (a, b, c) = (1 + row % 100, 101 + row / 100 % 100, 201 + row / 10_000);
        replies +=
            &format!("{a} {b} {c},{},<answer>{a} * {b} + {c}</answer>,m{}\n", a * b + c + row % 2, row % 7);
    }
    std::fs::write(bench.scratch.path().join("replies.csv"), replies).unwrap();
    let scoring = bench
        .analyze("24 check --input replies.csv --score --by model", 1, |csv| column_sum(csv, 1) == 1_000_000);
    let marking = bench.analyze("24 check --input replies.csv", 1, |csv| column_sum(csv, 0) == 500_000);
    compare("24 check --score, a million replies", scoring, "marking", marking, Goal::TimeAtMost(2.0));
}
