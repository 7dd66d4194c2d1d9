//! Six tiles, and the targets that they reach.

use super::target_set::{TARGET_COUNT, TargetSet};
use super::tiles::is_large;
use crate::arithmetic::hand::Hand;
use crate::columns;
use crate::table::Cell;

/// Six tiles, and the targets that they reach.
#[derive(Clone, Debug)]
pub struct Selection {
    pub(super) tiles: Hand,
    pub(super) reached: TargetSet,
}

impl Selection {
    /// The tiles.
    pub fn tiles(&self) -> &Hand {
        &self.tiles
    }

    /// How many of them are 25, 50, 75 or 100.
    pub fn large_tiles(&self) -> usize {
        self.tiles.numbers().iter().filter(|tile| is_large(tile.get())).count()
    }

    /// Whether `target` is one of [`TARGETS`](super::TARGETS), and can be made exactly.
    #[inline]
    pub fn reaches(&self, target: u32) -> bool {
        self.reached.contains(target)
    }

    /// How many targets can be made exactly.
    pub fn solvable_targets(&self) -> u32 {
        self.reached.count()
    }
}

columns! {
    Selection as row {
        "numbers": Text => Cell::Formatted(&row.tiles),
        "targets": Count => Cell::whole(TARGET_COUNT),
        "solvable_targets": Count => Cell::whole(row.solvable_targets()),
    }
}
