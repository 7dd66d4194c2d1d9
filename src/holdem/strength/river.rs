//! Every holding's result against a random hand, on every board of five cards.
//!
//! Only a suit that has three cards or more on the board can matter. So boards fall into 42,783 kinds,
//! by their ranks and by those in that suit, and on one board holdings fall into kinds likewise.

use std::sync::OnceLock;

use foldhash::HashMap;

use crate::cards::{Card, CardSet, Suit};
use crate::poker::{LineUp, against_random, key};

/// A win against each of the 990 other holdings scores two points, and a tie one.
pub(super) const MOST_POINTS: u16 = 2 * 990;

/// Pairs of the 26 kinds of card: a rank, in the flush suit or not.
const HOLDING_KINDS: usize = 26 * 27 / 2;

/// The points of each kind of holding.
pub(super) type Points = [u16; HOLDING_KINDS];

/// The suit in which a flush is possible on a board.
#[inline]
pub(super) fn flush_suit(board: CardSet) -> Option<Suit> {
    Suit::ALL.into_iter().find(|&suit| board.of_suit(suit).len() >= 3)
}

/// A holding's place in [`Points`].
#[inline]
pub(super) fn holding_kind(one: Card, other: Card, flush_suit: Option<Suit>) -> usize {
    let [one, other] =
        [one, other].map(|card| 2 * card.rank() as usize + usize::from(Some(card.suit()) == flush_suit));
    let (high, low) = (one.max(other), one.min(other));
    high * (high + 1) / 2 + low
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BoardKind {
    ranks_key: u64,
    flush_ranks: u16,
}

impl BoardKind {
    #[inline]
    fn of(board: CardSet) -> Self {
        Self { ranks_key: key(board), flush_ranks: flush_suit(board).map_or(0, |suit| board.ranks_in(suit)) }
    }
}

/// The points on each kind of board, worked out when they are first needed.
pub(super) struct Rivers(HashMap<BoardKind, OnceLock<Box<Points>>>);

impl Rivers {
    /// Makes room for the kinds of these boards.
    pub(super) fn new(boards: impl IntoIterator<Item = CardSet>) -> Self {
        Self(boards.into_iter().map(|board| (BoardKind::of(board), OnceLock::new())).collect())
    }

    /// `line_up` is the calling thread's [`LineUp::of_all_holdings`].
    pub(super) fn points(&self, board: CardSet, line_up: &mut LineUp) -> &Points {
        self.0[&BoardKind::of(board)].get_or_init(|| {
            let suit = flush_suit(board);
            let mut points = Box::new([0; HOLDING_KINDS]);
            against_random(line_up, board, |[high, low], scored| {
                points[holding_kind(high, low, suit)] = scored;
            });
            points
        })
    }
}
