//! Exact equity beside `pokers`, and by the clock P.

use cardsweep::cards::CardSet;
use cardsweep::holdem::Matchup;
use cardsweep::sweep::Progress;

use crate::harness::{Bench, Goal, call, call_on, column_sum, compare};
use crate::peers;

pub const WIDE: &str = "22+,A2s+,KTs+,ATo+";

pub fn all(bench: &Bench) {
    let ours = call_on(1, || {
        let matchup =
            Matchup::new(&["AhKh", "QsQd"].map(|hand| hand.parse().unwrap()), CardSet::EMPTY, CardSet::EMPTY);
        assert_eq!(matchup.unwrap().exact(&Progress::new()).unwrap()[0].wins.to_f64(), 787_966.0);
    });
    let theirs = call(|| assert!((peers::equity(&["AhKh", "QsQd"], "") - 0.462_144).abs() < 1e-6));
    compare("library: AhKh against QsQd", ours, "pokers", theirs, Goal::TimesAsFast(2.0));

    let flop = || bench.peer("flop", "662662");
    for (ranges, digits, beside, theirs, goal) in [
        (format!("{WIDE} random --board Ks7h2d"), "0.66266219", "pokers", flop(), Goal::TimesAsFast(25.0)),
        (format!("QQ+,AKs {WIDE}"), "0.71530278", "P", bench.p(), Goal::TimeAtMost(0.8)),
        ("QQ+,AKs TT-77 AQs,KQs".into(), "0.55407822", "P", bench.p(), Goal::TimeAtMost(2.0)),
        ("AhKh random random".into(), "0.50723742", "P", bench.p(), Goal::TimeAtMost(6.0)),
    ] {
        let job = format!("holdem equity {ranges}");
        let ours = bench.analyze(&job, 1, |csv| csv.contains(digits) && csv.contains("exact"));
        compare(&job.replace(WIDE, "W"), ours, beside, theirs, goal);
    }
    let matrix = "holdem preflop --matrix";
    let is_right =
        |csv: &str| (3..6).map(|column| column_sum(csv, column)).sum::<u64>() == 1_326 * 1_225 * 1_712_304;
    compare(matrix, bench.analyze(matrix, 1, is_right), "P", bench.p(), Goal::TimeAtMost(25.0));
    bench.memory(matrix, 200.0);
    bench.memory("holdem equity random random --dead 2c3d4h", 200.0);
}
