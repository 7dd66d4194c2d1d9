//! Equities as a table.

use crate::columns;
use crate::poker::equity::Equity;
use crate::poker::game::Variant;
use crate::table::{Cell, Column};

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
    table_has_pots: bool,
}

/// Which of the optional columns a table of equities has.
pub(crate) struct EquityShape {
    is_hi_lo: bool,
    has_pots: bool,
}

impl EquityRow {
    /// Those that every row has, then those of a hi-lo game, and then `payout` if the rows have pots.
    pub fn columns(variant: Variant, has_pots: bool) -> Vec<Column> {
        Self::columns_of(EquityShape { is_hi_lo: variant.is_hi_lo(), has_pots })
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
            rows.push(Self {
                deal,
                player: rows.len() + 1,
                range,
                is_holding: hand.is_some(),
                result,
                table_has_pots: false,
            });
        }
        rows
    }

    /// The same row, for a table whose [`columns`](Self::columns) were asked for with this `has_pots`. Where
    /// only some deals of a table have pots, the others then get an empty `payout`.
    #[must_use]
    pub fn in_table(self, has_pots: bool) -> Self {
        Self { table_has_pots: has_pots, ..self }
    }

    fn shape(&self) -> EquityShape {
        let has_pots = self.table_has_pots || self.result.payout.is_some();
        EquityShape { is_hi_lo: self.result.hi_lo.is_some(), has_pots }
    }
}

columns! {
    EquityRow as row {
        "deal": Label => Cell::whole(row.deal),
        "player": Label => Cell::count(row.player),
        "range": UserText => if row.is_holding { Cell::Cards(&row.range) } else { Cell::Text(&row.range) },
        "combos": Count => Cell::count(row.result.combos),
        "equity": Share => Cell::Real(row.result.equity),
        "wins": Count => row.result.wins.cell(),
        "ties": Count => row.result.ties.cell(),
        "losses": Count => row.result.losses.cell(),
        "method": Text => Cell::Text(if row.result.margin.is_some() { "sampled" } else { "exact" }),
        "margin": Share => row.result.margin.map_or(Cell::Empty, Cell::Real),
    }
    optional(shape: EquityShape = row.shape()) {
        [if shape.is_hi_lo] {
            "high_wins": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.high_wins.cell()),
            "high_ties": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.high_ties.cell()),
            "low_wins": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.low_wins.cell()),
            "low_ties": Count => row.result.hi_lo.map_or(Cell::Empty, |counts| counts.low_ties.cell()),
        }
        [if shape.has_pots] {
            "payout": Real => row.result.payout.map_or(Cell::Empty, Cell::Real),
        }
    }
}
