//! Which hands of a game are wanted.

use std::collections::{BTreeMap, HashSet};

use super::game::Game;
use super::graded::GradedHand;
use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::hand::{Hand, HandSize, Target};
use crate::arithmetic::summary::Summary;

/// Which hands of a game are wanted.
#[derive(Clone, Debug)]
pub struct HandChoice {
    size: HandSize,
    /// Easiest first. If there are none, any hand will do, even one with no solution.
    levels: Vec<Level>,
    needs_one_solution: bool,
    excluded: BTreeMap<Target, HashSet<Hand>>,
}

impl HandChoice {
    /// Every hand of `size` cards.
    pub const fn new(size: HandSize) -> Self {
        Self { size, levels: Vec::new(), needs_one_solution: false, excluded: BTreeMap::new() }
    }

    /// Only puzzles of these levels. An empty list sets no limit.
    #[must_use]
    pub fn with_levels(self, levels: &[Level]) -> Self {
        let levels = Level::ALL.into_iter().filter(|level| levels.contains(level)).collect();
        Self { levels, ..self }
    }

    /// Only puzzles with exactly one distinct solution.
    #[must_use]
    pub fn with_one_solution(self) -> Self {
        Self { needs_one_solution: true, ..self }
    }

    /// Leaves `hand` out of a game whose target is `target`. With another target it is another puzzle.
    pub fn exclude(&mut self, hand: Hand, target: Target) {
        self.excluded.entry(target).or_default().insert(hand);
    }

    /// How many cards a hand has.
    pub const fn size(&self) -> HandSize {
        self.size
    }

    /// The same choice, whatever a puzzle's level.
    pub(super) fn with_any_level(&self) -> Self {
        self.clone().with_levels(&[])
    }

    /// The levels that a wanted puzzle can have, easiest first.
    pub(super) fn levels(&self) -> &[Level] {
        if self.levels.is_empty() { &Level::ALL } else { &self.levels }
    }

    /// Whether a hand has to be graded before it is known to be wanted.
    pub(super) fn needs_grading(&self) -> bool {
        self.needs_one_solution || !self.levels.is_empty()
    }

    pub(super) fn excludes(&self, hand: &Hand, target: Target) -> bool {
        self.excluded.get(&target).is_some_and(|hands| hands.contains(hand))
    }

    /// Whether `hand` is wanted. It is graded only if that is needed to tell.
    pub(super) fn wants(&self, game: &Game, hand: &Hand) -> bool {
        if self.excludes(hand, game.target()) {
            return false;
        }
        !self.needs_grading() || self.admits(&game.solver().summarize(hand, game.target()))
    }

    pub(super) fn grade_if_wanted(&self, game: &Game, hand: Hand) -> Option<GradedHand> {
        if self.excludes(&hand, game.target()) {
            return None;
        }
        let graded = game.grade(hand, game.target());
        self.admits(&graded.summary).then_some(graded)
    }

    pub(super) fn admits(&self, summary: &Summary) -> bool {
        if self.needs_one_solution && summary.solutions != 1 {
            return false;
        }
        self.levels.is_empty()
            || summary.difficulty.is_some_and(|difficulty| self.levels.contains(&difficulty.level()))
    }
}
