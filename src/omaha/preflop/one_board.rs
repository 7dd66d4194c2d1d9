//! Every class of hand against a random hand, on one class of board.
//!
//! Going up through the hands by strength, a total is kept of those so far that contain each set of cards.
//! The hands that share no card with a given one follow by inclusion and exclusion over its subsets.

use super::subsets::{ROOM_FOR_SUBSETS, Subsets};
use crate::omaha::classes::{HandClasses, Ways};

/// A total counts hands in units of so many. The ways to draw any three cards divide it, so that a class's
/// total can be shared out among its sets in whole numbers.
pub(super) const UNIT: i32 = 1_728;

/// Above the number of any strength.
const STRENGTHS: usize = 1 << 13;

/// Some hands that are alike on the board.
#[derive(Clone, Copy, Default)]
pub(super) struct LiveHands {
    pub(super) class: u16,
    /// How many there are.
    pub(super) count: u16,
    strength: u16,
}

/// The hands that one hand beats, and those that it beats or ties, in [`UNIT`]s.
#[derive(Clone, Copy, Default)]
pub(super) struct Beaten {
    pub(super) wins: i32,
    pub(super) wins_and_ties: i32,
}

/// The cards that a board leaves, and what it makes of them.
pub(super) struct Board<'a> {
    /// The strength of each draw of four ranks, flushes aside.
    pub(super) strengths: &'a [u16],
    /// The ranks that are left in its flush suit, and the flush that each suited part makes.
    pub(super) suit: Option<(u16, &'a [u16])>,
    /// For the cards outside that suit.
    pub(super) ways: Ways,
}

/// The working memory of one thread.
pub(super) struct Settler<'a> {
    hands: &'a HandClasses,
    subsets: &'a Subsets,
    live: Vec<LiveHands>,
    /// Weakest first.
    sorted: Vec<LiveHands>,
    /// For each strength: first how many of `live` have it, then where they go in `sorted`.
    places: Box<[u16; STRENGTHS]>,
    wins: Vec<i32>,
    /// For one set of each class, the hands so far that contain it; negative for an odd set.
    totals: Box<[i32; ROOM_FOR_SUBSETS]>,
    /// What one hand adds to each of those.
    increments: Box<[i32; ROOM_FOR_SUBSETS]>,
}

impl<'a> Settler<'a> {
    pub(super) fn new(hands: &'a HandClasses, subsets: &'a Subsets) -> Self {
        Self {
            hands,
            subsets,
            live: Vec::new(),
            sorted: Vec::new(),
            places: bytemuck::zeroed_box(),
            wins: Vec::new(),
            totals: bytemuck::zeroed_box(),
            increments: bytemuck::zeroed_box(),
        }
    }

    /// Gives `take` the result of each class of hand that the board leaves.
    pub(super) fn settle(&mut self, board: &Board<'_>, mut take: impl FnMut(LiveHands, Beaten)) {
        self.list_live(board);
        self.sort();
        self.set_increments(board);
        let totals = &mut *self.totals;
        totals.fill(0);
        let mut all = 0;
        let apart_from = |totals: &[i32; ROOM_FOR_SUBSETS], all: i32, hands: &LiveHands| {
            let subsets = &self.subsets.of_hand[usize::from(hands.class)];
            subsets.iter().fold(all, |sum, &subset| sum + totals[usize::from(subset) % ROOM_FOR_SUBSETS])
        };
        for level in self.sorted.chunk_by(|a, b| a.strength == b.strength) {
            self.wins.clear();
            self.wins.extend(level.iter().map(|hands| apart_from(totals, all, hands)));
            for hands in level {
                let count = i32::from(hands.count);
                all += count * UNIT;
                for &subset in &self.subsets.of_hand[usize::from(hands.class)] {
                    let subset = usize::from(subset) % ROOM_FOR_SUBSETS;
                    totals[subset] += count * self.increments[subset];
                }
            }
            for (hands, &wins) in level.iter().zip(&self.wins) {
                // The last term of the sum is the hand itself, which is among the totals by now.
                take(*hands, Beaten { wins, wins_and_ties: apart_from(totals, all, hands) + UNIT });
            }
        }
    }

    fn list_live(&mut self, board: &Board<'_>) {
        let ways = self
            .hands
            .draws
            .each_ref()
            .map(|draws| Vec::from_iter(draws.iter().map(|draw| board.ways.to_draw(draw) as u16)));
        let (left, flushes) = board.suit.unwrap_or((0, &[u16::MAX]));
        self.live.resize(self.hands.ranks_of.len(), LiveHands::default());
        let mut kept = 0;
        for (part, &flush) in
            self.hands.suited_parts.iter().zip(flushes).filter(|(part, _)| part.mask & !left == 0)
        {
            let ranks_of = &self.hands.ranks_of[part.classes.clone()];
            for ((class, &ranks), &count) in
                (part.classes.start as u16..).zip(ranks_of).zip(&ways[part.outside])
            {
                self.live[kept] =
                    LiveHands { class, count, strength: board.strengths[usize::from(ranks)].min(flush) };
                kept += usize::from(count > 0);
            }
        }
        self.live.truncate(kept);
    }

    /// A counting sort, since there are few strengths and many hands.
    fn sort(&mut self) {
        let places = &mut *self.places;
        places.fill(0);
        for hands in &self.live {
            places[usize::from(hands.strength) % STRENGTHS] += 1;
        }
        let mut next = 0;
        for place in places.iter_mut().rev() {
            next += std::mem::replace(place, next);
        }
        self.sorted.resize(self.live.len(), LiveHands::default());
        for &hands in &self.live {
            let place = &mut places[usize::from(hands.strength) % STRENGTHS];
            self.sorted[usize::from(*place)] = hands;
            *place += 1;
        }
    }

    fn set_increments(&mut self, board: &Board<'_>) {
        let left = board.suit.map_or(0, |(left, _)| left);
        for (increment, subset) in self.increments.iter_mut().zip(&self.subsets.all) {
            if subset.suited & !left == 0 {
                let part = UNIT / board.ways.to_draw(&subset.outside).max(1) as i32;
                *increment = if subset.is_odd { -part } else { part };
            }
        }
    }
}
