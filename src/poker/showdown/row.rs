//! Showdowns as a table.

use super::finish::Finish;
use super::settled::Showdown;
use crate::cards::{Card, run_together, spelled};
use crate::poker::game::Variant;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// One player's line in a table of showdowns.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ShowdownRow {
    /// Which deal it is, from 1.
    pub deal: u64,
    /// The player's cards, in the order that they were given.
    pub hand: Vec<Card>,
    /// How the player fared.
    pub finish: Finish,
    /// Why.
    pub reason: String,
    is_omaha: bool,
}

impl ShowdownRow {
    /// Those that every row has, then `low` in Omaha, and then `payout` if the rows have pots.
    pub fn columns(variant: Variant, has_pots: bool) -> Vec<Column> {
        let mut columns = Self::COLUMNS.to_vec();
        if variant.0.plays_exactly_two() {
            columns.push(Column::new("low", ColumnType::Text));
        }
        if has_pots {
            columns.push(Column::new("payout", ColumnType::Count));
        }
        columns
    }

    /// One for each player. `hands` are the showdown's hands, as they were written.
    pub fn all(deal: u64, showdown: &Showdown, hands: Vec<Vec<Card>>) -> Vec<Self> {
        let is_omaha = showdown.variant.0.plays_exactly_two();
        let mut rows = Vec::with_capacity(hands.len());
        for (hand, finish) in hands.into_iter().zip(showdown.finishes()) {
            rows.push(Self { deal, hand, finish: *finish, reason: showdown.reason(finish), is_omaha });
        }
        rows
    }
}

impl Row for ShowdownRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("deal", ColumnType::Label),
        Column::new("player", ColumnType::Label),
        Column::new("hand", ColumnType::Text),
        Column::new("place", ColumnType::Label),
        Column::new("share", ColumnType::Share),
        Column::new("rank", ColumnType::Label),
        Column::new("category", ColumnType::Text),
        Column::new("best_five", ColumnType::Text),
        Column::new("description", ColumnType::Text),
        Column::new("reason", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let finish = &self.finish;
        let hand = if self.is_omaha { run_together(&self.hand) } else { spelled(&self.hand) };
        sink.push_all([
            Cell::Integer(self.deal.into()),
            Cell::count(finish.player),
            Cell::Cards(&hand),
            Cell::count(finish.place),
            Cell::Real(finish.share),
            Cell::Integer(finish.strength.rank().into()),
            Cell::Text(finish.strength.category().name()),
            Cell::Cards(&spelled(&finish.best_five)),
            Cell::Text(finish.strength.description()),
            Cell::Text(&self.reason),
        ]);
        if self.is_omaha {
            sink.push(Cell::text_or_empty(finish.low.as_ref()));
        }
        if let Some(payout) = finish.payout {
            sink.push(Cell::Integer(payout.into()));
        }
    }
}
