//! The table of starting hands as it was last worked out, compiled in.

use super::table::PreflopRow;
use crate::poker::Record;

/// What `analyze omaha preflop` writes. `.ci/run` works it out afresh and compares.
static TABLE: &str = include_str!("../../../data/omaha-preflop.csv");

/// The rows of [`preflop`](crate::omaha::preflop()), best first, read from a stored copy without the wait.
pub fn stored_preflop() -> Vec<PreflopRow> {
    TABLE.lines().skip(1).map(|line| read_row(line).expect("the program wrote this table")).collect()
}

fn read_row(line: &str) -> Option<PreflopRow> {
    let [hand, combos, _equity, wins, ties, losses] = Vec::from_iter(line.split(','))[..] else {
        return None;
    };
    let record = Record { wins: wins.parse().ok()?, ties: ties.parse().ok()?, losses: losses.parse().ok()? };
    Some(PreflopRow { hand: hand.parse().ok()?, combos: combos.parse().ok()?, record })
}
