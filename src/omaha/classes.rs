//! Boards and hands of four cards, gathered into classes that behave alike, and the ways to deal each class.
//!
//! If flushes did not exist, only ranks would matter: 6,175 classes of board, and 1,820 of hand. At most one
//! suit has three cards on a board. Telling its cards from the others gives 36,608 classes of board for each
//! suit, and 19,266 of hand.

use std::ops::Range as Span;

use arrayvec::ArrayVec;

use super::tables::{PairStrengths, best_flush, ranks_key};
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::tables::masks_of_length;
use crate::sweep::{CHOOSE, Lazy, Multisets, TableCell, multiset_count, multiset_index};

/// The boards that have the same five ranks.
pub(super) struct RankBoard {
    pub(super) draw: RankDraw,
    pub(super) pairs: PairStrengths,
    /// The ways for three or more of the ranks to be in one suit.
    pub(super) flushes: Vec<FlushBoard>,
}

impl RankBoard {
    pub(super) fn all() -> &'static [Self] {
        static ALL: Lazy<Vec<RankBoard>> = Lazy::new(|| {
            Multisets::new(13, 5)
                .filter(|ranks| ranks[0] != ranks[4])
                .map(|ranks| RankBoard::new(&ranks))
                .collect()
        });
        &ALL
    }

    fn new(ranks: &[usize]) -> Self {
        let draw = RankDraw::new(ranks.iter().map(|&rank| rank as u8));
        let mut flushes = Vec::new();
        let mut suited = draw.mask;
        // This step goes down through every subset of the mask.
        while suited != 0 {
            if suited.count_ones() >= 3 {
                let is_outside = |&place: &usize| {
                    suited & 1 << ranks[place] == 0 || ranks[..place].contains(&ranks[place])
                };
                flushes.push(FlushBoard {
                    suited,
                    outside: RankDraw::new((0..5).filter(is_outside).map(|place| draw.ranks[place])),
                });
            }
            suited = (suited - 1) & draw.mask;
        }
        Self { draw, pairs: PairStrengths::on(ranks_key(ranks)), flushes }
    }
}

/// The boards that have the same ranks in some suit, and the same outside it.
pub(super) struct FlushBoard {
    /// A bit for each rank in the suit.
    pub(super) suited: u16,
    pub(super) outside: RankDraw,
}

/// Counts the ways to finish one board.
pub(super) struct BoardSupply {
    board: CardSet,
    undealt: CardSet,
    by_rank: Ways,
    /// For each suit, the draws outside it.
    outside: [Ways; 4],
}

impl BoardSupply {
    pub(super) fn new(board: CardSet, undealt: CardSet) -> Self {
        let among =
            |cards: CardSet| Ways::new(RankSupply::of(undealt & cards), RankSupply::of(board & cards));
        let outside = Suit::ALL.map(|suit| among(CardSet::DECK - CardSet::DECK.of_suit(suit)));
        Self { board, undealt, by_rank: among(CardSet::DECK), outside }
    }

    #[inline]
    pub(super) fn with_ranks(&self, class: &RankBoard) -> u32 {
        self.by_rank.to_draw(&class.draw)
    }

    #[inline]
    pub(super) fn with_flush(&self, class: &FlushBoard, suit: Suit) -> u32 {
        if self.has_suited(class.suited, suit) { self.outside(&class.outside, suit) } else { 0 }
    }

    /// Whether the board can end with just these `ranks` in `suit`.
    #[inline]
    pub(super) fn has_suited(&self, ranks: u16, suit: Suit) -> bool {
        // The ranks that differ from the board's so far must all be new ones that are left.
        (ranks ^ self.board.ranks_in(suit)) & !self.undealt.ranks_in(suit) == 0
    }

    /// The ways for it to end with just this `draw` outside `suit`.
    #[inline]
    pub(super) fn outside(&self, draw: &RankDraw, suit: Suit) -> u32 {
        self.outside[suit as usize].to_draw(draw)
    }
}

pub(super) struct HandClasses {
    /// The draws of 0 to 4 cards. Those of four are the classes of hand when suits are ignored.
    pub(super) draws: [Vec<RankDraw>; 5],
    /// Fewest ranks first. The classes of the first, which is empty, are numbered as the draws of four are.
    pub(super) suited_parts: Vec<SuitedPart>,
    /// For each class, the [`RankDraw::index`] of its four ranks.
    pub(super) ranks_of: Vec<u16>,
    /// By the ranks of a board's suit.
    flushes: Vec<TableCell<Box<[u16]>>>,
}

impl HandClasses {
    pub(super) fn get() -> &'static Self {
        static CLASSES: Lazy<HandClasses> = Lazy::new(HandClasses::new);
        &CLASSES
    }

    fn new() -> Self {
        let draws = [0, 1, 2, 3, 4].map(RankDraw::all);
        let (mut suited_parts, mut ranks_of) = (Vec::new(), Vec::new());
        for suited in 0..=4 {
            for &mask in masks_of_length(suited) {
                let first = ranks_of.len();
                let in_suit = Vec::from_iter((0..13).filter(|rank| mask & 1 << rank != 0));
                for outside in &draws[4 - suited] {
                    ranks_of
                        .push(RankDraw::new(in_suit.iter().chain(&outside.ranks).copied()).index() as u16);
                }
                suited_parts.push(SuitedPart { mask, outside: 4 - suited, classes: first..ranks_of.len() });
            }
        }
        Self { draws, suited_parts, ranks_of, flushes: (0..1 << 13).map(|_| TableCell::new()).collect() }
    }

    /// The strength of the best flush of each suited part with the ranks `on_board`; `u16::MAX` for none.
    pub(super) fn flushes(&self, on_board: u16) -> &[u16] {
        let flush = |part: &SuitedPart| {
            if part.mask & on_board == 0 { best_flush(part.mask, on_board) } else { u16::MAX }
        };
        self.flushes[usize::from(on_board)].get_or_init(|| self.suited_parts.iter().map(flush).collect())
    }
}

/// The ranks that some hands have in one suit.
pub(super) struct SuitedPart {
    /// A bit for each.
    pub(super) mask: u16,
    /// How many cards the hands have outside the suit.
    pub(super) outside: usize,
    /// Its classes: one for each draw of that many cards.
    pub(super) classes: Span<usize>,
}

/// A place in [`Ways`] that no rank uses. There is one way to draw nothing.
const NOTHING: u8 = 127;

/// Up to five ranks, of which at most four are equal.
#[derive(Clone, Debug)]
pub(super) struct RankDraw {
    /// In ascending order.
    pub(super) ranks: ArrayVec<u8, 5>,
    /// A bit for each of them.
    pub(super) mask: u16,
    /// `5 * rank + copies` for each different rank.
    places_in_ways: [u8; 5],
}

impl RankDraw {
    pub(super) fn new(ranks: impl IntoIterator<Item = u8>) -> Self {
        let mut draw = Self { ranks: ranks.into_iter().collect(), mask: 0, places_in_ways: [NOTHING; 5] };
        draw.ranks.sort_unstable();
        for (place, equal) in draw.places_in_ways.iter_mut().zip(draw.ranks.chunk_by(u8::eq)) {
            *place = 5 * equal[0] + equal.len() as u8;
            draw.mask |= 1 << equal[0];
        }
        draw
    }

    /// Every draw of up to four cards, in the order of [`Self::index`].
    pub(super) fn all(size: usize) -> Vec<Self> {
        let mut all = vec![Self::new([]); multiset_count(13, size) as usize];
        for ranks in Multisets::new(13, size) {
            let draw = Self::new(ranks.iter().map(|&rank| rank as u8));
            let index = draw.index();
            all[index] = draw;
        }
        all
    }

    /// A number that no other draw of its size has.
    pub(super) fn index(&self) -> usize {
        multiset_index(self.ranks.iter().map(|&rank| rank.into()))
    }
}

/// How many cards there are of each rank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct RankSupply([u8; 13]);

impl RankSupply {
    pub(super) fn of(cards: CardSet) -> Self {
        Self(Rank::ALL.map(|rank| cards.of_rank(rank).len() as u8))
    }

    /// What is left after `draw`, which must be possible.
    pub(super) fn without(mut self, draw: &RankDraw) -> Self {
        for &rank in &draw.ranks {
            self.0[usize::from(rank)] -= 1;
        }
        self
    }
}

/// Counts the ways to come by the ranks of a [`RankDraw`].
pub(super) struct Ways {
    /// The length is a power of two, so that a look-up needs no bounds check.
    by_place: [u8; 128],
    given_ranks: u16,
}

impl Ways {
    /// The cards that are `given` are part of every draw, and the others come from those that are `left`.
    pub(super) fn new(left: RankSupply, given: RankSupply) -> Self {
        let mut ways = Self { by_place: [0; 128], given_ranks: 0 };
        ways.by_place[usize::from(NOTHING)] = 1;
        for (rank, (left, given)) in left.0.into_iter().zip(given.0).enumerate() {
            let given = usize::from(given);
            ways.by_place[5 * rank + given..5 * rank + 5]
                .copy_from_slice(&CHOOSE[usize::from(left)][..5 - given]);
            ways.given_ranks |= u16::from(given > 0) << rank;
        }
        ways
    }

    #[inline]
    pub(super) fn to_draw(&self, draw: &RankDraw) -> u32 {
        let ways: u32 = draw
            .places_in_ways
            .iter()
            .map(|&place| u32::from(self.by_place[usize::from(place) % 128]))
            .product();
        if self.given_ranks & !draw.mask == 0 { ways } else { 0 }
    }
}
