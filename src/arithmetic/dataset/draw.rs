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
        let mut random = Random::new(options.seed);

        // Everything is drawn before anything is graded, so that a shortage is found early.
        let mut rows = Vec::with_capacity(options.count);
        let quotas = quotas(options);
        for quota in &quotas {
            for (solvable, wanted) in [(true, quota.solvable), (false, quota.unsolvable)] {
                let pool = Pool { game, size: quota.size, targets: &targets, solvable };
                for pair in draw_pairs(&pool, wanted, random.seed(), progress)? {
                    rows.push(shuffled_row(&pair, &mut random));
                }
            }
        }
        progress.check()?;
        hold_out(&mut rows, options.test, options.hold_out, Random::new(random.seed()))?;

        progress.start(quotas.iter().map(|quota| grading_units(quota.size, quota.solvable)).sum());
        let mut start = 0;
        for quota in &quotas {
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

    /// Its numbers as a hand, which has them in ascending order.
    pub fn hand(&self) -> Hand {
        Hand::collect(self.numbers.iter().copied())
    }
}

columns! {
    DatasetRow as row {
        let numbers = row.numbers.iter().map(|number| number.get().into());
        let numbers = ArrayVec::<u64, MOST_CARDS>::from_iter(numbers);
        "nums": List => Cell::List(&numbers),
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
    let limit = MOST_ROWS.min((SECONDS_IN_A_DAY / seconds_for_a_row) as usize);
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

fn shuffled_row(pair: &Pair, random: &mut Random) -> DatasetRow {
    let mut numbers: ArrayVec<Number, MOST_CARDS> = pair.hand.numbers().iter().copied().collect();
    random.choose(&mut numbers, pair.hand.numbers().len());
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

/// Moves about `share` of the rows to the test split, so that they have no numbers, or no target, in common
/// with the training rows. Unless that is none or all, each split gets some.
fn hold_out(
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
