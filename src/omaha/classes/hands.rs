//! The classes of hands of four cards.

use std::ops::Range as Span;
use std::sync::{LazyLock, OnceLock};

use super::draws::Draw;
use crate::omaha::pairs::best_flush;
use crate::poker::tables::masks_of_length;

/// The ranks that some hands have in one suit.
pub(in crate::omaha) struct SuitedPart {
    /// A bit for each.
    pub(in crate::omaha) mask: u16,
    /// How many cards the hands have outside the suit.
    pub(in crate::omaha) outside: usize,
    /// Its classes: one for each draw of that many cards.
    pub(in crate::omaha) classes: Span<usize>,
}

pub(in crate::omaha) struct HandClasses {
    /// The draws of 0 to 4 cards. Those of four are the classes of hand when suits are ignored.
    pub(in crate::omaha) draws: [Vec<Draw>; 5],
    /// Fewest ranks first. The classes of the first, which is empty, are numbered as the draws of four are.
    pub(in crate::omaha) suited_parts: Vec<SuitedPart>,
    /// For each class, the [`Draw::index`] of its four ranks.
    pub(in crate::omaha) ranks_of: Vec<u16>,
    /// By the ranks of a board's suit.
    flushes: Vec<OnceLock<Box<[u16]>>>,
}

impl HandClasses {
    pub(in crate::omaha) fn get() -> &'static Self {
        static CLASSES: LazyLock<HandClasses> = LazyLock::new(HandClasses::new);
        &CLASSES
    }

    fn new() -> Self {
        let draws = [0, 1, 2, 3, 4].map(Draw::all);
        let (mut suited_parts, mut ranks_of) = (Vec::new(), Vec::new());
        for suited in 0..=4 {
            for &mask in masks_of_length(suited) {
                let first = ranks_of.len();
                let in_suit = Vec::from_iter((0..13).filter(|rank| mask & 1 << rank != 0));
                for outside in &draws[4 - suited] {
                    ranks_of.push(Draw::new(in_suit.iter().chain(&outside.ranks).copied()).index() as u16);
                }
                suited_parts.push(SuitedPart { mask, outside: 4 - suited, classes: first..ranks_of.len() });
            }
        }
        Self { draws, suited_parts, ranks_of, flushes: (0..1 << 13).map(|_| OnceLock::new()).collect() }
    }

    /// The strength of the best flush of each suited part with the ranks `on_board`; `u16::MAX` for none.
    pub(in crate::omaha) fn flushes(&self, on_board: u16) -> &[u16] {
        let flush = |part: &SuitedPart| {
            if part.mask & on_board == 0 { best_flush(part.mask, on_board) } else { u16::MAX }
        };
        self.flushes[usize::from(on_board)].get_or_init(|| self.suited_parts.iter().map(flush).collect())
    }
}
