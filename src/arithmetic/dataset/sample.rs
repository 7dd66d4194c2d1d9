//! Drawing different puzzles from a pool: by random tries, for as long as that is quicker than a census,
//! which goes through all of it.
//!
//! Each try is as likely to give one pair of the pool as any other. When to stop depends only on
//! how many were found, never on which, so the draw is exactly uniform whichever method ends it.

use arrayvec::ArrayVec;
use foldhash::HashSet;

use super::options::DatasetError;
use crate::arithmetic::estimate::{
    TO_COUNT_A_TARGET, TO_FAIL_AT_RANDOM, TO_GRADE, TO_LIST_AT_RANDOM, TO_SOLVE_AT_RANDOM,
};
use crate::arithmetic::hand::{Hand, HandSize, MOST_CARDS, Target, Targets};
use crate::arithmetic::puzzles::Game;
use crate::sweep::threads::{in_order, items_per_job};
use crate::sweep::{Cancelled, JOBS_AHEAD, Progress, Random};

/// A job makes no more tries than this, so that a small draw ends soon. Like the figures
/// below it is frozen, since it decides what a seed draws.
const MOST_TRIES_IN_A_JOB: usize = 512;

/// The seconds of one core that a pool may take, and more for each puzzle by what it takes to grade.
const ALLOWED_SECONDS: f64 = 100.0;
const ALLOWED_GRADINGS: f64 = 30.0;

/// However hopeless it looks, a draw goes on for this long before it is given up.
const LEAST_SECONDS: f64 = 3.0;

/// A puzzle that has not been graded.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pair {
    pub(super) hand: Hand,
    pub(super) target: Target,
}

/// The pairs of a hand of one size and a target that are solvable, or else those that are not.
pub(super) struct Pool<'a> {
    pub(super) game: &'a Game,
    pub(super) size: HandSize,
    pub(super) targets: &'a Targets,
    pub(super) solvable: bool,
    /// Hands that make no pair.
    pub(super) excluded: &'a HashSet<Hand>,
}

impl Pool<'_> {
    /// Every multiset of values is as likely as any other, however many cards the deck has of them.
    fn random_hand(&self, random: &mut Random) -> Hand {
        // Stars and bars: the multisets of k of n values match the sets of k of n + k - 1 places.
        let (values, size) = (self.game.deck().values(), self.size.get());
        let mut places = ArrayVec::<usize, MOST_CARDS>::new();
        while places.len() < size {
            let place = random.below(values.len() + size - 1);
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places.sort_unstable();
        Hand::collect(places.iter().enumerate().map(|(before, place)| values[place - before]))
    }

    /// The targets that `hand` can make, ascending.
    fn reached(&self, hand: &Hand) -> Vec<Target> {
        self.game.solver().reached(hand, self.targets)
    }

    /// About how long it takes to tell which targets make a puzzle of the pool with one hand.
    fn seconds_for_a_hand(&self) -> f64 {
        let targets = self.targets.list().len() as f64;
        let counting = if self.solvable { 0.0 } else { targets * TO_COUNT_A_TARGET };
        TO_LIST_AT_RANDOM.get(self.size).min(targets * TO_FAIL_AT_RANDOM.get(self.size)) + counting
    }
}

/// `wanted` different pairs, every choice of them as likely as any other.
pub(super) fn draw_pairs(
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
            draw_by_census(pool, wanted, Random::stream(seed, 0), progress)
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

    fn run_job(&self, mut random: Random) -> Vec<Pair> {
        (0..self.tries_in_a_job).filter_map(|_| self.try_once(&mut random)).collect()
    }

    fn try_once(&self, random: &mut Random) -> Option<Pair> {
        let pool = self.pool;
        let hand = pool.random_hand(random);
        if pool.excluded.contains(&hand) {
            return None;
        } else if self.picks_among_values {
            // Every hand has as many places, most of them empty, so one with few values gains nothing.
            let target = *pool.reached(&hand).get(random.below(most_values(pool.size)))?;
            return Some(Pair { hand, target });
        }
        let targets = pool.targets.list();
        let target = targets[random.below(targets.len())];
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
            census_seconds: census_seconds(pool),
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

/// About how many seconds of one core [`draw_by_census`] takes.
fn census_seconds(pool: &Pool<'_>) -> f64 {
    pool.game.deck().hand_count(pool.size) as f64 * pool.seconds_for_a_hand()
}

/// Draws by going through the whole pool.
fn draw_by_census(
    pool: &Pool<'_>,
    wanted: usize,
    random: Random,
    progress: &Progress,
) -> Result<Vec<Pair>, DatasetError> {
    let deck = pool.game.deck();
    let job_length = items_per_job(pool.seconds_for_a_hand());
    let mut hands = deck.hands(pool.size).filter(|hand| !pool.excluded.contains(hand));
    let next_job = || Vec::from_iter(hands.by_ref().take(job_length));
    let jobs = std::iter::repeat_with(next_job).take_while(|job| !job.is_empty());
    let work = |job: Vec<Hand>| Vec::from_iter(job.into_iter().map(|hand| (pool.reached(&hand), hand)));

    let mut reservoir = Reservoir { kept: Vec::new(), room: wanted, offered: 0, random };
    progress.start(deck.hand_count(pool.size) as u64);
    in_order(jobs, JOBS_AHEAD, work, |done| -> Result<(), Cancelled> {
        progress.advance(done.len() as u64);
        for (reached, hand) in done {
            offer_pairs(pool, &hand, &reached, &mut reservoir);
        }
        progress.check()
    })?;

    if reservoir.kept.len() < wanted {
        let existing = reservoir.offered as u64;
        return Err(DatasetError::TooFewExist { size: pool.size, solvable: pool.solvable, wanted, existing });
    }
    Ok(reservoir.kept)
}

fn offer_pairs(pool: &Pool<'_>, hand: &Hand, reached: &[Target], reservoir: &mut Reservoir) {
    if pool.solvable {
        for &target in reached {
            reservoir.offer(hand, target);
        }
        return;
    }
    let mut reached = reached.iter().peekable();
    for target in pool.targets.list() {
        if reached.next_if_eq(&target).is_none() {
            reservoir.offer(hand, *target);
        }
    }
}

/// Keeps a uniform sample of however many pairs it is offered (reservoir sampling).
struct Reservoir {
    kept: Vec<Pair>,
    room: usize,
    offered: usize,
    random: Random,
}

impl Reservoir {
    fn offer(&mut self, hand: &Hand, target: Target) {
        self.offered += 1;
        if self.kept.len() < self.room {
            self.kept.push(Pair { hand: hand.clone(), target });
        } else if let Some(replaced) = self.kept.get_mut(self.random.below(self.offered)) {
            *replaced = Pair { hand: hand.clone(), target };
        }
    }
}
