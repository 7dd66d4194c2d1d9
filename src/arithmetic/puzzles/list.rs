//! Lists of puzzles: all that a game has, or a seeded draw that is spread over the levels.

use super::choice::HandChoice;
use super::error::{GameError, WorkKind};
use super::estimate::TimePerHand;
use super::game::Game;
use super::jobs::visit_hands;
use super::puzzle::{Puzzle, PuzzleRow};
use super::warning::Warning;
use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::hand::Hand;
use crate::sweep::{Cancelled, Progress};

/// Puzzles are sorted in memory, at about 200 bytes each.
const MOST_HANDS: u128 = 4_000_000;

/// A draw tries hands for about this long, or so many for each puzzle, before it makes do.
const SEARCH_SECONDS: f64 = 60.0;
const HANDS_PER_PUZZLE: u128 = 50;

/// Some puzzles of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleList {
    /// Easiest first.
    pub puzzles: Vec<Puzzle>,
    /// How the list falls short of what was asked for.
    pub warnings: Vec<Warning>,
}

impl PuzzleList {
    /// Every puzzle of `game` that `choice` wants.
    pub fn all(game: &Game, choice: &HandChoice, progress: &Progress) -> Result<Self, GameError> {
        let time = TimePerHand::to_grade(choice.size());
        let hand_count = game.deck().hand_count(choice.size());
        check_limits(hand_count, time)?;

        let mut puzzles = Vec::new();
        let solve = |hands: Vec<Hand>| wanted_puzzles(game, choice, hands);
        let keep = |found: Vec<Puzzle>| -> Result<(), Cancelled> {
            puzzles.extend(found);
            Ok(())
        };
        progress.start(hand_count as u64);
        visit_hands(game.deck().hands(choice.size()), time, progress, solve, keep)?;
        puzzles.sort_unstable();
        Ok(Self { puzzles, warnings: Vec::new() })
    }

    /// Draws `count` different puzzles, evenly over the wanted levels as far as those have enough.
    /// The same seed draws the same puzzles.
    pub fn draw(
        game: &Game,
        choice: &HandChoice,
        count: usize,
        seed: u64,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        let time = TimePerHand::to_grade(choice.size());
        let all_hands = game.deck().hand_count(choice.size());
        let hand_count = hands_to_try(count, time).min(all_hands);
        check_limits(hand_count, time)?;

        let mut piles = LevelPiles::new(choice.levels(), count);
        let hands = game.deck().shuffled_hands(choice.size(), seed).take(hand_count as usize);
        let solve = |hands: Vec<Hand>| wanted_puzzles(game, choice, hands);
        let keep = |found: Vec<Puzzle>| {
            piles.add(found);
            if piles.all_have_their_share() { Err(Stop::EnoughFound) } else { Ok(()) }
        };
        progress.start(hand_count as u64);
        if let Err(Stop::Cancelled(cancelled)) = visit_hands(hands, time, progress, solve, keep) {
            return Err(cancelled.into());
        }

        let hands_drawn = (hand_count < all_hands).then_some(hand_count as usize);
        if piles.total() < count {
            return Err(GameError::TooFewPuzzles { wanted: count, found: piles.total(), hands_drawn });
        }
        let warnings = piles.shortages(hands_drawn);
        let mut puzzles = piles.take_in_turns();
        puzzles.sort_unstable();
        Ok(Self { puzzles, warnings })
    }

    /// The puzzles, numbered from 1.
    pub fn rows(&self) -> impl Iterator<Item = PuzzleRow<'_>> {
        (1..).zip(&self.puzzles).map(|(number, puzzle)| PuzzleRow { number, puzzle })
    }
}

/// How many hands a draw of `count` puzzles may try, if the game has that many.
fn hands_to_try(count: usize, time: TimePerHand) -> u128 {
    let count = count as u128;
    let plenty = (HANDS_PER_PUZZLE * count).max(time.hands_in(SEARCH_SECONDS));
    // A count that is itself over the limit stays so, and is refused.
    plenty.min(MOST_HANDS).max(count)
}

fn check_limits(hands: u128, time: TimePerHand) -> Result<(), GameError> {
    if hands > MOST_HANDS {
        return Err(GameError::TooManyToSort { hands, limit: MOST_HANDS });
    }
    time.check_limit(hands, WorkKind::Puzzles)
}

fn wanted_puzzles(game: &Game, choice: &HandChoice, hands: Vec<Hand>) -> Vec<Puzzle> {
    hands.into_iter().filter_map(|hand| choice.grade_if_wanted(game, hand)).filter_map(Puzzle::of).collect()
}

/// Why a draw ends before it has tried all its hands.
enum Stop {
    EnoughFound,
    Cancelled(Cancelled),
}

impl From<Cancelled> for Stop {
    fn from(cancelled: Cancelled) -> Self {
        Self::Cancelled(cancelled)
    }
}

/// The puzzles that a draw has found: a pile for each level, in the order they were drawn.
struct LevelPiles<'a> {
    /// The wanted levels, easiest first.
    levels: &'a [Level],
    /// How many puzzles are wanted in all.
    count: usize,
    piles: [Vec<Puzzle>; Level::ALL.len()],
}

impl<'a> LevelPiles<'a> {
    fn new(levels: &'a [Level], count: usize) -> Self {
        Self { levels, count, piles: Default::default() }
    }

    fn add(&mut self, puzzles: Vec<Puzzle>) {
        for puzzle in puzzles {
            self.piles[puzzle.level() as usize].push(puzzle);
        }
    }

    fn found(&self, level: Level) -> usize {
        self.piles[level as usize].len()
    }

    fn total(&self) -> usize {
        self.piles.iter().map(Vec::len).sum()
    }

    fn even_share(&self) -> usize {
        self.count / self.levels.len()
    }

    fn all_have_their_share(&self) -> bool {
        // What does not divide evenly goes to the easiest levels.
        let left_over = self.count % self.levels.len();
        for (place, &level) in self.levels.iter().enumerate() {
            if self.found(level) < self.even_share() + usize::from(place < left_over) {
                return false;
            }
        }
        true
    }

    fn shortages(&self, hands_drawn: Option<usize>) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for &level in self.levels {
            let found = self.found(level);
            if found < self.even_share() {
                warnings.push(Warning::TooFewOfLevel { level, found, hands_drawn });
            }
        }
        warnings
    }

    /// The levels take turns, easiest first, and one that runs out leaves its turns to the others.
    fn take_in_turns(self) -> Vec<Puzzle> {
        let count = self.count.min(self.total());
        let mut piles = self.piles.map(Vec::into_iter);
        let mut taken = Vec::with_capacity(count);
        while taken.len() < count {
            for pile in &mut piles {
                taken.extend(pile.next());
            }
        }
        taken.truncate(count);
        taken
    }
}
