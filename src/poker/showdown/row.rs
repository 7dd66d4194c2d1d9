//! Showdowns as a table.

use super::finish::Finish;
use super::settled::Showdown;
use crate::cards::{Card, run_together, spelled};
use crate::columns;
use crate::poker::game::Variant;
use crate::table::{Cell, Column};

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
    table_has_pots: bool,
}

/// Which of the optional columns a table of showdowns has.
pub(crate) struct ShowdownShape {
    is_omaha: bool,
    has_pots: bool,
}

impl ShowdownRow {
    /// Those that every row has, then `low` in Omaha, and then `payout` if the rows have pots.
    pub fn columns(variant: Variant, has_pots: bool) -> Vec<Column> {
        Self::columns_of(ShowdownShape { is_omaha: variant.0.plays_exactly_two(), has_pots })
    }

    /// One for each player. `hands` are the showdown's hands, as they were written.
    pub fn all(deal: u64, showdown: &Showdown, hands: Vec<Vec<Card>>) -> Vec<Self> {
        let is_omaha = showdown.variant.0.plays_exactly_two();
        let mut rows = Vec::with_capacity(hands.len());
        for (hand, finish) in hands.into_iter().zip(showdown.finishes()) {
            let reason = showdown.reason(finish);
            rows.push(Self { deal, hand, finish: *finish, reason, is_omaha, table_has_pots: false });
        }
        rows
    }

    /// The same row, for a table whose [`columns`](Self::columns) were asked for with this `has_pots`. Where
    /// only some deals of a table have pots, the others then get an empty `payout`.
    #[must_use]
    pub fn in_table(self, has_pots: bool) -> Self {
        Self { table_has_pots: has_pots, ..self }
    }

    fn shape(&self) -> ShowdownShape {
        let has_pots = self.table_has_pots || self.finish.payout.is_some();
        ShowdownShape { is_omaha: self.is_omaha, has_pots }
    }
}

columns! {
    ShowdownRow as row {
        let finish = &row.finish;
        let hand = if row.is_omaha { run_together(&row.hand) } else { spelled(&row.hand) };
        "deal": Label => Cell::whole(row.deal),
        "player": Label => Cell::count(finish.player),
        "hand": Text => Cell::Cards(&hand),
        "place": Label => Cell::count(finish.place),
        "share": Share => Cell::Real(finish.share),
        "rank": Label => Cell::whole(finish.strength.rank()),
        "category": Text => Cell::Text(finish.strength.category().name()),
        "best_five": Text => Cell::Cards(&spelled(&finish.best_five)),
        "description": Text => Cell::Text(finish.strength.description()),
        "reason": Text => Cell::Text(&row.reason),
    }
    optional(shape: ShowdownShape = row.shape()) {
        [if shape.is_omaha] {
            "low": Text => Cell::text_or_empty(row.finish.low.as_ref()),
        }
        [if shape.has_pots] {
            "payout": Count => row.finish.payout.map_or(Cell::Empty, Cell::whole),
        }
    }
}
