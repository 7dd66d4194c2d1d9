//! The streets, and the way from a holding and board to the number of their row and back.

use foldhash::HashMap;

use crate::cards::{Card, CardError, CardSet, Rank};
use crate::poker::Holding;
use crate::poker::suit_classes::{BoardClass, SUIT_ORDER, class_size, descending, from_masks};
use crate::sweep::TableCell;

/// How much of the board is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Street {
    /// Three cards.
    Flop,
    /// Four.
    Turn,
    /// All five.
    River,
}

impl Street {
    /// The street that has a board of this size.
    #[inline]
    pub fn of(board: CardSet) -> Result<Self, StrengthError> {
        match board.len() {
            3 => Ok(Self::Flop),
            4 => Ok(Self::Turn),
            5 => Ok(Self::River),
            cards => Err(StrengthError::Board(cards)),
        }
    }

    /// How many cards its board has.
    pub const fn board_size(self) -> usize {
        match self {
            Self::Flop => 3,
            Self::Turn => 4,
            Self::River => 5,
        }
    }

    /// How many rows its table has.
    pub fn rows(self) -> usize {
        Numbering::of(self).first_rows.last().copied().unwrap_or(0)
    }
}

pub(super) const MOST_BINS: usize = 1_000;

/// Why there is no row or table to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrengthError {
    /// A card that is both in the holding and on the board.
    #[error(transparent)]
    Cards(#[from] CardError),
    /// A board of this many cards, which is no flop, turn or river.
    #[error("a board has 3 to 5 cards, not {0}")]
    Board(usize),
    /// Too many bins.
    #[error("there can be up to 1,000 bins, not {0}")]
    Bins(usize),
}

/// The row of `hand` on a `board` of three to five cards, in the table of the board's street.
#[inline]
pub fn row_number(hand: Holding, board: CardSet) -> Result<usize, StrengthError> {
    let numbering = Numbering::of(Street::of(board)?);
    board.join(hand.into())?;
    let suits = sorted_suits(hand.into(), board);
    let (on_board, held) = (suits.map(|suit| (suit >> 16) as u16), suits.map(|suit| suit as u16));
    let rows = numbering.by_board[&from_masks(on_board)];
    let layout = &numbering.layouts[usize::from(rows.layout)];

    // A bit for each suit that the holding has a card of.
    let has_cards = (0..4).fold(0u32, |bits, suit| bits | u32::from(held[suit] != 0) << suit);
    let (first, second) = (has_cards.trailing_zeros() as usize, has_cards.ilog2() as usize);
    // The ranks that are left below a card, counted by a table because not every processor has an instruction for it.
    let place_among_left = |suit: usize, rank: u32| {
        usize::from(BITS_SET[usize::from(!on_board[suit] & ((1 << rank) - 1)) % BITS_SET.len()])
    };
    let first_place = place_among_left(first, (held[first] | 1).ilog2());
    let second_place = place_among_left(second, u32::from(held[second]).trailing_zeros() % 16);
    Ok(rows.first_row as usize + usize::from(layout.starts[first][second][first_place % 16]) + second_place)
}

/// The holding and board of a `row` of the table of `street`; none if there are not so many rows.
pub fn deal_at(street: Street, row: usize) -> Option<(Holding, CardSet)> {
    let numbering = Numbering::of(street);
    let place = numbering.first_rows.partition_point(|&first| first <= row) - 1;
    let cards = *numbering.boards.get(place)?;
    let board = Board::new(cards);
    let mut offset = row - numbering.first_rows[place];
    for pair in suit_pairs() {
        let rows_before =
            |place: usize| Board::rows_before(board.block(pair), place, board.left(pair.second));
        let Some(first_place) = (0..board.left(pair.first)).find(|&place| offset < rows_before(place + 1))
        else {
            offset -= rows_before(board.left(pair.first));
            continue;
        };
        let card =
            |suit: usize, place: usize| Some(Card::new(board.ranks_left(suit).nth(place)?, SUIT_ORDER[suit]));
        let (first, second) =
            (card(pair.first, first_place)?, card(pair.second, offset - rows_before(first_place))?);
        return Some((Holding::new(first, second).ok()?, cards));
    }
    None
}

/// Calls `visit` with the two cards of each holding that has a row on a standard `board`, in the order of the rows.
#[inline]
pub(super) fn for_each_holding(board: CardSet, mut visit: impl FnMut(Card, Card)) {
    let board = Board::new(board);
    let left: [arrayvec::ArrayVec<Card, 13>; 4] = std::array::from_fn(|suit| {
        board.ranks_left(suit).map(|rank| Card::new(rank, SUIT_ORDER[suit])).collect()
    });
    for pair in suit_pairs() {
        let block = board.block(pair);
        for (place, &first) in left[pair.first].iter().enumerate() {
            let seconds = match block {
                Block::Skipped => 0,
                Block::Lower => place,
                Block::NoHigher => place + 1,
                Block::Free => left[pair.second].len(),
            };
            for &second in &left[pair.second][..seconds] {
                visit(first, second);
            }
        }
    }
}

/// What each suit holds, as numbers that sort the suits into their standard order.
#[inline]
fn sorted_suits(hand: CardSet, board: CardSet) -> [u32; 4] {
    descending(SUIT_ORDER.map(|suit| u32::from(board.ranks_in(suit)) << 16 | u32::from(hand.ranks_in(suit))))
}

/// How many deals of a holding and a board are in the class of these.
pub(super) fn deals_in_class(hand: CardSet, board: CardSet) -> u32 {
    class_size(sorted_suits(hand, board))
}

/// The rows of one board. Many boards share one.
struct Layout {
    /// Where the rows start that have two suits, and a first card at some place among those left in its suit.
    starts: [[[u16; 16]; 4]; 4],
    rows: u16,
}

#[derive(Clone, Copy)]
struct BoardRows {
    first_row: u32,
    /// A place in [`Numbering::layouts`].
    layout: u16,
}

/// Where the rows of each board of one street are.
pub(super) struct Numbering {
    /// In the order of their rows.
    pub(super) boards: Vec<CardSet>,
    /// The first row of each board, and then the number of rows.
    pub(super) first_rows: Vec<usize>,
    by_board: HashMap<CardSet, BoardRows>,
    layouts: Vec<Layout>,
}

impl Numbering {
    #[inline]
    pub(super) fn of(street: Street) -> &'static Self {
        static ALL: [TableCell<Numbering>; 3] = [const { TableCell::new() }; 3];
        ALL[street as usize].get_or_init(|| Self::new(street))
    }

    fn new(street: Street) -> Self {
        let boards =
            Vec::from_iter(BoardClass::all(street.board_size()).into_iter().map(|class| class.board));
        let mut by_board = HashMap::with_capacity_and_hasher(boards.len(), Default::default());
        let (mut layouts, mut layout_places) = (Vec::new(), HashMap::default());
        let mut first_rows = vec![0];
        let mut next_row = 0;
        for &board in &boards {
            let masks = Board::new(board);
            let place = *layout_places.entry(masks.shape()).or_insert_with(|| {
                layouts.push(masks.layout());
                layouts.len() as u16 - 1
            });
            by_board.insert(board, BoardRows { first_row: next_row as u32, layout: place });
            next_row += usize::from(layouts[usize::from(place)].rows);
            first_rows.push(next_row);
        }
        Self { boards, first_rows, by_board, layouts }
    }
}

/// A board in its standard suits.
#[derive(Clone, Copy)]
struct Board {
    /// Its ranks in the suits of [`SUIT_ORDER`].
    masks: [u16; 4],
}

impl Board {
    fn new(cards: CardSet) -> Self {
        Self { masks: SUIT_ORDER.map(|suit| cards.ranks_in(suit)) }
    }

    fn is_like_the_suit_before(self, suit: usize) -> bool {
        suit > 0 && self.masks[suit] == self.masks[suit - 1]
    }

    fn block(self, SuitPair { first, second }: SuitPair) -> Block {
        if self.is_like_the_suit_before(first) {
            Block::Skipped
        } else if second == first {
            Block::Lower
        } else if !self.is_like_the_suit_before(second) {
            Block::Free
        } else if second == first + 1 {
            Block::NoHigher
        } else {
            Block::Skipped
        }
    }

    /// How many cards of a suit are left.
    fn left(self, suit: usize) -> usize {
        13 - self.masks[suit].count_ones() as usize
    }

    /// How many rows of a block have a first card below the suit's `place`th card that is left.
    #[inline]
    fn rows_before(block: Block, place: usize, left_in_second_suit: usize) -> usize {
        match block {
            Block::Skipped => 0,
            Block::Lower => place * place.saturating_sub(1) / 2,
            Block::NoHigher => place * (place + 1) / 2,
            Block::Free => place * left_in_second_suit,
        }
    }

    /// All that its [`Layout`] depends on.
    fn shape(self) -> [(usize, bool); 4] {
        [0, 1, 2, 3].map(|suit| (self.left(suit), self.is_like_the_suit_before(suit)))
    }

    fn layout(self) -> Layout {
        let mut layout = Layout { starts: [[[0; 16]; 4]; 4], rows: 0 };
        for pair @ SuitPair { first, second } in suit_pairs() {
            let rows_before =
                |place: usize| Self::rows_before(self.block(pair), place, self.left(second)) as u16;
            for place in 0..self.left(first) {
                layout.starts[first][second][place] = layout.rows + rows_before(place);
            }
            layout.rows += rows_before(self.left(first));
        }
        layout
    }

    /// The ranks that are left in a suit, lowest first.
    fn ranks_left(self, suit: usize) -> impl Iterator<Item = Rank> {
        Rank::ALL.into_iter().filter(move |&rank| self.masks[suit] & 1 << rank as u32 == 0)
    }
}

/// How many ranks each set of those below the ace has.
static BITS_SET: [u8; 1 << 12] = {
    let mut counts = [0; 1 << 12];
    let mut mask = 0;
    while mask < counts.len() {
        counts[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    counts
};

/// The places in [`SUIT_ORDER`] of a holding's two suits.
#[derive(Clone, Copy)]
struct SuitPair {
    first: usize,
    second: usize,
}

/// How the second card's rank is bounded by the first's, among the holdings that have a row.
#[derive(Clone, Copy)]
enum Block {
    /// Renaming suits turns these holdings into those of an earlier block.
    Skipped,
    /// Both cards are of one suit, so the second is lower.
    Lower,
    /// The board does not tell the two suits apart, so the second is no higher.
    NoHigher,
    /// Any two ranks.
    Free,
}

fn suit_pairs() -> impl Iterator<Item = SuitPair> {
    (0..4).flat_map(|first| (first..4).map(move |second| SuitPair { first, second }))
}
