//! Aligned tables for people. They are laid out a page at a time, so that they can stream.

use std::sync::Arc;

use cardsweep::table::{Cell, Column, ColumnType, grouped, printable};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::percent;
use super::style::{BOLD, Style, bar};

const BAR_WIDTH: usize = 12;

/// A longer cell sticks out, rather than pushing every other row's columns aside.
const WIDEST_COLUMN: usize = 64;

const GAP: &str = "  ";

/// A column with less room than this is left out rather than cut.
const NARROWEST_CUT: usize = 10;
const ELLIPSIS: &str = "...";

/// Some rows whose columns have no widths yet.
pub(super) struct AlignedRows {
    columns: Arc<[Column]>,
    next_column: usize,
    style: Style,
    pub(super) cells: Vec<AlignedCell>,
}

impl AlignedRows {
    pub(super) fn new(columns: Arc<[Column]>, terminal: bool) -> Self {
        Self { columns, next_column: 0, style: Style::new(terminal), cells: Vec::new() }
    }

    pub(super) fn push(&mut self, cell: &Cell<'_>) {
        self.cells.push(AlignedCell::new(&self.columns[self.next_column], cell, self.style));
        self.next_column += 1;
    }

    pub(super) fn end_row(&mut self) {
        assert_eq!(self.next_column, self.columns.len());
        self.next_column = 0;
    }
}

/// A cell as a table shows it.
pub(super) struct AlignedCell {
    text: String,
    /// On the screen, where colour codes take no room.
    width: usize,
    is_right_aligned: bool,
}

impl AlignedCell {
    fn new(column: &Column, cell: &Cell<'_>, style: Style) -> Self {
        let text = for_people(column, cell);
        Self {
            width: text.width(),
            text: if matches!(cell, Cell::Cards(_)) { style.cards(&text) } else { text },
            is_right_aligned: !column.kind().is_text()
                && !matches!(cell, Cell::Empty | Cell::Bool(_) | Cell::List(_)),
        }
    }

    /// Shortens plain text that is wider than `room`.
    fn cut_to(&mut self, room: usize) {
        if self.width <= room {
            return;
        }
        let mut kept = String::new();
        let mut width = ELLIPSIS.len();
        for character in self.text.chars() {
            width += character.width().unwrap_or(0);
            if width > room {
                break;
            }
            kept.push(character);
        }
        self.text = kept + ELLIPSIS;
        self.width = self.text.width();
    }

    /// How many decimals a percentage has.
    fn decimals(&self) -> Option<usize> {
        Some(self.text.find('%')? - self.text.find('.')? - 1)
    }
}

fn for_people(column: &Column, cell: &Cell<'_>) -> String {
    let decimals = column.decimals();
    match (column.kind(), *cell) {
        (_, Cell::Bool(truth)) => if truth { "yes" } else { "no" }.to_owned(),
        (ColumnType::Count, Cell::Integer(count)) => grouped(count),
        (ColumnType::Share, Cell::Real(share)) if column.is_charted() => {
            format!("{} {:BAR_WIDTH$}", percent(share), bar(share, BAR_WIDTH))
        }
        (ColumnType::Share, Cell::Real(share)) => percent(share),
        (ColumnType::Real, Cell::Real(real)) if real >= 0.0 => grouped(format_args!("{real:.decimals$}")),
        (ColumnType::Real, Cell::Real(real)) => format!("-{}", grouped(format_args!("{:.decimals$}", -real))),
        _ => printable(&cell.to_string()).into_owned(),
    }
}

/// A screen that a table must fit, and the columns that may give way for that.
#[derive(Clone, Copy)]
pub struct Fit {
    pub screen_width: usize,
    /// So many columns stay whole. The later ones are cut or left out.
    pub whole_columns: usize,
}

pub(super) struct AlignedTable {
    pub(super) fit: Option<Fit>,
    /// Whether anything has had to give way.
    pub(super) is_cut: bool,
    columns: Vec<Column>,
    style: Style,
    is_header_written: bool,
    widths: Vec<usize>,
    /// The cells of the rows that are not yet laid out.
    pub(super) waiting: Vec<AlignedCell>,
}

impl AlignedTable {
    pub(super) fn new(columns: &[Column], style: Style) -> Self {
        let widths = vec![0; columns.len()];
        Self {
            fit: None,
            is_cut: false,
            columns: columns.to_vec(),
            style,
            is_header_written: false,
            widths,
            waiting: Vec::new(),
        }
    }

    /// Lays out the waiting rows. Columns only ever grow from one page to the next.
    pub(super) fn take_page(&mut self) -> String {
        let has_header = !std::mem::replace(&mut self.is_header_written, true);
        let mut cells = Vec::new();
        for place in 0..self.columns.len() {
            if self.columns[place].kind() == ColumnType::Share {
                self.align_decimal_points(place);
            }
            if has_header {
                cells.push(self.heading(place));
            }
        }
        cells.append(&mut self.waiting);

        for row in cells.chunks(self.columns.len()) {
            for (cell, width) in row.iter().zip(&mut self.widths) {
                *width = cell.width.min(WIDEST_COLUMN).max(*width);
            }
        }
        if let Some(fit) = self.fit {
            self.cut_to_fit(&mut cells, fit);
        }
        let mut page = String::new();
        if has_header {
            for heading in cells[..self.columns.len()].iter_mut().filter(|heading| heading.width > 0) {
                heading.text = self.style.paint(BOLD, &heading.text);
            }
        }
        for row in cells.chunks(self.columns.len()) {
            page += &self.line(row);
        }
        page
    }

    fn cut_to_fit(&mut self, cells: &mut [AlignedCell], fit: Fit) {
        let whole: usize = self.widths[..fit.whole_columns].iter().map(|width| width + GAP.len()).sum();
        // Where even these do not fit, cutting the others would lose them and gain nothing.
        let Some(mut room) = (fit.screen_width + GAP.len()).checked_sub(whole) else { return };
        let step = self.columns.len();
        for place in fit.whole_columns..step {
            let available = room.saturating_sub(GAP.len());
            let needed = cells.iter().skip(place).step_by(step).map(|cell| cell.width).max().unwrap_or(0);
            let is_left_out = needed > available && available < NARROWEST_CUT;
            self.is_cut |= needed > available;
            for cell in cells.iter_mut().skip(place).step_by(step) {
                if is_left_out {
                    (cell.text, cell.width) = (String::new(), 0);
                }
                cell.cut_to(available);
            }
            self.widths[place] = needed.min(available);
            room = available - self.widths[place];
        }
    }

    fn heading(&self, place: usize) -> AlignedCell {
        let column = &self.columns[place];
        let name = printable(column.name());
        let mut cells = self.waiting.iter().skip(place).step_by(self.columns.len());
        AlignedCell {
            width: name.width(),
            text: name.into_owned(),
            // A heading stands over the digits, not over a bar's empty end.
            is_right_aligned: !column.is_charted() && cells.any(|cell| cell.is_right_aligned),
        }
    }

    fn align_decimal_points(&mut self, place: usize) {
        let step = self.columns.len();
        let most = self.waiting.iter().skip(place).step_by(step).filter_map(AlignedCell::decimals).max();
        for cell in self.waiting.iter_mut().skip(place).step_by(step) {
            if let (Some(most), Some(decimals), Some(sign)) = (most, cell.decimals(), cell.text.find('%')) {
                cell.text.insert_str(sign + 1, &" ".repeat(most - decimals));
                cell.width += most - decimals;
            }
        }
    }

    fn line(&self, row: &[AlignedCell]) -> String {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(&self.widths) {
            let padding = " ".repeat(width.saturating_sub(cell.width));
            if cell.is_right_aligned {
                line.extend([&padding, &cell.text, GAP]);
            } else {
                line.extend([&cell.text, &padding, GAP]);
            }
        }
        format!("{}\n", line.trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_columns_give_way_to_a_narrow_screen() {
        let columns = ["own", "note", "more"].map(|name| Column::new(name, ColumnType::UserText));
        let page = |screen_width: usize| {
            let mut table = AlignedTable::new(&columns, Style::new(false));
            table.fit = Some(Fit { screen_width, whole_columns: 1 });
            for (column, text) in columns.iter().zip(["result", "黑桃 and a long remark", "end"]) {
                table.waiting.push(AlignedCell::new(column, &Cell::Text(text), Style::new(false)));
            }
            (table.take_page(), table.is_cut)
        };
        assert_eq!(
            page(36),
            ("own     note                    more\nresult  黑桃 and a long remark  end\n".into(), false)
        );
        assert_eq!(page(20), ("own     note\nresult  黑桃 and ...\n".into(), true));
        assert_eq!(page(12), ("own\nresult\n".into(), true));
    }
}
