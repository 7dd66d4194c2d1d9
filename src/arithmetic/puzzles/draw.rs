//! Finding a game's wanted puzzles: all of them, or a seeded draw that is spread over levels and sheets.

use std::collections::{HashMap, VecDeque};

use super::error::{GameError, Warning, WorkKind};
use super::game::{Game, HandChoice};
use super::jobs::{Found, search_hands, visit_hands};
use super::puzzle::{LevelScale, Puzzle, PuzzleRow, Quarters};
use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::hand::{Hand, Target};
use crate::sweep::{Cancelled, Progress, Random};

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
        Ok(Self { puzzles: puzzles.into_iter().map(|posed| posed.puzzle).collect(), warnings: Vec::new() })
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
        let mut puzzles = Vec::from_iter(drawn.sheets.into_iter().flatten().map(|posed| posed.puzzle));
        puzzles.sort_unstable();
        Ok(Self { puzzles, warnings: drawn.warnings })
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

/// A puzzle with its target.
pub(super) struct Posed {
    pub(super) puzzle: Puzzle,
    pub(super) target: Target,
}

/// Puts the easiest first. In Countdown, that goes first by the tiles that a puzzle needs.
pub(super) fn sort_by_ease(puzzles: &mut [Posed]) {
    fn ease(Posed { puzzle, target }: &Posed) -> impl Ord {
        (puzzle.level(), puzzle.solution.card_count(), puzzle, target)
    }
    puzzles.sort_unstable_by(|a, b| ease(a).cmp(&ease(b)));
}

/// Every puzzle of `game` that `choice` wants, easiest first.
pub(super) fn find_all(
    game: &Game,
    choice: &HandChoice,
    scale: LevelScale,
    progress: &Progress,
) -> Result<Vec<Posed>, GameError> {
    let (time, targets) = (TimePerHand::to_grade(choice.size()), choice.targets(game));
    let hand_count = game.deck().hand_count(choice.size()) * targets.len() as u128;
    check_limits(hand_count, time)?;
    let filter = PuzzleFilter::new(game, choice, scale, progress)?;

    let mut puzzles = Vec::new();
    let hands =
        targets.iter().flat_map(|&target| game.deck().hands(choice.size()).map(move |hand| (hand, target)));
    let keep = |found: Vec<Posed>| -> Result<(), Cancelled> {
        puzzles.extend(found);
        Ok(())
    };
    progress.start(hand_count as u64);
    visit_hands(hands, time, |hands| filter.wanted_puzzles(hands), keep, progress)?;
    sort_by_ease(&mut puzzles);
    Ok(puzzles)
}

pub(super) struct Drawn<T> {
    pub(super) sheets: Vec<Vec<T>>,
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
) -> Result<Drawn<Posed>, GameError> {
    let (time, targets) = (TimePerHand::to_grade(choice.size()), &choice.targets(game));
    let all_hands = game.deck().hand_count(choice.size()) * targets.len() as u128;
    let hand_count = hands_to_try(size.total(), time).min(all_hands);
    check_limits(hand_count, time)?;
    let filter = PuzzleFilter::new(game, choice, scale, progress)?;

    // Each hand starts at a target of its own, and takes another in each round.
    let rounds = Random::stream(seed, 2).permutation(targets.len() as u64);
    let hands = rounds.map(|round| round as usize).flat_map(|round| {
        let mut starts = Random::stream(seed, 1);
        let hands = game.deck().shuffled_hands(choice.size(), seed);
        hands.map(move |hand| (hand, targets[(starts.below(targets.len()) + round) % targets.len()]))
    });
    let mut piles = LevelPiles::new(choice.levels(), size);
    let keep = |found: Vec<Posed>| {
        found.into_iter().for_each(|posed| piles.add(posed.puzzle.level(), posed));
        Found { share: piles.share_found(), is_enough: piles.all_have_their_share() }
    };
    search_hands(hands, hand_count as usize, time, |hands| filter.wanted_puzzles(hands), keep, progress)?;
    piles.deal((hand_count < all_hands).then_some(hand_count as usize))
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
    /// For each target that some hand makes, if the levels are relative.
    quarters: Option<HashMap<Target, Quarters>>,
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
            LevelScale::Relative => Some(quarters_by_target(game, choice, progress)?),
        };
        Ok(Self { game, choice: choice.with_any_level(), levels: choice.levels(), quarters })
    }

    fn wanted_puzzles(&self, hands: Vec<(Hand, Target)>) -> Vec<Posed> {
        let mut puzzles = Vec::new();
        for (hand, target) in hands {
            let graded = self.choice.grade_if_wanted(self.game, hand, target);
            let Some(mut puzzle) = graded.and_then(Puzzle::of) else { continue };
            if let Some(quarters) = &self.quarters {
                let Some(quarters) = quarters.get(&target) else { continue };
                quarters.set_level(&mut puzzle);
            }
            if self.levels.contains(&puzzle.level()) {
                puzzles.push(Posed { puzzle, target });
            }
        }
        puzzles
    }
}

fn quarters_by_target(
    game: &Game,
    choice: &HandChoice,
    progress: &Progress,
) -> Result<HashMap<Target, Quarters>, GameError> {
    let (size, targets) = (choice.size(), choice.targets(game));
    let most_hands = Quarters::most_hands(game, size) * targets.len() as u128;
    WorkKind::Targets.check_limit(most_hands, TimePerHand::to_grade(size))?;
    let mut by_target = HashMap::new();
    for &target in &targets {
        match Quarters::of(game, size, target, progress) {
            Err(GameError::NoQuarters { .. }) if targets.len() > 1 => {}
            quarters => drop(by_target.insert(target, quarters?)),
        }
    }
    Ok(by_target)
}

/// The puzzles that a draw has found: a pile for each level, in the order they were drawn.
pub(super) struct LevelPiles<'a, T> {
    /// The wanted levels, easiest first.
    levels: &'a [Level],
    size: DrawSize,
    piles: [VecDeque<T>; Level::ALL.len()],
}

impl<'a, T> LevelPiles<'a, T> {
    pub(super) fn new(levels: &'a [Level], size: DrawSize) -> Self {
        Self { levels, size, piles: Default::default() }
    }

    pub(super) fn add(&mut self, level: Level, puzzle: T) {
        self.piles[level as usize].push_back(puzzle);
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
    ///
    /// `hands_drawn` is how many hands were tried, unless all were.
    pub(super) fn deal(mut self, hands_drawn: Option<usize>) -> Result<Drawn<T>, GameError> {
        let (found, DrawSize { count, sheets }) = (self.total(), self.size);
        if found < self.size.total() {
            return Err(match sheets {
                Some(sheets) => GameError::TooFewForSheets { sheets, count, found, hands_drawn },
                None => GameError::TooFewPuzzles { wanted: count, found, hands_drawn },
            });
        }
        let warnings = self.shortages(hands_drawn);
        let sheet_count = if self.size.total() == 0 { 0 } else { self.size.sheet_count() };
        let mut sheets = Vec::from_iter((0..sheet_count).map(|_| Vec::new()));
        let mut turns = vec![0; sheet_count];
        for _ in 0..count.min(found) {
            for (sheet, turn) in sheets.iter_mut().zip(&mut turns) {
                sheet.extend(self.take_in_turn(turn));
            }
        }
        Ok(Drawn { sheets, warnings })
    }

    /// The top puzzle of the pile whose `turn` it is. A pile that has run out leaves its turn to the next.
    fn take_in_turn(&mut self, turn: &mut usize) -> Option<T> {
        for _ in Level::ALL {
            let puzzle = self.piles[*turn].pop_front();
            *turn = (*turn + 1) % self.piles.len();
            if puzzle.is_some() {
                return puzzle;
            }
        }
        None
    }
}
