//! Equities as a table.

use crate::poker::equity::{Count, Equity};
use crate::poker::game::Variant;
use crate::table::{Cell, CellSink, Column, ColumnType, Row};

/// One player's line in a table of equities.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EquityRow {
    /// Which deal it is, from 1.
    pub deal: u64,
    /// Which player, from 1.
    pub player: usize,
    /// The range as it was written or, for a single holding, in the usual spelling.
    pub range: String,
    /// Whether the range is written as a single holding.
    pub is_holding: bool,
    /// How the player fares.
    pub result: Equity,
}

impl EquityRow {
    /// Those that every row has, then those of a hi-lo game, and then `payout` if the rows have pots.
    pub fn columns(variant: Variant, has_pots: bool) -> Vec<Column> {
        let mut columns = Self::COLUMNS.to_vec();
        if variant.is_hi_lo() {
            columns.extend(
                ["high_wins", "high_ties", "low_wins", "low_ties"]
                    .map(|name| Column::new(name, ColumnType::Count)),
            );
        }
        if has_pots {
            columns.push(Column::new("payout", ColumnType::Real));
        }
        columns
    }

    /// One for each player. `ranges` are the players' ranges, as they were written.
    pub fn all(variant: Variant, deal: u64, ranges: &[&str], results: &[Equity]) -> Vec<Self> {
        let mut rows = Vec::with_capacity(results.len());
        for (&text, &result) in ranges.iter().zip(results) {
            let hand = variant.exact_hand(text);
            let range = match hand {
                Some(cards) => cards.to_string().replace(' ', ""),
                None => text.to_owned(),
            };
            rows.push(Self { deal, player: rows.len() + 1, range, is_holding: hand.is_some(), result });
        }
        rows
    }
}

impl Row for EquityRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("deal", ColumnType::Label),
        Column::new("player", ColumnType::Label),
        Column::new("range", ColumnType::UserText),
        Column::new("combos", ColumnType::Count),
        Column::new("equity", ColumnType::Share),
        Column::new("wins", ColumnType::Count),
        Column::new("ties", ColumnType::Count),
        Column::new("losses", ColumnType::Count),
        Column::new("method", ColumnType::Text),
        Column::new("margin", ColumnType::Share),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let result = &self.result;
        sink.push_all([
            Cell::Integer(self.deal.into()),
            Cell::count(self.player),
            if self.is_holding { Cell::Cards(&self.range) } else { Cell::Text(&self.range) },
            Cell::count(result.combos),
            Cell::Real(result.equity),
        ]);
        sink.push_all([result.wins, result.ties, result.losses].map(Count::cell));
        sink.push_all(match result.margin {
            None => [Cell::Text("exact"), Cell::Empty],
            Some(margin) => [Cell::Text("sampled"), Cell::Real(margin)],
        });
        if let Some(counts) = result.hi_lo {
            sink.push_all(
                [counts.high_wins, counts.high_ties, counts.low_wins, counts.low_ties].map(Count::cell),
            );
        }
        if let Some(payout) = result.payout {
            sink.push(Cell::Real(payout));
        }
    }
}
