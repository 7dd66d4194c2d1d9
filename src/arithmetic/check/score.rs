//! Scores for many marked answers: accuracy, and the chance that one of k answers to a puzzle is right.

use foldhash::HashMap;

use super::marking::{Dealt, Goal};
use crate::columns;
use crate::table::Cell;

/// What makes two answers answers to the same puzzle: the numbers, in any order, and the target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleKey {
    numbers: Vec<u64>,
    goal: i128,
}

impl PuzzleKey {
    /// That of one puzzle.
    pub fn new(dealt: &Dealt, goal: Goal) -> Self {
        let mut numbers = dealt.numbers().to_vec();
        numbers.sort_unstable();
        Self { numbers, goal: goal.get() }
    }
}

/// The answers so far, by group and by puzzle.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    /// In the order in which they first came.
    groups: Vec<Group>,
    places: HashMap<String, usize>,
}

#[derive(Clone, Debug)]
struct Group {
    name: String,
    puzzles: HashMap<PuzzleKey, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Tally {
    answers: usize,
    correct: usize,
}

impl Scores {
    /// Counts some `answers` to a `puzzle`, of which so many are `correct`.
    pub fn add(&mut self, group: &str, puzzle: PuzzleKey, answers: usize, correct: usize) {
        let place = self.places.get(group).copied().unwrap_or(self.groups.len());
        if place == self.groups.len() {
            self.places.insert(group.to_owned(), place);
            self.groups.push(Group { name: group.to_owned(), puzzles: HashMap::default() });
        }
        let tally = self.groups[place].puzzles.entry(puzzle).or_default();
        tally.answers += answers;
        tally.correct += correct.min(answers);
    }

    /// A row for each group, with its pass at each k of `tries`.
    pub fn rows(&self, tries: &[usize]) -> Vec<ScoreRow> {
        self.groups.iter().map(|group| group.row(tries)).collect()
    }
}

impl Group {
    fn row(&self, tries: &[usize]) -> ScoreRow {
        // Sorted, they add up to the same last digit in every run.
        let mut tallies = Vec::from_iter(self.puzzles.values().copied());
        tallies.sort_unstable();
        let mean_pass_at = |k: usize| {
            let mut sum = 0.0;
            for alike in tallies.chunk_by(Tally::eq) {
                sum += alike.len() as f64 * alike[0].pass_at(k)?;
            }
            Some(sum / tallies.len() as f64)
        };
        ScoreRow {
            group: self.name.clone(),
            puzzles: tallies.len(),
            answers: tallies.iter().map(|tally| tally.answers).sum(),
            correct: tallies.iter().map(|tally| tally.correct).sum(),
            passes: tries.iter().map(|&k| (k, mean_pass_at(k))).collect(),
        }
    }
}

impl Tally {
    /// The chance that `k` of the answers, drawn without putting back, hold a right one: 1 - C(n-c, k) / C(n, k).
    fn pass_at(self, k: usize) -> Option<f64> {
        if self.answers < k {
            return None;
        }
        let (mut pass, mut all_wrong) = (0.0, 1.0);
        for drawn in 0..k.min(self.answers - self.correct + 1) {
            let first_right = all_wrong * self.correct as f64 / (self.answers - drawn) as f64;
            pass += first_right;
            all_wrong -= first_right;
        }
        Some(if self.answers - self.correct < k { 1.0 } else { pass })
    }
}

/// How one group of answers did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScoreRow {
    /// Its name.
    pub group: String,
    /// How many different puzzles it has.
    pub puzzles: usize,
    /// How many answers.
    pub answers: usize,
    /// How many of those are right.
    pub correct: usize,
    /// Each k, with the mean over the puzzles of their pass at k; None if one has fewer answers.
    pub passes: Vec<(usize, Option<f64>)>,
}

columns! {
    ScoreRow as row {
        "group": UserText => Cell::Text(&row.group),
        "puzzles": Count => Cell::count(row.puzzles),
        "answers": Count => Cell::count(row.answers),
        "accuracy": Share => Cell::ratio(row.correct as u64, row.answers as u64),
    }
    optional(passes: &[(usize, Option<f64>)] = &row.passes) {
        [for pass in passes] {
            (format!("pass_at_{}", pass.0)): Share => pass.1.map_or(Cell::Empty, Cell::Real),
        }
    }
}
