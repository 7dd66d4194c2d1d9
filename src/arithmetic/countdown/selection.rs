//! Six tiles, and the targets that they reach.

use super::target_set::{TARGET_COUNT, TargetSet};
use super::tiles::is_large;
use crate::arithmetic::hand::Hand;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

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

impl Row for Selection {
    const COLUMNS: &'static [Column] = &[
        Column::new("numbers", ColumnType::Text),
        Column::new("targets", ColumnType::Count),
        Column::new("solvable_targets", ColumnType::Count),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push(Cell::Formatted(&self.tiles));
        sink.push(Cell::Integer(TARGET_COUNT.into()));
        sink.push(Cell::Integer(self.solvable_targets().into()));
    }
}
