//! The independent chip model of Malmuth and Harville: what each stack is worth in prize money.
//!
//! Give each player a clock that rings after a random, exponential time, whose rate is their share of the chips.
//! The clocks then ring in the order of the places. So a player's value is an integral over time: the chance that their
//! clock rings just then, times the prize that they can expect, given how many others may have rung.

use std::ops::Range;

use super::error::{AmountKind, TournamentError, check_amount, check_amount_or_zero};
use crate::columns;
use crate::poker::{Count, accelerated};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, in_order};
use crate::table::Cell;

/// In a whole field.
pub const MOST_PLAYERS: usize = 10_000;

/// A chance below this cannot show in a value.
const NEGLIGIBLE: f64 = 1e-17;

/// The integral is good to about this many. The rest would only show 50 as 49.99999999999997.
const DIGITS: usize = 12;

/// Each player's mean prize, if the chance to come next is always their share of the chips of those who are left.
/// `prizes` begin with the winner's. The values are right to nine digits or more.
pub fn icm(stacks: &[f64], prizes: &[f64], progress: &Progress) -> Result<Vec<f64>, TournamentError> {
    if !(1..=MOST_PLAYERS).contains(&stacks.len()) {
        return Err(TournamentError::Players(stacks.len()));
    }
    for (player, &stack) in (1..).zip(stacks) {
        check_amount(stack, AmountKind::Stack, || format!("the stack of player {player}"))?;
    }
    check_prizes(prizes, stacks.len())?;
    Ok(values(stacks, prizes, progress)?.into_iter().map(rounded).collect())
}

pub(super) fn check_prizes(prizes: &[f64], players: usize) -> Result<(), TournamentError> {
    for (place, &prize) in (1..).zip(prizes) {
        check_amount_or_zero(prize, AmountKind::Prize, || format!("the prize for place {place}"))?;
    }
    if prizes.len() > players {
        return Err(TournamentError::TooManyPrizes { prizes: prizes.len(), players });
    } else if prizes.iter().all(|&prize| prize == 0.0) {
        return Err(TournamentError::NoPrize);
    }
    Ok(())
}

pub(super) fn rounded(value: f64) -> f64 {
    format!("{value:.*e}", DIGITS - 1).parse().expect("a number reads back")
}

/// The same, for amounts that have been checked.
pub(super) fn values(stacks: &[f64], prizes: &[f64], progress: &Progress) -> Result<Vec<f64>, Cancelled> {
    // With the largest stacks first, it shows soonest that a time is too late for any prize.
    let mut order = Vec::from_iter(0..stacks.len());
    order.sort_by(|&a, &b| stacks[b].total_cmp(&stacks[a]));
    let chips: f64 = stacks.iter().sum();
    let rates = Vec::from_iter(order.iter().map(|&player| stacks[player] / chips));

    let moments = Moment::all(rates[rates.len() - 1], prizes.len());
    progress.start(moments.len() as u64);
    let work = |moments: &[Moment]| {
        let (mut sums, mut rung) = (vec![0.0; rates.len()], Rung::default());
        for &moment in moments {
            progress.check()?;
            accelerated(
                #[inline(always)]
                || add_moment(moment, &rates, prizes, &mut rung, &mut sums),
            );
            progress.advance(1);
        }
        Ok(sums)
    };
    let mut sums = vec![0.0; rates.len()];
    in_order(moments.chunks(MOMENTS_PER_JOB), JOBS_AHEAD, work, |more: Result<Vec<f64>, Cancelled>| {
        sums.iter_mut().zip(more?).for_each(|(sum, more)| *sum += more);
        Ok(())
    })?;

    let mut values = vec![0.0; stacks.len()];
    for (place, &player) in order.iter().enumerate() {
        // Equal stacks are worth the same, to the last digit.
        if place > 0 && rates[place] == rates[place - 1] {
            sums[place] = sums[place - 1];
        }
        values[player] = sums[place];
    }
    Ok(values)
}

/// Fixed, since it decides the order in which numbers are added.
const MOMENTS_PER_JOB: usize = 32;

/// One term of the integral.
#[derive(Clone, Copy)]
struct Moment {
    time: f64,
    /// The stretch of time that it stands for.
    length: f64,
}

impl Moment {
    /// Even steps in x, where time is exp(x - exp(-x)): that is its logarithm, but for a quick start near 0.
    /// The error of such a sum falls exponentially with the step.
    fn all(slowest_rate: f64, places: usize) -> Vec<Self> {
        // The time of the nth ring is known to about one part in the root of n.
        let step = 0.75 / (places as f64 + 10.0).sqrt();
        let (first, last) = (-3.6, libm::log(-libm::log(NEGLIGIBLE) / slowest_rate));
        let mut moments = Vec::new();
        for steps in 0..=((last - first) / step).ceil() as u32 {
            let x = first + f64::from(steps) * step;
            let time = libm::exp(x - libm::exp(-x));
            moments.push(Self { time, length: step * time * (1.0 + libm::exp(-x)) });
        }
        moments
    }
}

/// At one moment, for each player, the chances of how many of those before them have rung.
#[derive(Default)]
struct Rung {
    turns: Vec<Turn>,
    /// Those of all the turns, one after another.
    chances: Vec<f64>,
}

struct Turn {
    /// The chance that this player's clock has not rung.
    silent: f64,
    /// How many earlier clocks may have rung, leaving out counts that are too unlikely, or that leave no prize.
    counts: Range<usize>,
    /// Where the chances of those counts begin.
    start: usize,
}

/// Adds to each player's sum what they win by ringing at this moment.
#[inline(always)]
fn add_moment(moment: Moment, rates: &[f64], prizes: &[f64], rung: &mut Rung, sums: &mut [f64]) {
    if !rung.count(moment.time, rates, prizes.len()) {
        return;
    }
    // Going back through the players: the mean prize for each count of earlier rings, once the later ones are in.
    let mut mean_prizes = [prizes, &[0.0]].concat();
    for (player, turn) in rung.turns.iter().enumerate().rev() {
        let chances = &rung.chances[turn.start..][..turn.counts.len()];
        let means = &mut mean_prizes[turn.counts.start..=turn.counts.end];
        sums[player] += moment.length * rates[player] * turn.silent * dot(chances, means);
        for count in 0..chances.len() {
            means[count] = turn.silent * means[count] + (1.0 - turn.silent) * means[count + 1];
        }
    }
}

impl Rung {
    /// False if all the `places` are surely taken by this time.
    #[inline(always)]
    fn count(&mut self, time: f64, rates: &[f64], places: usize) -> bool {
        self.turns.clear();
        self.chances.clear();
        // The chance of each count stands one place up, so that every count has one below it.
        let (mut before, mut after) = (vec![0.0; places + 2], vec![0.0; places + 2]);
        before[1] = 1.0;
        let mut counts = 0..1;
        for &rate in rates {
            if counts.is_empty() {
                return false;
            }
            let silent = libm::exp(-rate * time);
            self.turns.push(Turn { silent, counts: counts.clone(), start: self.chances.len() });
            self.chances.extend_from_slice(&before[counts.start + 1..=counts.end]);

            (before[counts.start], before[counts.end + 1]) = (0.0, 0.0);
            counts.end = places.min(counts.end + 1);
            let neighbours = before[counts.start..=counts.end].windows(2);
            for (chance, pair) in after[counts.start + 1..].iter_mut().zip(neighbours) {
                *chance = (1.0 - silent) * pair[0] + silent * pair[1];
            }
            while !counts.is_empty() && after[counts.start + 1] < NEGLIGIBLE {
                counts.start += 1;
            }
            while !counts.is_empty() && after[counts.end] < NEGLIGIBLE {
                counts.end -= 1;
            }
            std::mem::swap(&mut before, &mut after);
        }
        true
    }
}

/// The sum of the products, as far as `first` goes. Several sums side by side let it use vector instructions.
#[inline(always)]
pub(super) fn dot(first: &[f64], second: &[f64]) -> f64 {
    const LANES: usize = 8;
    let (first, first_rest) = first.as_chunks::<LANES>();
    let (second, second_rest) = second.split_at(first.len() * LANES);
    let mut sums = [0.0; LANES];
    for (first, second) in first.iter().zip(second.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += first[lane] * second[lane];
        }
    }
    let rest: f64 = first_rest.iter().zip(second_rest).map(|(a, b)| a * b).sum();
    sums.iter().sum::<f64>() + rest
}

/// What one player's stack is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct IcmRow {
    /// Which player, from 1.
    pub player: usize,
    /// Their chips.
    pub stack: f64,
    /// Those as a part of all the chips.
    pub chip_share: f64,
    /// Their mean prize.
    pub value: f64,
}

impl IcmRow {
    /// One for each of `stacks`, by [`icm`].
    pub fn all(stacks: &[f64], prizes: &[f64], progress: &Progress) -> Result<Vec<Self>, TournamentError> {
        let values = icm(stacks, prizes, progress)?;
        let chips: f64 = stacks.iter().sum();
        let mut rows = Vec::new();
        for (&stack, value) in stacks.iter().zip(values) {
            rows.push(Self { player: rows.len() + 1, stack, chip_share: stack / chips, value });
        }
        Ok(rows)
    }
}

columns! {
    IcmRow as row {
        "player": Label => Cell::count(row.player),
        "stack": Count => Count::of_combos(row.stack).cell(),
        "chip_share": Share => Cell::Real(row.chip_share),
        "value": Real => Cell::Real(row.value),
    }
}
