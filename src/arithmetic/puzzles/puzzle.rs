//! A solvable hand as it is set to a player, and its level: by seconds, or its quarter of the game's puzzles.

use super::error::GameError;
use super::game::{Game, GradedHand};
use super::jobs::{Found, search_hands};
use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::expression::Expression;
use crate::arithmetic::hand::{Hand, HandSize, Target};
use crate::arithmetic::{PuzzleError, countdown};
use crate::columns;
use crate::sweep::Progress;
use crate::table::Cell;

/// A game that one core grades in about this long is graded whole. A larger one is sampled.
const WHOLE_GAME_SECONDS: f64 = 5.0;

/// A sample ends at this many puzzles, or at the fewest once it has taken as long as a whole game may.
const SAMPLE_PUZZLES: usize = 4_000;
const FEWEST_SAMPLE_PUZZLES: usize = 200;

/// Where puzzles are rare, a sample makes do with what it has after this long.
const SAMPLE_SECONDS: f64 = 10.0;

/// It is not the draw's seed, so that a puzzle has the same level in every draw.
const SAMPLE_SEED: u64 = 0x2424_2424_2424_2424;

/// A solvable hand. Puzzles sort from easiest to hardest, and equal ones by their cards.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Puzzle {
    /// How long people take over it.
    pub difficulty: Difficulty,
    /// The cards.
    pub hand: Hand,
    /// How many distinct solutions it has.
    pub solutions: u64,
    /// The easiest of them.
    pub solution: Expression,
    level: Level,
}

impl Puzzle {
    /// `None` if the hand has no solution.
    pub(super) fn of(graded: GradedHand) -> Option<Self> {
        let GradedHand { hand, summary, .. } = graded;
        let difficulty = summary.difficulty?;
        Some(Self {
            difficulty,
            level: difficulty.level(),
            hand,
            solutions: summary.solutions,
            solution: summary.solution?,
        })
    }

    /// One of [`Game::countdown`]; `None` if no step makes the target. Its counts are those of the tiles that it uses.
    pub(super) fn of_countdown(
        game: &Game,
        tiles: Hand,
        target: Target,
    ) -> Result<Option<Self>, PuzzleError> {
        let summary = countdown::summarize(game.solver(), &tiles, target)?;
        let puzzle = Self::of(GradedHand { hand: tiles, summary, deals: None });
        Ok(puzzle.map(|puzzle| Self { level: countdown::level_of(puzzle.solution.card_count()), ..puzzle }))
    }

    /// The level of its difficulty, or its quarter of the game if the levels were to be relative. In Countdown, that
    /// of the tiles that it needs.
    pub const fn level(&self) -> Level {
        self.level
    }
}

/// A puzzle with its place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleRow<'a> {
    /// Its place, from 1.
    pub number: usize,
    /// The puzzle.
    pub puzzle: &'a Puzzle,
}

columns! {
    PuzzleRow<'_> as row {
        let puzzle = row.puzzle;
        "number": Label => Cell::count(row.number),
        "cards": Text => Cell::Formatted(&puzzle.hand),
        "level": Text => Cell::Text(puzzle.level.name()),
        "difficulty": Real => puzzle.difficulty.cell(),
        "solutions": Count => Cell::whole(puzzle.solutions),
        "hint": Text => Cell::Text(&puzzle.solution.hint()),
        "solution": Text => Cell::Formatted(&puzzle.solution),
    }
}

/// What the levels stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelScale {
    /// The same bands of seconds in every game; see [`Level`].
    #[default]
    Seconds,
    /// The quarters of the game's own puzzles, or of a fixed sample of them if the game is large.
    Relative,
}

/// What puts puzzles in order, from easiest to hardest.
type SortKey = (Difficulty, Hand);

/// Where the quarters of one game's puzzles part.
pub(super) struct Quarters {
    /// The first puzzle of each level after `easy`. A game of under four puzzles lacks some.
    starts: Vec<SortKey>,
}

impl Quarters {
    /// Those of all hands of `size` cards that make `target`.
    pub(super) fn of(
        game: &Game,
        size: HandSize,
        target: Target,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        let time = TimePerHand::to_grade(size);
        let all_hands = game.deck().hand_count(size);
        let hands_of_a_whole_game = time.hands_in(WHOLE_GAME_SECONDS);
        let is_sampled = all_hands > hands_of_a_whole_game;
        let most_hands = Self::most_hands(game, size);

        let mut keys = Vec::new();
        let mut hands_tried = 0;
        let grade =
            |hands: Vec<Hand>| Vec::from_iter(hands.into_iter().map(|hand| sort_key(game, hand, target)));
        let keep = |graded: Vec<Option<SortKey>>| {
            hands_tried += graded.len() as u128;
            keys.extend(graded.into_iter().flatten());
            if !is_sampled {
                return Found { share: 0.0, is_enough: false };
            }
            let enough =
                if hands_tried < hands_of_a_whole_game { SAMPLE_PUZZLES } else { FEWEST_SAMPLE_PUZZLES };
            let share_of = |puzzles: usize| keys.len() as f64 / puzzles as f64;
            let time_taken = hands_tried as f64 / hands_of_a_whole_game as f64;
            let share = share_of(SAMPLE_PUZZLES).max(share_of(FEWEST_SAMPLE_PUZZLES).min(time_taken));
            Found { share, is_enough: keys.len() >= enough }
        };
        let hands: Box<dyn Iterator<Item = Hand>> = if is_sampled {
            Box::new(game.deck().shuffled_hands(size, SAMPLE_SEED))
        } else {
            Box::new(game.deck().hands(size))
        };
        search_hands(hands, most_hands as usize, time, grade, keep, progress)?;

        if keys.is_empty() {
            let hands_drawn = (most_hands < all_hands).then_some(most_hands as usize);
            return Err(GameError::NoQuarters { size, target, hands_drawn });
        }
        keys.sort_unstable();
        let mut starts = Vec::new();
        for quarter in 1..Level::ALL.len() {
            starts.extend(keys.get((quarter * keys.len()).div_ceil(Level::ALL.len())).cloned());
        }
        Ok(Self { starts })
    }

    /// How many hands [`Self::of`] grades at most.
    pub(super) fn most_hands(game: &Game, size: HandSize) -> u128 {
        game.deck().hand_count(size).min(TimePerHand::to_grade(size).hands_in(SAMPLE_SECONDS))
    }

    /// Gives `puzzle` the level of the quarter that it falls in.
    pub(super) fn set_level(&self, puzzle: &mut Puzzle) {
        let key = (puzzle.difficulty, puzzle.hand.clone());
        puzzle.level = Level::ALL[self.starts.partition_point(|start| *start <= key)];
    }
}

fn sort_key(game: &Game, hand: Hand, target: Target) -> Option<SortKey> {
    let difficulty = game.solver().summarize(&hand, target).difficulty?;
    Some((difficulty, hand))
}
