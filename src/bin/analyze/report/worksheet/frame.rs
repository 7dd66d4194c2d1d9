//! What every page of a worksheet has: margins, columns, the title and its number.

use cardsweep::arithmetic::puzzles::PuzzleRow;

use super::drawing::Page;
use super::font::{Font, Ink};
use super::shapes::{Size, at};

pub const MARGIN: f32 = 42.0;

/// The space between columns.
pub const GUTTER: f32 = 26.0;

/// The title, and the lines for the name and the task.
pub const HEADER_HEIGHT: f32 = 92.0;

const MOST_CARDS_IN_HALF_A_PAGE: usize = 5;

pub struct Frame {
    pub title: String,
    pub paper: Size,
}

impl Frame {
    /// A page with nothing but the title.
    pub fn new_page(&self) -> Page {
        let mut page = Page::default();
        let font = Font::bold(22.0).fitted(&self.title, self.paper.width - 2.0 * MARGIN);
        page.text(at(MARGIN, MARGIN + 16.0), font, &self.title);
        page
    }

    /// The distance from the start of one of `columns` to the start of the next.
    pub fn column_pitch(&self, columns: usize) -> f32 {
        (self.paper.width - 2.0 * MARGIN + GUTTER) / columns as f32
    }

    /// The room below the header.
    pub fn body_height(&self) -> f32 {
        self.paper.height - 2.0 * MARGIN - HEADER_HEIGHT
    }

    pub fn number_pages(&self, pages: &mut [Page]) {
        let count = pages.len();
        let middle = at(self.paper.width / 2.0, self.paper.height - 28.0);
        for (number, page) in (1..).zip(pages) {
            page.centred_text(middle, Font::plain(8.0).with_ink(Ink::GREY), &format!("{number} / {count}"));
        }
    }
}

/// Whether some hand is too long for a page of two columns.
pub fn needs_full_width(puzzles: &[PuzzleRow<'_>]) -> bool {
    puzzles.iter().any(|row| row.puzzle.hand.numbers().len() > MOST_CARDS_IN_HALF_A_PAGE)
}
