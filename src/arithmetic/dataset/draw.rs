//! Putting a data set together.

use arrayvec::ArrayVec;

use super::error::DatasetError;
use super::hold_out::hold_out;
use super::options::DatasetOptions;
use super::pool::{Pair, Pool};
use super::quarters::assign_levels;
use super::row::DatasetRow;
use super::sample;
use crate::arithmetic::estimate::{SECONDS_IN_A_DAY, TO_GRADE};
use crate::arithmetic::hand::{HandSize, MOST_CARDS, Number};
use crate::arithmetic::puzzles::Game;
use crate::sweep::threads::{self, items_per_job};
use crate::sweep::{Cancelled, Progress, Random};

/// The rows are shuffled in memory, where these take under 2 GB.
const MOST_ROWS: usize = 10_000_000;

/// Different puzzles, in random order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dataset {
    /// One for each puzzle.
    pub rows: Vec<DatasetRow>,
}

impl Dataset {
    /// Draws from the values of the game's deck, under its rules, with every number used once.
    /// The same options give the same rows on any number of threads.
    pub fn draw(game: &Game, options: &DatasetOptions, progress: &Progress) -> Result<Self, DatasetError> {
        check_count(options)?;
        let game = &game.for_random_hands();
        let targets = options.targets.clone().unwrap_or_else(|| game.target().into());
        let mut draws = Random::new(options.seed);

        // Everything is drawn before anything is graded, so that a shortage is found early.
        let mut rows = Vec::with_capacity(options.count);
        let quotas = quotas(options);
        for quota in &quotas {
            for (solvable, wanted) in [(true, quota.rows - quota.unsolvable), (false, quota.unsolvable)] {
                let pool = Pool { game, size: quota.size, targets: &targets, solvable };
                for pair in sample::draw(&pool, wanted, draws.seed(), progress)? {
                    rows.push(shuffled_row(&pair, &mut draws));
                }
            }
        }
        hold_out(&mut rows, options.test, options.hold_out, Random::new(draws.seed()))?;

        progress
            .start(quotas.iter().map(|quota| grading_units(quota.size, quota.rows - quota.unsolvable)).sum());
        let mut start = 0;
        for quota in &quotas {
            let solvable = &mut rows[start..][..quota.rows - quota.unsolvable];
            grade(game, quota.size, solvable, progress)?;
            assign_levels(solvable);
            start += quota.rows;
        }
        draws.choose(&mut rows, options.count);
        Ok(Self { rows })
    }
}

fn check_count(options: &DatasetOptions) -> Result<(), DatasetError> {
    let sizes = options.sizes.list();
    let seconds_for_a_row = sizes.iter().map(|&size| TO_GRADE.get(size)).sum::<f64>() / sizes.len() as f64;
    let limit = MOST_ROWS.min((SECONDS_IN_A_DAY / seconds_for_a_row) as usize);
    if options.count > limit {
        return Err(DatasetError::TooManyRows { wanted: options.count, limit });
    }
    Ok(())
}

/// How many rows one hand size gets, and how many of those are unsolvable.
struct Quota {
    size: HandSize,
    rows: usize,
    unsolvable: usize,
}

/// Where a count does not divide evenly, the smaller sizes get one more.
fn quotas(options: &DatasetOptions) -> Vec<Quota> {
    let sizes = options.sizes.list();
    let part = |total: usize, place: usize| total / sizes.len() + usize::from(place < total % sizes.len());
    let unsolvable = options.unsolvable.of(options.count);
    let mut quotas = Vec::new();
    for (place, &size) in sizes.iter().enumerate() {
        quotas.push(Quota { size, rows: part(options.count, place), unsolvable: part(unsolvable, place) });
    }
    quotas
}

fn shuffled_row(pair: &Pair, draws: &mut Random) -> DatasetRow {
    let mut numbers: ArrayVec<Number, MOST_CARDS> = pair.hand.numbers().iter().copied().collect();
    draws.choose(&mut numbers, pair.hand.numbers().len());
    DatasetRow::new(numbers, pair.target)
}

/// About the nanoseconds that so many rows take: one of seven numbers takes as long as thousands of four.
fn grading_units(size: HandSize, rows: usize) -> u64 {
    rows as u64 * (1e9 * TO_GRADE.get(size)) as u64
}

fn grade(game: &Game, size: HandSize, rows: &mut [DatasetRow], progress: &Progress) -> Result<(), Cancelled> {
    let jobs = rows.chunks_mut(items_per_job(TO_GRADE.get(size)));
    threads::try_map(jobs, |job| -> Result<(), Cancelled> {
        progress.check()?;
        for row in job.iter_mut() {
            let summary = game.solver().summarize(&row.hand(), row.target);
            row.solution = summary.solution;
            row.solutions = summary.solutions;
            row.difficulty = summary.difficulty;
        }
        progress.advance(grading_units(size, job.len()));
        Ok(())
    })?;
    Ok(())
}
