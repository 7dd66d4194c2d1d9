//! What a reader is shown of equities: counts run to too many digits for a terminal.

use cardsweep::poker::{Count, EquityRow, Variant};
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

/// Which columns a terminal's 80 have room for.
#[derive(Clone, Copy)]
pub struct BriefLayout {
    pub variant: Variant,
    /// The deals of a file are numbered, and some may be sampled.
    pub is_file: bool,
    pub has_pots: bool,
}

impl BriefLayout {
    pub fn columns(self) -> Vec<Column> {
        let share = |name| Column::new(name, ColumnType::Share);
        let mut columns = Vec::new();
        if self.is_file {
            columns.push(Column::new("deal", ColumnType::Label));
        }
        columns.extend_from_slice(BriefRow::COLUMNS);
        if self.has_spare_room() {
            columns.push(Column::new("combos", ColumnType::Count));
        }
        columns.push(if self.has_spare_room() && !self.is_file {
            share("equity").charted()
        } else {
            share("equity")
        });
        if self.variant.is_hi_lo() {
            columns.extend(["scoops", "high", "low"].map(share));
        } else {
            columns.extend(["wins", "ties"].map(share));
        }
        if self.has_pots {
            columns.push(Column::new("payout", ColumnType::Real));
        }
        if self.is_file {
            columns.push(share("margin"));
        }
        columns
    }

    /// What the columns mean, where their names do not say it.
    pub fn legend(self) -> String {
        let mut text = String::new();
        if self.variant.is_hi_lo() {
            text += "\nA scoop takes all; high and low are how often a hand wins or ties that half.";
        }
        if self.has_pots {
            text += "\nEquity and payout are of all the pots; the other shares are of the main pot.";
        }
        text
    }

    fn has_spare_room(self) -> bool {
        !self.has_pots && !self.variant.is_hi_lo()
    }

    /// What the other columns leave.
    fn widest_range(self) -> usize {
        if self.has_spare_room() && self.variant.hand_size() == 2 {
            30
        } else if self.is_file {
            14
        } else {
            22
        }
    }
}

pub struct BriefRow {
    pub row: EquityRow,
    pub layout: BriefLayout,
}

impl Row for BriefRow {
    const COLUMNS: &'static [Column] = &[Column::new("range", ColumnType::UserText)];

    fn write(&self, sink: &mut impl CellSink) {
        let (row, result, layout) = (&self.row, &self.row.result, self.layout);
        let share = |counts: &[Count]| {
            Cell::Real(counts.iter().map(|count| count.to_f64()).sum::<f64>() / result.deals())
        };
        if layout.is_file {
            sink.push(Cell::Integer(row.deal.into()));
        }
        let range = shortened(&row.range, layout.widest_range());
        sink.push(if row.is_holding { Cell::Cards(&range) } else { Cell::Text(&range) });
        if layout.has_spare_room() {
            sink.push(Cell::count(result.combos));
        }
        sink.push_all([Cell::Real(result.equity), share(&[result.wins])]);
        match result.hi_lo {
            Some(halves) => sink.push_all([
                share(&[halves.high_wins, halves.high_ties]),
                share(&[halves.low_wins, halves.low_ties]),
            ]),
            None => sink.push(share(&[result.ties])),
        }
        if layout.has_pots {
            sink.push(result.payout.map_or(Cell::Empty, Cell::Real));
        }
        if layout.is_file {
            sink.push(result.margin.map_or(Cell::Empty, Cell::Real));
        }
    }
}

fn shortened(text: &str, width: usize) -> String {
    if text.chars().count() <= width {
        return text.to_owned();
    }
    String::from_iter(text.chars().take(width - 3)) + "..."
}
