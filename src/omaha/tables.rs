//! What two cards of a hand make with three of a board: the strength of each pair of ranks, flushes aside; the
//! best low; and the best flush.

use std::hint::select_unpredictable;

use crate::poker::equity::Standing;
use crate::poker::tables::rank_key;
use crate::poker::{Low, Ranking};
use crate::sweep::{Lazy, Multisets, TableCell};

/// There are 91 pairs of ranks. The rest pads a row to whole vectors.
const ROW_LENGTH: usize = 96;

/// How many ways there are to hold up to five cards, suits aside.
const ROWS: usize = 8_555;
const SPARE_ROWS: usize = 2;

/// The strength of a pair that would be the fifth card of a rank.
const IMPOSSIBLE: i16 = i16::MAX;

/// A pair's place in a row, by its two ranks in either order.
static PAIR_INDEX: [[u8; 16]; 16] = {
    let mut places = [[0; 16]; 16];
    let mut high = 0;
    while high < 13 {
        let mut low = 0;
        while low <= high {
            places[high][low] = (high * (high + 1) / 2 + low) as u8;
            places[low][high] = places[high][low];
            low += 1;
        }
        high += 1;
    }
    places
};

/// The number of each pair's strength on one board. They are signed because SSE2 has no unsigned minimum.
type Row = [i16; ROW_LENGTH];

/// One board's row, and so much of the next ones that any byte can index it with no check.
#[derive(Clone, Copy)]
pub(super) struct PairStrengths(&'static [i16; 256]);

impl PairStrengths {
    /// On a board of three to five cards, by the sum of their ranks' keys.
    #[inline]
    pub(super) fn on(board_key: u64) -> Self {
        static BY_ROW_NUMBER: Lazy<Vec<Row>> = Lazy::new(all_rows);
        let from_row = &BY_ROW_NUMBER.as_flattened()[row_number(board_key) * ROW_LENGTH..];
        Self(from_row.first_chunk().expect("spare rows follow the last"))
    }

    /// The best of every two of four to six `ranks`.
    #[inline(always)]
    pub(super) fn best_of(self, ranks: &[u8]) -> u16 {
        // The compiler would turn plain minimums into branches, which are mispredicted.
        let least = |a: i16, b: i16| select_unpredictable(a < b, a, b);
        let pair = |first: usize, second: usize| {
            self.0[usize::from(PAIR_INDEX[usize::from(ranks[first]) % 16][usize::from(ranks[second]) % 16])]
        };
        let with_earlier = |last: usize| (0..last).map(|earlier| pair(last, earlier)).fold(IMPOSSIBLE, least);
        let mut best = least(least(pair(1, 0), with_earlier(2)), with_earlier(3));
        if ranks.len() > 4 {
            best = least(best, with_earlier(4));
        }
        if ranks.len() > 5 {
            best = least(best, with_earlier(5));
        }
        best as u16
    }
}

pub(super) fn ranks_key(ranks: &[usize]) -> u64 {
    ranks.iter().fold(0, |key, &rank| key.wrapping_add(rank_key(rank)))
}

#[inline]
fn row_number(board_key: u64) -> usize {
    Ranking::Standard.tables().row_number(board_key).into()
}

/// It takes about a millisecond, so it is not worth a megabyte and a half of the binary.
fn all_rows() -> Vec<Row> {
    let mut rows = vec![[IMPOSSIBLE; ROW_LENGTH]; ROWS + SPARE_ROWS];
    for flop in Multisets::new(13, 3) {
        let row = &mut rows[row_number(ranks_key(&flop))];
        for pair in Multisets::new(13, 2).filter(|pair| flop.iter().chain(pair).any(|&rank| rank != flop[0]))
        {
            let strength =
                Ranking::Standard.tables().without_flush(ranks_key(&flop).wrapping_add(ranks_key(&pair)));
            row[usize::from(PAIR_INDEX[pair[0]][pair[1]])] = strength as i16;
        }
    }
    // A longer board is as good as the best of the boards without one of its cards.
    for board in (4..=5)
        .flat_map(|size| Multisets::new(13, size))
        .filter(|board| board.len() < 5 || board[0] != board[4])
    {
        let key = ranks_key(&board);
        let mut row = [IMPOSSIBLE; ROW_LENGTH];
        for &rank in &board {
            for (best, &strength) in row.iter_mut().zip(&rows[row_number(key.wrapping_sub(rank_key(rank)))]) {
                *best = strength.min(*best);
            }
        }
        rows[row_number(key)] = row;
    }
    rows
}

/// For each set of low ranks in a hand, the ranks of its best low on one board, or [`Standing::NO_LOW`].
pub(super) struct Lows([u8; 256]);

impl Lows {
    pub(super) const NONE: Self = Self([Standing::NO_LOW; 256]);

    /// On a board that has these ranks, a bit for each.
    #[inline]
    pub(super) fn on(board_ranks: u16) -> &'static Self {
        static BY_LOW_RANKS: [TableCell<Lows>; 256] = [const { TableCell::new() }; 256];
        let on_board = Low::ranks_among(board_ranks);
        BY_LOW_RANKS[usize::from(on_board)]
            .get_or_init(|| Self(std::array::from_fn(|held| best_low(held as u16, on_board.into()))))
    }

    /// Of a hand that has these ranks.
    #[inline]
    pub(super) fn of(&self, ranks: u16) -> u8 {
        self.0[usize::from(Low::ranks_among(ranks))]
    }
}

fn best_low(held: u16, on_board: u16) -> u8 {
    let mut best = Standing::NO_LOW;
    for_each_choice(held, 2, &mut |two| {
        for_each_choice(on_board & !two, 3, &mut |three| best = best.min((two | three) as u8));
    });
    best
}

/// As [`best_flush`], for a hand that has two or more of the suit and a board that has three or more.
#[inline]
pub(super) fn flush_of(held: u16, on_board: u16) -> u16 {
    /// The number of the worst straight flush.
    const STRAIGHT_FLUSHES: u16 = 10;
    let tables = Ranking::Standard.tables();
    // Of more than seven cards this is 0.
    if tables.flush(held | on_board) <= STRAIGHT_FLUSHES {
        return best_flush(held, on_board);
    }
    // With no straight flush in reach the highest cards play, and finding them takes no loop to mispredict.
    tables.flush(highest::<2>(held) | highest::<3>(on_board))
}

/// The highest `COUNT` bits of `mask`, which has at least so many.
#[inline]
fn highest<const COUNT: usize>(mask: u16) -> u16 {
    let mut rest = u32::from(mask);
    for _ in 0..COUNT {
        rest ^= 1 << (rest | 1).ilog2();
    }
    mask ^ rest as u16
}

/// The best flush of two of the ranks `held` in a suit and three of those `on_board`; `u16::MAX` if there is none.
#[inline]
pub(super) fn best_flush(held: u16, on_board: u16) -> u16 {
    let tables = Ranking::Standard.tables();
    let mut best = u16::MAX;
    for_each_choice(held, 2, &mut |two| {
        for_each_choice(on_board, 3, &mut |three| best = best.min(tables.flush(two | three)))
    });
    best
}

/// Calls `visit` with each choice of two or three of the bits of `mask`.
#[inline]
fn for_each_choice(mask: u16, count: usize, visit: &mut impl FnMut(u16)) {
    for (first, later) in bits(mask) {
        for (second, later) in bits(later) {
            if count == 2 {
                visit(first | second);
                continue;
            }
            for (third, _) in bits(later) {
                visit(first | second | third);
            }
        }
    }
}

/// Each bit of `mask`, with the bits above it.
#[inline]
fn bits(mut mask: u16) -> impl Iterator<Item = (u16, u16)> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some((lowest, mask))
    })
}
