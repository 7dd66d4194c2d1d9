//! Levels that are the quarters of a game's own puzzles.

use super::error::GameError;
use super::game::Game;
use super::jobs::{Found, search_hands};
use super::puzzle::Puzzle;
use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::hand::{Hand, HandSize, Target};
use crate::sweep::Progress;

/// A game that one core grades in about this long is graded whole. A larger one is sampled.
const WHOLE_GAME_SECONDS: f64 = 5.0;

/// A sample ends at this many puzzles, or at the fewest once it has taken as long as a whole game may.
const SAMPLE_PUZZLES: usize = 4_000;
const FEWEST_SAMPLE_PUZZLES: usize = 200;

/// Where puzzles are rare, a sample makes do with what it has after this long.
const SAMPLE_SECONDS: f64 = 10.0;

/// It is not the draw's seed, so that a puzzle has the same level in every draw.
const SAMPLE_SEED: u64 = 0x2424_2424_2424_2424;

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

/// A puzzle's place in a list from easiest to hardest.
type Place = (Difficulty, Hand);

/// Where the quarters of one game's puzzles part.
pub(super) struct Quarters {
    /// The first puzzle of each level after `easy`. A game of under four puzzles lacks some.
    starts: Vec<Place>,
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
        let most_hands = all_hands.min(time.hands_in(SAMPLE_SECONDS));

        let mut places = Vec::new();
        let mut hands_tried = 0;
        let grade =
            |hands: Vec<Hand>| Vec::from_iter(hands.into_iter().map(|hand| place_of(game, hand, target)));
        let keep = |graded: Vec<Option<Place>>| {
            hands_tried += graded.len() as u128;
            places.extend(graded.into_iter().flatten());
            if !is_sampled {
                return Found { share: 0.0, is_enough: false };
            }
            let enough =
                if hands_tried < hands_of_a_whole_game { SAMPLE_PUZZLES } else { FEWEST_SAMPLE_PUZZLES };
            let share_of = |puzzles: usize| places.len() as f64 / puzzles as f64;
            let time_taken = hands_tried as f64 / hands_of_a_whole_game as f64;
            let share = share_of(SAMPLE_PUZZLES).max(share_of(FEWEST_SAMPLE_PUZZLES).min(time_taken));
            Found { share, is_enough: places.len() >= enough }
        };
        let hands: Box<dyn Iterator<Item = Hand>> = if is_sampled {
            Box::new(game.deck().shuffled_hands(size, SAMPLE_SEED))
        } else {
            Box::new(game.deck().hands(size))
        };
        search_hands(hands, most_hands as usize, time, grade, keep, progress)?;

        if places.is_empty() {
            let hands_drawn = (most_hands < all_hands).then_some(most_hands as usize);
            return Err(GameError::NoQuarters { size, target, hands_drawn });
        }
        places.sort_unstable();
        let mut starts = Vec::new();
        for quarter in 1..Level::ALL.len() {
            starts.extend(places.get((quarter * places.len()).div_ceil(Level::ALL.len())).cloned());
        }
        Ok(Self { starts })
    }

    /// Gives `puzzle` the level of the quarter that it falls in.
    pub(super) fn set_level(&self, puzzle: &mut Puzzle) {
        let place = (puzzle.difficulty, puzzle.hand.clone());
        puzzle.level = Level::ALL[self.starts.partition_point(|start| *start <= place)];
    }
}

fn place_of(game: &Game, hand: Hand, target: Target) -> Option<Place> {
    let difficulty = game.solver().summarize(&hand, target).difficulty?;
    Some((difficulty, hand))
}
