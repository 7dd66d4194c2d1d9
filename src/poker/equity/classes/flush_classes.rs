//! The classes of board that have three or more cards of one suit. A class is the ranks in the suit
//! together with the ranks outside it, and has one lane of a list of vectors.

use std::ops::Range as Span;

use arrayvec::ArrayVec;
use wide::i16x8;

use super::group::InSuit;
use super::rank_classes::{RankDraw, StrengthCache, Ways, key_of, lanes_mut};
use super::tally::LANES;
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::evaluate::key;
use crate::poker::ranking::Ranking;
use crate::poker::tables::{Tables, masks_of_length, suit_key};

/// The classes whose boards have the same number of cards in the suit.
struct Section {
    /// The ways to draw the cards in the suit, as a bit for each rank.
    masks: Vec<u16>,
    /// The ways to draw the others. Each has one lane for each of `masks`.
    others: Vec<RankDraw<2>>,
    lanes: Span<usize>,
}

pub(super) struct FlushClasses {
    /// Suits that have the same ranks on the board, and the same ranks dead, share their classes.
    pub(super) suits: ArrayVec<Suit, 4>,
    pub(super) on_board: u16,
    /// On the board, dead, or not in the deck.
    pub(super) known: u16,
    board_key: u64,
    tables: &'static Tables,
    /// Boards with five, four and three of the suit: a flush needs 0, 1 or 2 from a player.
    sections: [Section; 3],
    without_flushes: StrengthCache,
    /// One for each [`InSuit`].
    with_flushes: [StrengthCache; 4],
}

impl FlushClasses {
    pub(super) fn new(ranking: Ranking, suit: Suit, board: CardSet, dead: CardSet) -> Self {
        let known = (board | dead).ranks_in(suit);
        let to_come = 5 - board.len();
        let mut next_lane = 0;
        let sections = [5usize, 4, 3].map(|in_suit| {
            let (mut masks, mut others) = (Vec::new(), Vec::new());
            if let Some(drawn) = in_suit.checked_sub(board.of_suit(suit).len())
                && drawn <= to_come
            {
                masks.extend(masks_of_length(drawn).iter().filter(|&mask| mask & known == 0));
                if !masks.is_empty() {
                    others = RankDraw::all(to_come - drawn, ranking);
                }
            }
            let lanes = next_lane..next_lane + masks.len() * others.len();
            next_lane = lanes.end.next_multiple_of(LANES);
            Section { masks, others, lanes }
        });
        Self {
            suits: ArrayVec::from_iter([suit]),
            on_board: board.ranks_in(suit),
            known,
            board_key: key(board),
            tables: ranking.tables(),
            sections,
            without_flushes: StrengthCache::new(),
            with_flushes: InSuit::ALL.map(|_| StrengthCache::new()),
        }
    }

    /// How many lanes can give a flush to somebody who holds `suited` cards of the suit.
    #[inline]
    pub(super) fn lanes_for(&self, suited: usize) -> usize {
        self.sections[suited].lanes.end.next_multiple_of(LANES)
    }

    /// Sets each of the first [`Self::lanes_for`] lanes to `value(common(others), mask)`, where `others`
    /// are its ranks outside the suit and `mask` those in it.
    #[inline]
    fn fill<T: Copy>(
        &self,
        suited: usize,
        lanes: &mut [i16],
        common: impl Fn(&RankDraw<2>) -> T,
        value: impl Fn(T, u16) -> i16,
    ) {
        for section in self.sections[..=suited].iter().filter(|section| !section.masks.is_empty()) {
            let runs = lanes[section.lanes.clone()].chunks_exact_mut(section.masks.len());
            for (others, run) in section.others.iter().zip(runs) {
                let common = common(others);
                for (lane, &mask) in run.iter_mut().zip(&section.masks) {
                    *lane = value(common, mask);
                }
            }
        }
    }

    /// The strengths that `held` would have if flushes did not count.
    pub(super) fn strengths_without_flushes(&self, held: [Rank; 2]) -> &[i16x8] {
        self.without_flushes.get_or_fill(held, self.lanes_for(2), |lanes| {
            let known = self.board_key.wrapping_add(key_of(held));
            let strength =
                |key: u64, mask: u16| self.tables.without_flush(key.wrapping_add(suit_key(mask))) as i16;
            self.fill(2, lanes, |others| known.wrapping_add(others.key), strength);
        })
    }

    pub(super) fn strengths(&self, held: [Rank; 2], in_suit: InSuit) -> &[i16x8] {
        self.with_flushes[in_suit as usize].get_or_fill(held, self.lanes_for(2), |lanes| {
            lanes.copy_from_slice(bytemuck::cast_slice(self.strengths_without_flushes(held)));
            let suited = self.on_board | in_suit.mask(held);
            self.fill(in_suit.count(), lanes, |_| (), |(), mask| self.tables.flush(suited | mask) as i16);
        })
    }

    /// Sets `boards` to the number of boards in each of the first [`Self::lanes_for`] classes, when the
    /// players hold `taken` of the suit and `ways` counts the draws outside it.
    pub(super) fn count_boards(&self, suited: usize, taken: u16, ways: &Ways, boards: &mut Vec<i16x8>) {
        boards.resize(self.lanes_for(suited) / LANES, i16x8::ZERO);
        let lanes = lanes_mut(boards);
        for section in &self.sections[..=suited] {
            let padding = section.lanes.end..section.lanes.end.next_multiple_of(LANES);
            lanes[padding].fill(0);
        }
        let unless_taken = |ways: i16, mask: u16| if mask & taken == 0 { ways } else { 0 };
        self.fill(suited, lanes, |others| ways.to_draw(others), unless_taken);
    }
}
