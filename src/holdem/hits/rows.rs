//! Hits as rows of a table.

use super::class::{ClassSet, HandClass};
use super::counts::ClassCounts;
use crate::cards::CardSet;
use crate::poker::Holding;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// A sum of weights, which is a whole number unless weights make it otherwise.
pub(super) fn combos_cell(combos: f64) -> Cell<'static> {
    if combos.fract() == 0.0 {
        Cell::Integer(combos as u128)
    } else {
        crate::poker::Count::Weighted(combos).cell()
    }
}

/// How much of a range is in one class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassRow {
    class: HandClass,
    combos: f64,
    share: f64,
}

impl ClassRow {
    /// A row for each of the twenty classes.
    pub fn all(counts: &ClassCounts) -> Vec<Self> {
        let row = |class| Self { class, combos: counts.combos(class), share: counts.share(class) };
        HandClass::ALL.map(row).to_vec()
    }
}

impl Row for ClassRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("class", ColumnType::Text),
        Column::new("kind", ColumnType::Text),
        Column::new("combos", ColumnType::Count),
        Column::new("share", ColumnType::Share).charted(),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Text(self.class.name()),
            Cell::Text(if self.class.is_draw() { "draw" } else { "made" }),
            combos_cell(self.combos),
            Cell::Real(self.share),
        ]);
    }
}

/// What one holding is on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HoldingHit {
    /// The holding.
    pub hand: Holding,
    /// Its weight in the range.
    pub weight: f64,
    /// Its made hand.
    pub made: HandClass,
    /// Its draws.
    pub draws: ClassSet,
}

impl Row for HoldingHit {
    const COLUMNS: &'static [Column] = &[
        Column::new("hand", ColumnType::Text),
        Column::new("weight", ColumnType::Share),
        Column::new("made", ColumnType::Text),
        Column::new("draws", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([
            Cell::Cards(&self.hand.to_string()),
            Cell::Real(self.weight),
            Cell::Text(self.made.name()),
            if self.draws.is_empty() { Cell::Empty } else { Cell::Formatted(&self.draws) },
        ]);
    }
}

/// How a range hits one class of flop.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FlopHits {
    /// One flop of the class.
    pub flop: CardSet,
    /// How many flops the class has.
    pub flops: u32,
    /// The holdings on that one flop.
    pub counts: ClassCounts,
}

impl Row for FlopHits {
    const COLUMNS: &'static [Column] = &[
        Column::new("flop", ColumnType::Text),
        Column::new("flops", ColumnType::Count),
        Column::new("straight_flush", ColumnType::Share),
        Column::new("four_of_a_kind", ColumnType::Share),
        Column::new("full_house", ColumnType::Share),
        Column::new("flush", ColumnType::Share),
        Column::new("straight", ColumnType::Share),
        Column::new("set", ColumnType::Share),
        Column::new("trips", ColumnType::Share),
        Column::new("two_pair", ColumnType::Share),
        Column::new("overpair", ColumnType::Share),
        Column::new("top_pair", ColumnType::Share),
        Column::new("pocket_pair_below_top", ColumnType::Share),
        Column::new("second_pair", ColumnType::Share),
        Column::new("weak_pair", ColumnType::Share),
        Column::new("ace_high", ColumnType::Share),
        Column::new("no_made_hand", ColumnType::Share),
        Column::new("flush_draw", ColumnType::Share),
        Column::new("open_ended", ColumnType::Share),
        Column::new("gutshot", ColumnType::Share),
        Column::new("backdoor_flush_draw", ColumnType::Share),
        Column::new("overcards", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        sink.push_all([Cell::Cards(&self.flop.to_string()), Cell::Integer(self.flops.into())]);
        sink.push_all(HandClass::ALL.map(|class| Cell::Real(self.counts.share(class))));
    }
}
