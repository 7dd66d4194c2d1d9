//! The best low of a hand on a board. Only their ranks matter.

use std::sync::OnceLock;

use super::pairs::for_each_choice;
use crate::poker::Low;
use crate::poker::equity::Standing;

/// For each set of low ranks in a hand, the ranks of its best low on one board, or [`Standing::NO_LOW`].
pub(super) struct Lows([u8; 256]);

impl Lows {
    pub(super) const NONE: Self = Self([Standing::NO_LOW; 256]);

    /// On a board that has these ranks, a bit for each.
    #[inline]
    pub(super) fn on(board_ranks: u16) -> &'static Self {
        static BY_LOW_RANKS: [OnceLock<Lows>; 256] = [const { OnceLock::new() }; 256];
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
