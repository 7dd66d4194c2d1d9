//! Finding a game's wanted puzzles: all of them, or a seeded draw that is spread over the levels.

use super::choice::HandChoice;
use super::draw_size::DrawSize;
use super::error::{GameError, WorkKind};
use super::game::Game;
use super::jobs::{Found, search_hands, visit_hands};
use super::piles::LevelPiles;
use super::puzzle::Puzzle;
use super::quarters::{LevelScale, Quarters};
use super::warning::Warning;
use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::hand::Hand;
use crate::sweep::{Cancelled, Progress};

/// Puzzles are sorted in memory, at about 200 bytes each.
const MOST_HANDS: u128 = 4_000_000;

/// A draw tries hands for about this long, or so many for each puzzle, before it makes do.
const SEARCH_SECONDS: f64 = 60.0;
const HANDS_PER_PUZZLE: u128 = 50;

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
