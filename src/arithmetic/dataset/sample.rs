//! Drawing from a pool by random tries, for as long as that is quicker than going through all of it.
//!
//! Each try is as likely to give one pair of the pool as any other. When to stop depends only on
//! how many were found, never on which, so the draw is exactly uniform whichever method ends it.

use foldhash::HashSet;

use super::census;
use super::error::DatasetError;
use super::pool::{Pair, Pool};
use crate::arithmetic::estimate::{TO_FAIL_AT_RANDOM, TO_GRADE, TO_LIST_AT_RANDOM, TO_SOLVE_AT_RANDOM};
use crate::arithmetic::hand::HandSize;
use crate::sweep::threads::{in_order, items_per_job};
use crate::sweep::{Progress, Random};

const JOBS_AHEAD: usize = 4;

/// A job makes no more tries than this, so that a small draw ends soon.
const MOST_TRIES_IN_A_JOB: usize = 512;

/// The seconds of one core that a pool may take, and more for each puzzle by what it takes to grade.
const ALLOWED_SECONDS: f64 = 100.0;
const ALLOWED_GRADINGS: f64 = 30.0;

/// However hopeless it looks, a draw goes on for this long before it is given up.
const LEAST_SECONDS: f64 = 3.0;

/// `wanted` different pairs, every choice of them as likely as any other.
pub(super) fn draw(
    pool: &Pool<'_>,
    wanted: usize,
    seed: u64,
    progress: &Progress,
) -> Result<Vec<Pair>, DatasetError> {
    if wanted == 0 {
        return Ok(Vec::new());
    }
    let sampler = Sampler::new(pool);
    let mut search = Search::new(pool, wanted);
    progress.start(wanted as u64);
    let work = |job: u64| sampler.run_job(Random::stream(seed, job));
    let outcome = in_order(1.., JOBS_AHEAD, work, |hits| {
        let found_before = search.found.len();
        search.add(&sampler, hits);
        progress.advance((search.found.len() - found_before) as u64);
        progress.check().map_err(|cancelled| Stop::Failed(cancelled.into()))?;
        search.reason_to_stop().map_or(Ok(()), Err)
    });
    match outcome {
        Ok(()) | Err(Stop::Complete) => Ok(search.found),
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::CensusIsQuicker) => {
            drop(search);
            census::draw(pool, wanted, Random::stream(seed, 0), progress)
        }
    }
}

enum Stop {
    Complete,
    CensusIsQuicker,
    Failed(DatasetError),
}

/// How many different values a hand can have at most: the count of inequivalent expressions (OEIS A140606).
const fn most_values(size: HandSize) -> usize {
    [6, 68, 1_170, 27_142, 793_002, 27_914_126][size.get() - 2]
}

/// Makes random tries.
struct Sampler<'a> {
    pool: &'a Pool<'a>,
    /// Whether a try picks among a hand's values, which hits more often than picking among very many targets.
    picks_among_values: bool,
    tries_in_a_job: usize,
    seconds_for_a_hit: f64,
    seconds_for_a_miss: f64,
}

impl<'a> Sampler<'a> {
    fn new(pool: &'a Pool<'a>) -> Self {
        let to_solve = TO_SOLVE_AT_RANDOM.get(pool.size);
        let to_fail = TO_FAIL_AT_RANDOM.get(pool.size);
        let to_list = TO_LIST_AT_RANDOM.get(pool.size);
        let gain = pool.targets.list().len() as f64 / most_values(pool.size) as f64;
        let picks_among_values = pool.solvable && gain * to_fail > to_list;
        let (seconds_for_a_hit, seconds_for_a_miss) = match (picks_among_values, pool.solvable) {
            (true, _) => (to_list, to_list),
            (false, true) => (to_solve, to_fail),
            (false, false) => (to_fail, to_solve),
        };
        let tries_in_a_job =
            items_per_job(seconds_for_a_hit.max(seconds_for_a_miss)).min(MOST_TRIES_IN_A_JOB);
        Self { pool, picks_among_values, tries_in_a_job, seconds_for_a_hit, seconds_for_a_miss }
    }

    fn run_job(&self, mut draws: Random) -> Vec<Pair> {
        (0..self.tries_in_a_job).filter_map(|_| self.try_once(&mut draws)).collect()
    }

    fn try_once(&self, draws: &mut Random) -> Option<Pair> {
        let pool = self.pool;
        let hand = pool.random_hand(draws);
        if self.picks_among_values {
            // Every hand has as many places, most of them empty, so one with few values gains nothing.
            let target = *pool.reached(&hand).get(draws.below(most_values(pool.size)))?;
            return Some(Pair { hand, target });
        }
        let targets = pool.targets.list();
        let target = targets[draws.below(targets.len())];
        (pool.game.solver().is_solvable(&hand, target) == pool.solvable).then_some(Pair { hand, target })
    }
}

/// What the tries have come to so far.
struct Search<'a> {
    pool: &'a Pool<'a>,
    wanted: usize,
    found: Vec<Pair>,
    seen: HashSet<Pair>,
    tries: u64,
    seconds: f64,
    census_seconds: f64,
    allowed_seconds: f64,
}

impl<'a> Search<'a> {
    fn new(pool: &'a Pool<'a>, wanted: usize) -> Self {
        Self {
            pool,
            wanted,
            found: Vec::new(),
            seen: HashSet::default(),
            tries: 0,
            seconds: 0.0,
            census_seconds: census::seconds(pool),
            allowed_seconds: ALLOWED_SECONDS + wanted as f64 * ALLOWED_GRADINGS * TO_GRADE.get(pool.size),
        }
    }

    fn add(&mut self, sampler: &Sampler<'_>, hits: Vec<Pair>) {
        let misses = sampler.tries_in_a_job - hits.len();
        self.tries += sampler.tries_in_a_job as u64;
        self.seconds +=
            hits.len() as f64 * sampler.seconds_for_a_hit + misses as f64 * sampler.seconds_for_a_miss;
        for pair in hits {
            if self.found.len() < self.wanted && self.seen.insert(pair.clone()) {
                self.found.push(pair);
            }
        }
    }

    fn reason_to_stop(&self) -> Option<Stop> {
        let (wanted, found) = (self.wanted, self.found.len());
        if found == wanted {
            return Some(Stop::Complete);
        }
        // Reckoning with a few finds more keeps an unlucky start from deciding.
        let expected_seconds = self.seconds * (wanted as f64 / (found + 3) as f64).max(1.0);
        if self.census_seconds <= self.allowed_seconds {
            return (expected_seconds > self.census_seconds).then_some(Stop::CensusIsQuicker);
        }
        if self.seconds < LEAST_SECONDS || expected_seconds <= self.allowed_seconds {
            return None;
        }
        let Pool { size, solvable, .. } = *self.pool;
        Some(Stop::Failed(DatasetError::TooFewFound { size, solvable, wanted, found, tries: self.tries }))
    }
}
