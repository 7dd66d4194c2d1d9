//! What two cards of a hand make with three of a board: the strength of each pair of ranks, flushes aside; the
//! best low; and the best flush.

use wide::i16x8;

use crate::poker::equity::Standing;
use crate::poker::tables::rank_key;
use crate::poker::{Low, Ranking};
use crate::sweep::{Lazy, Multisets, TableCell};

/// There are 91 pairs of ranks. The rest pads a row to whole vectors.
const ROW_LENGTH: usize = 96;

/// How many ways there are to hold up to five cards, suits aside.
const ROWS: usize = 8_555;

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
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PairStrengths([i16; ROW_LENGTH]);

impl PairStrengths {
    /// On a board of three to five cards, by the sum of their ranks' keys.
    #[inline]
    pub(super) fn on(board_key: u64) -> &'static Self {
        static BY_ROW_NUMBER: Lazy<Vec<PairStrengths>> = Lazy::new(all_rows);
        &BY_ROW_NUMBER[row_number(board_key)]
    }

    #[inline(always)]
    fn of_pair(&self, first: u8, second: u8) -> i16 {
        self.0[usize::from(PAIR_INDEX[usize::from(first) % 16][usize::from(second) % 16])]
    }

    /// The best of every two of four to six `ranks`. The minimum is taken in a vector, because the compiler
    /// turns a chain of plain minimums into branches, which are mispredicted.
    #[inline(always)]
    pub(super) fn best_of(&self, ranks: &[u8]) -> u16 {
        const NONE: i16 = IMPOSSIBLE;
        let pair = |first: usize, second: usize| self.of_pair(ranks[first], ranks[second]);
        let mut best =
            i16x8::from([pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3), NONE, NONE]);
        if ranks.len() > 4 {
            best = best.min(i16x8::from([
                pair(4, 0),
                pair(4, 1),
                pair(4, 2),
                pair(4, 3),
                NONE,
                NONE,
                NONE,
                NONE,
            ]));
        }
        if ranks.len() > 5 {
            best = best.min(i16x8::from([
                pair(5, 0),
                pair(5, 1),
                pair(5, 2),
                pair(5, 3),
                pair(5, 4),
                NONE,
                NONE,
                NONE,
            ]));
        }
        best.reduce_min() as u16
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
fn all_rows() -> Vec<PairStrengths> {
    let mut rows = vec![PairStrengths([IMPOSSIBLE; ROW_LENGTH]); ROWS];
    for flop in Multisets::new(13, 3) {
        let row = &mut rows[row_number(ranks_key(&flop))];
        for pair in Multisets::new(13, 2).filter(|pair| flop.iter().chain(pair).any(|&rank| rank != flop[0]))
        {
            let strength =
                Ranking::Standard.tables().without_flush(ranks_key(&flop).wrapping_add(ranks_key(&pair)));
            row.0[usize::from(PAIR_INDEX[pair[0]][pair[1]])] = strength as i16;
        }
    }
    // A longer board is as good as the best of the boards without one of its cards.
    for board in (4..=5)
        .flat_map(|size| Multisets::new(13, size))
        .filter(|board| board.len() < 5 || board[0] != board[4])
    {
        let key = ranks_key(&board);
        let mut row = PairStrengths([IMPOSSIBLE; ROW_LENGTH]);
        for &rank in &board {
            for (best, &strength) in
                row.0.iter_mut().zip(&rows[row_number(key.wrapping_sub(rank_key(rank)))].0)
            {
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
