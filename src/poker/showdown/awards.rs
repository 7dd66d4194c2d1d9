//! Who takes what of one pot.

use arrayvec::ArrayVec;

use super::finish::Finish;
use crate::poker::pots::{MOST_PLAYERS, Pot};

/// One pot, and where its chips go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SettledPot {
    /// How many chips it has.
    pub chips: u64,
    /// The players who can win it, counted from 1.
    pub players: Vec<usize>,
    /// What goes to the best high: all of it, unless one of those players has a low.
    pub high: Vec<Award>,
    /// What goes to the best low.
    pub low: Vec<Award>,
}

/// Some chips of a pot, and who takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Award {
    /// Counted from 1.
    pub player: usize,
    /// How many.
    pub chips: u64,
}

impl SettledPot {
    pub(super) fn new(pot: &Pot, finishes: &[Finish]) -> Self {
        let contenders = Vec::from_iter(pot.players.iter().map(|&seat| finishes[seat]));
        let winners = Winners::among(&contenders);
        // Rounding down leaves an odd chip to high.
        let for_low = if winners.low.is_empty() { 0 } else { pot.chips / 2 };
        Self {
            chips: pot.chips,
            players: contenders.iter().map(|finish| finish.player).collect(),
            high: share_out(pot.chips - for_low, &winners.high),
            low: share_out(for_low, &winners.low),
        }
    }

    /// The chips of it that `player` takes, for high and low together.
    pub fn payout(&self, player: usize) -> u64 {
        let awards = self.high.iter().chain(&self.low);
        awards.filter(|award| award.player == player).map(|award| award.chips).sum()
    }
}

/// Evenly, and the odd chips one each to the earliest players.
fn share_out(chips: u64, players: &[usize]) -> Vec<Award> {
    let count = players.len() as u64;
    let mut awards = Vec::new();
    for (earlier, &player) in (0..).zip(players) {
        awards.push(Award { player, chips: chips / count + u64::from(earlier < chips % count) });
    }
    awards
}

/// The players, counted from 1, who have the best hand for each half of a pot.
pub(super) struct Winners {
    high: ArrayVec<usize, MOST_PLAYERS>,
    low: ArrayVec<usize, MOST_PLAYERS>,
}

impl Winners {
    pub(super) fn among(contenders: &[Finish]) -> Self {
        let best_high = contenders.iter().map(|finish| finish.strength).max();
        let best_low = contenders.iter().filter_map(|finish| finish.low).max();
        let mut winners = Self { high: ArrayVec::new(), low: ArrayVec::new() };
        for finish in contenders {
            if Some(finish.strength) == best_high {
                winners.high.push(finish.player);
            }
            if best_low.is_some() && finish.low == best_low {
                winners.low.push(finish.player);
            }
        }
        winners
    }

    /// The part of the pot that `player` takes, if chips can be divided without end.
    pub(super) fn share_of(&self, player: usize) -> f64 {
        let part =
            |winners: &[usize]| if winners.contains(&player) { 1.0 / winners.len() as f64 } else { 0.0 };
        if self.low.is_empty() { part(&self.high) } else { (part(&self.high) + part(&self.low)) / 2.0 }
    }
}
