//! What is left of a range's expression for each choice of ranks.
//!
//! Twenty million hands of six cards have only 18,395 choices of ranks, and those rule out most patterns or settle
//! them. So a long range is gone through once for each choice, and not once for each hand.

use std::fmt;

use foldhash::HashMap;

use super::expression::Expression;
use crate::cards::CardSet;
use crate::omaha::tables::ranks_key;
use crate::poker::rank_sum;
use crate::sweep::{Multisets, TableCell};

/// Longer parts would take too much memory.
const LONGEST_PART: usize = 64;

/// It belongs to one expression, and is filled as hands are asked for.
pub(super) struct ByRanks(TableCell<HashMap<u64, TableCell<Part>>>);

enum Part {
    Nothing,
    Some(Expression),
    Whole,
}

impl ByRanks {
    pub(super) fn new() -> Self {
        Self(TableCell::new())
    }

    /// The part of the `whole` that can name `hand`. All the hands that are asked for are of one size.
    #[inline]
    pub(super) fn part_of<'a>(&'a self, whole: &'a Expression, hand: CardSet) -> Option<&'a Expression> {
        if let Expression::Any | Expression::Exact(_) | Expression::Percentiles(..) = whole {
            return Some(whole);
        }
        let empty_cells =
            || Multisets::new(13, hand.len()).map(|ranks| (ranks_key(&ranks), TableCell::new())).collect();
        let narrow = || match whole.for_ranks_of(hand) {
            None => Part::Nothing,
            Some(part) if part.size() <= LONGEST_PART => Part::Some(part),
            Some(_) => Part::Whole,
        };
        match self.0.get_or_init(empty_cells)[&rank_sum(hand)].get_or_init(narrow) {
            Part::Nothing => None,
            Part::Some(part) => Some(part),
            Part::Whole => Some(whole),
        }
    }
}

impl fmt::Debug for ByRanks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
