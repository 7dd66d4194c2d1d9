//! The 24 game and its relatives beside `inrust`.

use crate::harness::{Bench, Goal, column_sum, compare};

pub fn classic(bench: &Bench) {
    let ours = bench.analyze("24", 1, |csv| column_sum(csv, 2) == 3_017);
    compare("24", ours, "inrust", bench.peer("list-4", "3017"), Goal::TimesAsFast(2.0));
    bench.memory("24", 20.0);
}
