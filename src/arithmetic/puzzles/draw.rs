//! Finding a game's wanted puzzles: all of them, or a seeded draw that is spread over levels and sheets.

use std::collections::VecDeque;

use super::error::{GameError, Warning, WorkKind};
use super::game::{Game, HandChoice};
use super::jobs::{Found, search_hands, visit_hands};
use super::puzzle::{LevelScale, Puzzle, PuzzleRow, Quarters};
use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::estimate::TimePerHand;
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
        let puzzles = find_all(game, choice, LevelScale::Seconds, progress)?;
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
        let drawn = draw(game, choice, LevelScale::Seconds, DrawSize::new(count), seed, progress)?;
        Ok(Self { puzzles: drawn.sheets.into_iter().flatten().collect(), warnings: drawn.warnings })
    }

    /// The puzzles, numbered from 1.
    pub fn rows(&self) -> impl Iterator<Item = PuzzleRow<'_>> {
        (1..).zip(&self.puzzles).map(|(number, puzzle)| PuzzleRow { number, puzzle })
    }
}

/// How many puzzles to draw, and for how many sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawSize {
    /// For each sheet.
    count: usize,
    pub(super) sheets: Option<usize>,
}

impl DrawSize {
    /// One list of `count` puzzles.
    pub const fn new(count: usize) -> Self {
        Self { count, sheets: None }
    }

    /// That many puzzles for each of `sheets` numbered sheets.
    #[must_use]
    pub const fn for_sheets(self, sheets: usize) -> Self {
        Self { sheets: Some(sheets), ..self }
    }

    /// How many puzzles that is in all, or `usize::MAX` if it is more.
    pub fn total(self) -> usize {
        self.count.saturating_mul(self.sheet_count())
    }

    fn sheet_count(self) -> usize {
        self.sheets.unwrap_or(1)
    }
}

/// Every puzzle of `game` that `choice` wants, easiest first.
pub(super) fn find_all(
    game: &Game,
    choice: &HandChoice,
    scale: LevelScale,
    progress: &Progress,
) -> Result<Vec<Puzzle>, GameError> {
    let time = TimePerHand::to_grade(choice.size());
    let hand_count = game.deck().hand_count(choice.size());
    check_limits(hand_count, time)?;
    let filter = PuzzleFilter::new(game, choice, scale, progress)?;

    let mut puzzles = Vec::new();
    let solve = |hands: Vec<Hand>| filter.wanted_puzzles(hands);
    let keep = |found: Vec<Puzzle>| -> Result<(), Cancelled> {
        puzzles.extend(found);
        Ok(())
    };
    progress.start(hand_count as u64);
    visit_hands(game.deck().hands(choice.size()), time, solve, keep, progress)?;
    puzzles.sort_unstable();
    Ok(puzzles)
}

pub(super) struct Drawn {
    /// Each has its easiest puzzle first.
    pub(super) sheets: Vec<Vec<Puzzle>>,
    pub(super) warnings: Vec<Warning>,
}

/// Tries hands in an order that `seed` chooses, until each wanted level has its share of every sheet.
pub(super) fn draw(
    game: &Game,
    choice: &HandChoice,
    scale: LevelScale,
    size: DrawSize,
    seed: u64,
    progress: &Progress,
) -> Result<Drawn, GameError> {
    let time = TimePerHand::to_grade(choice.size());
    let all_hands = game.deck().hand_count(choice.size());
    let hand_count = hands_to_try(size.total(), time).min(all_hands);
    check_limits(hand_count, time)?;
    let filter = PuzzleFilter::new(game, choice, scale, progress)?;

    let mut piles = LevelPiles::new(choice.levels(), size);
    let hands = game.deck().shuffled_hands(choice.size(), seed);
    let solve = |hands: Vec<Hand>| filter.wanted_puzzles(hands);
    let keep = |found: Vec<Puzzle>| {
        piles.add(found);
        Found { share: piles.share_found(), is_enough: piles.all_have_their_share() }
    };
    search_hands(hands, hand_count as usize, time, solve, keep, progress)?;

    let hands_drawn = (hand_count < all_hands).then_some(hand_count as usize);
    let found = piles.total();
    if found < size.total() {
        return Err(match size.sheets {
            Some(sheets) => GameError::TooFewForSheets { sheets, count: size.count, found, hands_drawn },
            None => GameError::TooFewPuzzles { wanted: size.count, found, hands_drawn },
        });
    }
    let warnings = piles.shortages(hands_drawn);
    Ok(Drawn { sheets: piles.deal_to_sheets(), warnings })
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
    WorkKind::Puzzles.check_limit(hands, time)
}

/// Makes puzzles of hands, gives each its level, and keeps the wanted ones.
struct PuzzleFilter<'a> {
    game: &'a Game,
    /// A choice knows only levels in seconds, so the wanted levels are kept apart from it.
    choice: HandChoice,
    levels: &'a [Level],
    quarters: Option<Quarters>,
}

impl<'a> PuzzleFilter<'a> {
    fn new(
        game: &'a Game,
        choice: &'a HandChoice,
        scale: LevelScale,
        progress: &Progress,
    ) -> Result<Self, GameError> {
        let quarters = match scale {
            LevelScale::Seconds => None,
            LevelScale::Relative => Some(Quarters::of(game, choice.size(), game.target(), progress)?),
        };
        Ok(Self { game, choice: choice.with_any_level(), levels: choice.levels(), quarters })
    }

    fn wanted_puzzles(&self, hands: Vec<Hand>) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for hand in hands {
            let graded = self.choice.grade_if_wanted(self.game, hand);
            let Some(mut puzzle) = graded.and_then(Puzzle::of) else { continue };
            if let Some(quarters) = &self.quarters {
                quarters.set_level(&mut puzzle);
            }
            if self.levels.contains(&puzzle.level()) {
                puzzles.push(puzzle);
            }
        }
        puzzles
    }
}

/// The puzzles that a draw has found: a pile for each level, in the order they were drawn.
struct LevelPiles<'a> {
    /// The wanted levels, easiest first.
    levels: &'a [Level],
    size: DrawSize,
    piles: [VecDeque<Puzzle>; Level::ALL.len()],
}

impl<'a> LevelPiles<'a> {
    fn new(levels: &'a [Level], size: DrawSize) -> Self {
        Self { levels, size, piles: Default::default() }
    }

    fn add(&mut self, puzzles: Vec<Puzzle>) {
        for puzzle in puzzles {
            self.piles[puzzle.level() as usize].push_back(puzzle);
        }
    }

    fn found(&self, level: Level) -> usize {
        self.piles[level as usize].len()
    }

    fn total(&self) -> usize {
        self.piles.iter().map(VecDeque::len).sum()
    }

    /// How many puzzles of each level a sheet has at least.
    fn even_share(&self) -> usize {
        self.size.count / self.levels.len()
    }

    /// Whether `level` has `share` puzzles for every sheet.
    fn has_share(&self, level: Level, share: usize) -> bool {
        self.found(level) >= share.saturating_mul(self.size.sheet_count())
    }

    fn all_have_their_share(&self) -> bool {
        // What does not divide evenly goes to the easiest levels.
        let left_over = self.size.count % self.levels.len();
        for (place, &level) in self.levels.iter().enumerate() {
            if !self.has_share(level, self.even_share() + usize::from(place < left_over)) {
                return false;
            }
        }
        true
    }

    /// About how much of its share the level has that is furthest behind.
    fn share_found(&self) -> f64 {
        let fewest = self.levels.iter().map(|&level| self.found(level)).min().unwrap_or(0);
        (fewest * self.levels.len()) as f64 / self.size.total().max(1) as f64
    }

    fn shortages(&self, hands_drawn: Option<usize>) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for &level in self.levels {
            if !self.has_share(level, self.even_share()) {
                warnings.push(Warning::TooFewOfLevel { level, found: self.found(level), hands_drawn });
            }
        }
        warnings
    }

    /// Each sheet gets one puzzle before any gets another, so that a level that runs out is short
    /// on all of them alike. On a sheet the levels take turns, easiest first.
    fn deal_to_sheets(mut self) -> Vec<Vec<Puzzle>> {
        if self.size.total() == 0 {
            return Vec::new();
        }
        let mut sheets: Vec<Vec<Puzzle>> = vec![Vec::new(); self.size.sheet_count()];
        for _ in 0..self.size.count {
            for sheet in &mut sheets {
                let turn = sheet.last().map_or(0, |last| last.level() as usize + 1);
                sheet.extend(self.take_from(turn));
            }
        }
        for sheet in &mut sheets {
            sheet.sort_unstable();
        }
        sheets
    }

    /// The top puzzle of the pile at `turn`. A pile that has run out leaves its turn to the next.
    fn take_from(&mut self, turn: usize) -> Option<Puzzle> {
        let pile_count = self.piles.len();
        (turn..turn + pile_count).find_map(|pile| self.piles[pile % pile_count].pop_front())
    }
}
