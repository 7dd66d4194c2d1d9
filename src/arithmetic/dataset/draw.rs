//! Putting a data set together: its rows are drawn, split into training and test, graded and shuffled.

use std::fmt;
use std::hash::Hash;

use arrayvec::ArrayVec;
use foldhash::HashMap;

use super::options::{DatasetError, DatasetOptions, HoldOut, Share};
use super::sample::{Pair, Pool, draw_pairs};
use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::estimate::{SECONDS_IN_A_DAY, TO_GRADE};
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::{Hand, HandSize, MOST_CARDS, Number, Target};
use crate::arithmetic::puzzles::Game;
use crate::columns;
use crate::sweep::threads::{self, items_per_job};
use crate::sweep::{Cancelled, Progress, Random};
use crate::table::Cell;

/// The rows are shuffled in memory, where these take under 2 GB.
pub(super) const MOST_ROWS: usize = 10_000_000;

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
        let mut random = Random::new(options.seed);

        // Everything is drawn before anything is graded, so that a shortage is found early.
        let mut rows = Vec::with_capacity(options.count);
        let (quotas, chooses_levels) = (quotas(options), options.level_count() < Level::ALL.len());
        for quota in &quotas {
            for (solvable, wanted) in [(true, quota.solvable), (false, quota.unsolvable)] {
                let pool =
                    Pool { game, size: quota.size, targets: &targets, solvable, excluded: &options.excluded };
                if solvable && chooses_levels {
                    rows.extend(draw_levels(&pool, wanted, options, &mut random, progress)?);
                    continue;
                }
                for pair in draw_pairs(&pool, wanted, random.seed(), progress)? {
                    rows.push(shuffled_row(&pair, &mut random));
                }
            }
        }
        progress.check()?;
        hold_out(&mut rows, options.test, options.hold_out, Random::new(random.seed()))?;

        progress.start(quotas.iter().map(|quota| grading_units(quota.size, quota.solvable)).sum());
        let mut start = 0;
        for quota in quotas.iter().filter(|_| !chooses_levels) {
            let solvable = &mut rows[start..][..quota.solvable];
            grade(game, quota.size, solvable, progress)?;
            assign_levels(solvable);
            start += quota.solvable + quota.unsolvable;
        }
        random.choose(&mut rows, options.count);
        Ok(Self { rows })
    }
}

/// One puzzle of a data set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DatasetRow {
    numbers: ArrayVec<Number, MOST_CARDS>,
    /// The number to make.
    pub target: Target,
    /// The part of the set that it is in.
    pub split: Split,
    /// The easiest solution, if there is any.
    pub solution: Option<Expression>,
    /// How many distinct solutions there are.
    pub solutions: u64,
    /// How long people take to find one, if there is any.
    pub difficulty: Option<Difficulty>,
    /// Its quarter of the set's solvable puzzles of this size, by difficulty.
    pub level: Option<Level>,
}

impl DatasetRow {
    /// A training row that has not been solved.
    fn new(numbers: ArrayVec<Number, MOST_CARDS>, target: Target) -> Self {
        Self {
            numbers,
            target,
            split: Split::Train,
            solution: None,
            solutions: 0,
            difficulty: None,
            level: None,
        }
    }

    /// Its numbers, shuffled.
    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    pub(super) fn plain_numbers(&self) -> ArrayVec<u64, MOST_CARDS> {
        self.numbers.iter().map(|number| number.get().into()).collect()
    }

    /// Its numbers as a hand, which has them in ascending order.
    pub fn hand(&self) -> Hand {
        Hand::collect(self.numbers.iter().copied())
    }
}

columns! {
    DatasetRow as row {
        "nums": List => Cell::List(&row.plain_numbers()),
        "target": Label => Cell::whole(row.target.get()),
        "split": Text => Cell::Text(row.split.name()),
        "solvable": Bool => Cell::Bool(row.solution.is_some()),
        "solution": Text => Cell::text_or_empty(row.solution.as_ref()),
        "solutions": Count => Cell::whole(row.solutions),
        "difficulty": Real => row.difficulty.map_or(Cell::Empty, Difficulty::cell),
        "level": Text => row.level.map_or(Cell::Empty, |level| Cell::Text(level.name())),
    }
}

/// The part of a data set that a row is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// For training.
    Train,
    /// Held out.
    Test,
}

impl Split {
    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Train => "train",
            Self::Test => "test",
        }
    }
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

fn check_count(options: &DatasetOptions) -> Result<(), DatasetError> {
    let sizes = options.sizes.list();
    let seconds_for_a_row = sizes.iter().map(|&size| TO_GRADE.get(size)).sum::<f64>() / sizes.len() as f64;
    // Puzzles of the other levels are graded too.
    let limit = MOST_ROWS.min((SECONDS_IN_A_DAY / seconds_for_a_row) as usize) * options.level_count()
        / Level::ALL.len();
    if options.count > limit {
        return Err(DatasetError::TooManyRows { wanted: options.count, limit });
    }
    Ok(())
}

/// How many rows of each kind one hand size gets.
struct Quota {
    size: HandSize,
    solvable: usize,
    unsolvable: usize,
}

/// Where a count does not divide evenly, the smaller sizes get one more.
fn quotas(options: &DatasetOptions) -> Vec<Quota> {
    let sizes = options.sizes.list();
    let part = |total: usize, place: usize| total / sizes.len() + usize::from(place < total % sizes.len());
    let all_unsolvable = options.unsolvable.of(options.count);
    let mut quotas = Vec::new();
    for (place, &size) in sizes.iter().enumerate() {
        let unsolvable = part(all_unsolvable, place);
        quotas.push(Quota { size, solvable: part(options.count, place) - unsolvable, unsolvable });
    }
    quotas
}

pub(super) fn shuffled_row(pair: &Pair, random: &mut Random) -> DatasetRow {
    let mut numbers: ArrayVec<Number, MOST_CARDS> = pair.hand.numbers().iter().copied().collect();
    random.choose(&mut numbers, pair.hand.numbers().len());
    DatasetRow::new(numbers, pair.target)
}

/// Fewer puzzles than this would make rough quarters.
const FEWEST_FOR_QUARTERS: usize = 400;

/// `wanted` graded rows of the wanted levels, which are the quarters of a draw that is large enough to have them.
fn draw_levels(
    pool: &Pool<'_>,
    wanted: usize,
    options: &DatasetOptions,
    random: &mut Random,
    progress: &Progress,
) -> Result<Vec<DatasetRow>, DatasetError> {
    // Equally difficult puzzles share a level, so a quarter may be a little short.
    let mut drawn =
        ((wanted + wanted / 16) * Level::ALL.len() / options.level_count()).max(FEWEST_FOR_QUARTERS);
    loop {
        let (pairs, are_all) = match draw_pairs(pool, drawn, random.seed(), progress) {
            Err(DatasetError::TooFewExist { existing, .. }) => {
                (draw_pairs(pool, existing as usize, random.seed(), progress)?, true)
            }
            pairs => (pairs?, drawn >= MOST_ROWS),
        };
        let mut rows = Vec::from_iter(pairs.iter().map(|pair| shuffled_row(pair, random)));
        progress.start(grading_units(pool.size, rows.len()));
        grade(pool.game, pool.size, &mut rows, progress)?;
        assign_levels(&mut rows);
        rows.retain(|row| row.level.is_some_and(|level| options.wants(level)));
        if rows.len() >= wanted {
            return Ok(random.choose(&mut rows, wanted).to_vec());
        } else if are_all {
            return Err(DatasetError::TooFewOfLevels { size: pool.size, wanted, existing: rows.len() });
        }
        drawn *= 2;
    }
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

/// Moves about `share` of the rows to the test split, so that they have no numbers, or no target, in common
/// with the training rows. Unless that is none or all, or the split is stable, each split gets some.
pub(super) fn hold_out(
    rows: &mut [DatasetRow],
    share: Share,
    hold_out: HoldOut,
    mut random: Random,
) -> Result<(), DatasetError> {
    if share == Share::NONE || rows.is_empty() {
        return Ok(());
    }
    let groups = match hold_out {
        HoldOut::Numbers => Groups::by(rows, DatasetRow::hand),
        HoldOut::Target => Groups::by(rows, |row| row.target),
        HoldOut::Stable => {
            for row in rows.iter_mut().filter(|row| stable_place(&row.hand()) < share.get()) {
                row.split = Split::Test;
            }
            return Ok(());
        }
    };
    let is_test = if share.get() == 1.0 {
        vec![true; groups.sizes.len()]
    } else if groups.sizes.len() == 1 {
        return Err(DatasetError::NothingToHoldOut { hold_out });
    } else {
        choose_groups(&groups.sizes, share.of(rows.len()), &mut random)
    };
    for (row, group) in rows.iter_mut().zip(groups.of_row) {
        if is_test[group] {
            row.split = Split::Test;
        }
    }
    Ok(())
}

/// A number from 0 up to 1, spread evenly over the hands. Frozen: users count on it to be the same in every release.
fn stable_place(hand: &Hand) -> f64 {
    let mut hash = 0u64;
    for number in hand.numbers() {
        // One step of SplitMix64.
        hash = hash.wrapping_add(u64::from(number.get())).wrapping_add(0x9e37_79b9_7f4a_7c15);
        hash = (hash ^ hash >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        hash = (hash ^ hash >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        hash ^= hash >> 31;
    }
    (hash >> 11) as f64 / (1u64 << 53) as f64
}

/// The rows that have to stay together.
struct Groups {
    of_row: Vec<usize>,
    sizes: Vec<usize>,
}

impl Groups {
    fn by<Key: Hash + Eq>(rows: &[DatasetRow], key: impl Fn(&DatasetRow) -> Key) -> Self {
        let mut groups = Self { of_row: Vec::with_capacity(rows.len()), sizes: Vec::new() };
        let mut numbering = HashMap::default();
        for row in rows {
            let group = *numbering.entry(key(row)).or_insert(groups.sizes.len());
            if group == groups.sizes.len() {
                groups.sizes.push(0);
            }
            groups.sizes[group] += 1;
            groups.of_row.push(group);
        }
        groups
    }
}

/// Goes through two or more groups at random, and takes each that brings the rows nearer to `wanted`.
fn choose_groups(sizes: &[usize], wanted: usize, random: &mut Random) -> Vec<bool> {
    let mut order = Vec::from_iter(0..sizes.len());
    random.choose(&mut order, sizes.len());
    let mut is_chosen = vec![false; sizes.len()];
    let mut rows = 0;
    for &group in &order {
        if (rows + sizes[group]).abs_diff(wanted) < rows.abs_diff(wanted) {
            is_chosen[group] = true;
            rows += sizes[group];
        }
    }
    let is_one_sided = is_chosen.iter().all(|&chosen| chosen == is_chosen[0]);
    if is_one_sided && let Some(smallest) = order.into_iter().min_by_key(|&group| sizes[group]) {
        is_chosen[smallest] = !is_chosen[smallest];
    }
    is_chosen
}

/// Gives each solvable row its quarter among `rows`. Equally difficult ones all get that of their middle.
fn assign_levels(rows: &mut [DatasetRow]) {
    let mut sorted: Vec<Difficulty> = rows.iter().filter_map(|row| row.difficulty).collect();
    sorted.sort_unstable();

    // The lowest difficulty of each level that has any.
    let mut starts: Vec<(Difficulty, Level)> = Vec::new();
    let mut easier = 0;
    for equals in sorted.chunk_by(Difficulty::eq) {
        let level = Level::ALL[(easier + equals.len() / 2) * Level::ALL.len() / sorted.len()];
        if starts.last().is_none_or(|&(_, last)| last != level) {
            starts.push((equals[0], level));
        }
        easier += equals.len();
    }
    for row in rows {
        let Some(difficulty) = row.difficulty else { continue };
        row.level = starts.iter().rfind(|&&(start, _)| start <= difficulty).map(|&(_, level)| level);
    }
}
