//! What a reader is shown of a file of showdowns: the columns that a terminal has room for.

use cardsweep::cards::Card;
use cardsweep::poker::ShowdownRow;
use cardsweep::table::{Cell, CellSink, Column, ColumnType, Row};

#[derive(Clone, Copy)]
pub struct BriefLayout {
    pub is_hi_lo: bool,
    pub has_pots: bool,
}

impl BriefLayout {
    pub fn columns(self) -> Vec<Column> {
        let mut columns = BriefRow::COLUMNS.to_vec();
        if self.is_hi_lo {
            columns.push(Column::new("low", ColumnType::Text));
        }
        if self.has_pots {
            columns.push(Column::new("payout", ColumnType::Count));
        }
        columns
    }
}

pub struct BriefRow {
    pub row: ShowdownRow,
    pub layout: BriefLayout,
}

impl Row for BriefRow {
    const COLUMNS: &'static [Column] = &[
        Column::new("deal", ColumnType::Label),
        Column::new("hand", ColumnType::Text),
        Column::new("place", ColumnType::Label),
        Column::new("share", ColumnType::Share),
        Column::new("category", ColumnType::Text),
    ];

    fn write(&self, sink: &mut impl CellSink) {
        let finish = &self.row.finish;
        sink.push_all([
            Cell::Integer(self.row.deal.into()),
            Cell::Cards(&String::from_iter(self.row.hand.iter().map(Card::to_string))),
            Cell::count(finish.place),
            Cell::Real(finish.share),
            Cell::Text(finish.strength.category().name()),
        ]);
        if self.layout.is_hi_lo {
            sink.push(Cell::text_or_empty(finish.low.as_ref()));
        }
        if self.layout.has_pots {
            sink.push(finish.payout.map_or(Cell::Empty, |payout| Cell::Integer(payout.into())));
        }
    }
}
