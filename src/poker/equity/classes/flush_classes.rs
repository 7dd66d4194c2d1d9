//! The classes of board that have three or more cards of one suit. A class is the ranks in the suit
//! together with the ranks outside it, and has one lane of a list of vectors.

use std::ops::Range as Span;

use arrayvec::ArrayVec;
use wide::i16x8;

use super::group::InSuit;
use super::rank_classes::{RankDraw, StrengthCache, Ways, key_of};
use super::tally::{BoardCounts, LANES};
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::evaluate::key;
use crate::poker::ranking::Ranking;
use crate::poker::tables::{Tables, masks_of_length, suit_key};

/// The 91 ways to draw two ranks fill this many vectors.
const MOST_VECTORS_PER_MASK: usize = 12;

/// The classes whose boards have the same number of cards in the suit.
struct Section {
    /// The ways to draw the cards in the suit, as a bit for each rank.
    masks: Vec<u16>,
    /// The ways to draw the others. Each mask has a lane for each of them.
    others: Vec<RankDraw<2>>,
    /// Whole vectors, unless there is just one lane, so that a mask with a card that is taken can be
    /// skipped. Among three players that is two thirds of them.
    lanes_per_mask: usize,
    vectors: Span<usize>,
}

impl Section {
    fn new(masks: Vec<u16>, others: Vec<RankDraw<2>>, first_vector: usize) -> Self {
        let lanes_per_mask = if others.len() > 1 { others.len().next_multiple_of(LANES) } else { 1 };
        let vectors = first_vector..first_vector + (masks.len() * lanes_per_mask).div_ceil(LANES);
        Self { masks, others, lanes_per_mask, vectors }
    }

    /// Each mask, with its part of all the `lanes`.
    #[inline]
    fn runs<'a>(&'a self, lanes: &'a mut [i16]) -> impl Iterator<Item = (&'a u16, &'a mut [i16])> {
        self.masks.iter().zip(lanes[self.vectors.start * LANES..].chunks_exact_mut(self.lanes_per_mask))
    }

    fn count_boards(&self, taken: u16, ways: &Ways, boards: &mut Vec<BoardCounts>) {
        if self.lanes_per_mask == 1 {
            // No card is drawn outside the suit, so a class is one board.
            for (vector, masks) in self.vectors.clone().zip(self.masks.chunks(LANES)) {
                let is_left = |lane: usize| masks.get(lane).is_some_and(|mask| mask & taken == 0);
                let counts = i16x8::from(std::array::from_fn(|lane| i16::from(is_left(lane))));
                boards.push(BoardCounts { vector, boards: counts });
            }
            return;
        }
        let run: ArrayVec<_, MOST_VECTORS_PER_MASK> =
            self.others.chunks(LANES).map(|others| ways.to_draw_each(others)).collect();
        for (place, mask) in self.masks.iter().enumerate() {
            if mask & taken == 0 {
                let first = self.vectors.start + place * run.len();
                boards.extend(
                    run.iter()
                        .enumerate()
                        .map(|(step, &boards)| BoardCounts { vector: first + step, boards }),
                );
            }
        }
    }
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
        let mut next_vector = 0;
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
            let section = Section::new(masks, others, next_vector);
            next_vector = section.vectors.end;
            section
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

    /// How many vectors can give a flush to somebody who holds `suited` cards of the suit.
    #[inline]
    pub(super) fn vectors_for(&self, suited: usize) -> usize {
        self.sections[suited].vectors.end
    }

    /// The strengths that `held` would have if flushes did not count.
    pub(super) fn strengths_without_flushes(&self, held: [Rank; 2]) -> &[i16x8] {
        self.without_flushes.get_or_fill(held, self.vectors_for(2) * LANES, |lanes| {
            let known = self.board_key.wrapping_add(key_of(held));
            for section in &self.sections {
                for (&mask, run) in section.runs(lanes) {
                    let key = known.wrapping_add(suit_key(mask));
                    for (lane, others) in run.iter_mut().zip(&section.others) {
                        *lane = self.tables.without_flush(key.wrapping_add(others.key)) as i16;
                    }
                }
            }
        })
    }

    pub(super) fn strengths(&self, held: [Rank; 2], in_suit: InSuit) -> &[i16x8] {
        self.with_flushes[in_suit as usize].get_or_fill(held, self.vectors_for(2) * LANES, |lanes| {
            lanes.copy_from_slice(bytemuck::cast_slice(self.strengths_without_flushes(held)));
            let suited = self.on_board | in_suit.mask(held);
            for section in &self.sections[..=in_suit.count()] {
                for (mask, run) in section.runs(lanes) {
                    run.fill(self.tables.flush(suited | mask) as i16);
                }
            }
        })
    }

    /// Sets `boards` to the number of boards in each class of the first [`Self::vectors_for`], when the
    /// players hold `taken` of the suit and `ways` counts the draws outside it.
    pub(super) fn count_boards(&self, suited: usize, taken: u16, ways: &Ways, boards: &mut Vec<BoardCounts>) {
        boards.clear();
        for section in &self.sections[..=suited] {
            section.count_boards(taken, ways, boards);
        }
    }
}
