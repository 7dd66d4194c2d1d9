//! Aligned tables for people. They are laid out a page at a time, so that they can stream.

use unicode_width::UnicodeWidthStr;

use super::{Cell, grouped, percent};
use crate::console;

const BAR_WIDTH: usize = 12;

/// A longer cell sticks out, rather than pushing every other row's columns aside.
const WIDEST_COLUMN: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Style {
    symbols: bool,
    colour: bool,
}

impl Style {
    pub(super) fn new(terminal: bool) -> Self {
        let refused = || {
            std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
                || std::env::var_os("TERM").is_some_and(|name| name == "dumb")
        };
        Self { symbols: terminal, colour: terminal && !refused() }
    }

    fn paint(self, code: u8, text: &str) -> String {
        if self.colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }

    /// Shows each suit letter that follows a rank as its symbol.
    fn cards(self, text: &str) -> String {
        let mut shown = String::new();
        for (before, character) in std::iter::once(' ').chain(text.chars()).zip(text.chars()) {
            match "cdhs".find(character).filter(|_| self.symbols && "23456789TJQKA".contains(before)) {
                Some(suit @ (1 | 2)) => shown += &self.paint(31, ["♦", "♥"][suit - 1]),
                Some(suit) => shown.push(if suit == 0 { '♣' } else { '♠' }),
                None => shown.push(character),
            }
        }
        shown
    }
}

/// `text` in reverse video, where a terminal may have colour.
pub fn emphasized(text: &str) -> String {
    Style::new(true).paint(7, text)
}

/// Poker cards as a terminal shows them.
pub fn for_terminal(cards: impl std::fmt::Display) -> String {
    Style::new(true).cards(&cards.to_string())
}

/// A cell as a table shows it.
pub(super) struct Entry {
    text: String,
    width: usize,
    is_number: bool,
}

impl Entry {
    pub(super) fn new(cell: Cell<'_>, style: Style) -> Self {
        let text = match cell {
            Cell::Bool(truth) => if truth { "yes" } else { "no" }.to_owned(),
            Cell::Count(count) => grouped(count),
            Cell::Share(share) => percent(share),
            Cell::Bar(share) => format!("{} {:BAR_WIDTH$}", percent(share), bar(share)),
            Cell::Real(real, decimals) if real >= 0.0 => grouped(format_args!("{real:.decimals$}")),
            Cell::Real(real, decimals) => format!("{real:.decimals$}"),
            _ => {
                let mut text = String::new();
                cell.write_plain(&mut text);
                console::printable(&text).into_owned()
            }
        };
        let is_number = !cell.is_text() && !matches!(cell, Cell::Empty | Cell::Bool(_));
        let width = text.width();
        Self {
            text: if matches!(cell, Cell::Cards(_)) { style.cards(&text) } else { text },
            width,
            is_number,
        }
    }
}

fn bar(share: f64) -> String {
    let eighths = (share * 8.0 * BAR_WIDTH as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// Lines up the decimal points of a column's percentages.
fn align_percentages<'a>(column: impl Iterator<Item = &'a mut Entry>) {
    let with_sign = |entry: &'a mut Entry| {
        Some((entry.text.find('%')?, entry.text.find('.').filter(|_| entry.is_number)?, entry))
    };
    let entries = Vec::from_iter(column.filter_map(with_sign));
    let most = entries.iter().map(|(sign, point, _)| sign - point).max().unwrap_or(0);
    for (sign, point, entry) in entries {
        entry.text.insert_str(sign + 1, &" ".repeat(most - (sign - point)));
        entry.width += most - (sign - point);
    }
}

pub(super) struct Table {
    /// Until it is written.
    header: Option<Vec<Entry>>,
    widths: Vec<usize>,
    pub(super) waiting: Vec<Entry>,
}

impl Table {
    pub(super) fn new(columns: &[String], style: Style) -> Self {
        let heading = |name: &String| {
            let entry = Entry::new(Cell::Text(name), style);
            Entry { text: style.paint(1, &entry.text), ..entry }
        };
        Self {
            header: Some(columns.iter().map(heading).collect()),
            widths: vec![0; columns.len()],
            waiting: Vec::new(),
        }
    }

    /// Lays out the waiting rows. Columns only ever grow from one page to the next.
    pub(super) fn take_page(&mut self) -> String {
        let columns = self.widths.len();
        (0..columns)
            .for_each(|column| align_percentages(self.waiting.iter_mut().skip(column).step_by(columns)));
        let mut entries = self.header.take().unwrap_or_default();
        for (column, heading) in entries.iter_mut().enumerate() {
            let mut cells = self.waiting.iter().skip(column).step_by(columns);
            // A heading stands over the digits, not over a bar's empty end.
            heading.is_number =
                cells.any(|cell| cell.is_number && !(cell.text.contains('%') && cell.width > BAR_WIDTH + 4));
        }
        entries.append(&mut self.waiting);
        for (index, entry) in entries.iter().enumerate() {
            self.widths[index % columns] = self.widths[index % columns].max(entry.width.min(WIDEST_COLUMN));
        }
        let mut page = String::new();
        for row in entries.chunks(columns) {
            let mut line = String::new();
            for (entry, width) in row.iter().zip(&self.widths) {
                let padding = " ".repeat(width.saturating_sub(entry.width));
                line.extend(if entry.is_number {
                    [&padding, &entry.text, "  "]
                } else {
                    [&entry.text, &padding, "  "]
                });
            }
            page.extend([line.trim_end(), "\n"]);
        }
        page
    }
}
