//! Aligned tables for people. They are laid out a page at a time, so that they can stream.

use cardsweep::table::{Cell, Column, ColumnType, grouped};
use unicode_width::UnicodeWidthStr;

use super::percent::percent;
use super::style::{BOLD, Style};
use crate::console;

const BAR_WIDTH: usize = 12;

/// A longer cell sticks out, rather than pushing every other row's columns aside.
const WIDEST_COLUMN: usize = 64;

const GAP: &str = "  ";

/// A cell as a table shows it.
pub(super) struct AlignedCell {
    text: String,
    /// On the screen, where colour codes take no room.
    width: usize,
    is_right_aligned: bool,
}

impl AlignedCell {
    pub(super) fn new(column: &Column, cell: &Cell<'_>, style: Style) -> Self {
        let text = for_people(column, cell);
        Self {
            width: text.width(),
            text: if matches!(cell, Cell::Cards(_)) { style.cards(&text) } else { text },
            is_right_aligned: !column.kind().is_text() && !matches!(cell, Cell::Empty | Cell::Bool(_)),
        }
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
            format!("{} {:BAR_WIDTH$}", percent(share), bar(share))
        }
        (ColumnType::Share, Cell::Real(share)) => percent(share),
        (ColumnType::Real, Cell::Real(real)) if real >= 0.0 => grouped(format_args!("{real:.decimals$}")),
        (ColumnType::Real, Cell::Real(real)) => format!("{real:.decimals$}"),
        _ => console::printable(&cell.to_string()).into_owned(),
    }
}

fn bar(share: f64) -> String {
    let eighths = (share * 8.0 * BAR_WIDTH as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

pub(super) struct AlignedTable {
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
        Self { columns: columns.to_vec(), style, is_header_written: false, widths, waiting: Vec::new() }
    }

    /// Lays out the waiting rows. Columns only ever grow from one page to the next.
    pub(super) fn take_page(&mut self) -> String {
        let mut cells = Vec::new();
        for place in 0..self.columns.len() {
            if self.columns[place].kind() == ColumnType::Share {
                self.align_decimal_points(place);
            }
            if !self.is_header_written {
                cells.push(self.heading(place));
            }
        }
        self.is_header_written = true;
        cells.append(&mut self.waiting);

        for row in cells.chunks(self.columns.len()) {
            for (cell, width) in row.iter().zip(&mut self.widths) {
                *width = cell.width.clamp(*width, WIDEST_COLUMN);
            }
        }
        cells.chunks(self.columns.len()).map(|row| self.line(row)).collect()
    }

    fn heading(&self, place: usize) -> AlignedCell {
        let column = &self.columns[place];
        let name = console::printable(column.name());
        let mut cells = self.waiting.iter().skip(place).step_by(self.columns.len());
        AlignedCell {
            text: self.style.paint(BOLD, &name),
            width: name.width(),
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
