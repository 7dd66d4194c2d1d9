//! What every page of a worksheet has: margins, columns, the title and its number.

use cardsweep::arithmetic::puzzles::Sheet;

use super::drawing::Page;
use super::font::{Font, Ink};
use super::shapes::{Size, at};
use super::wording::Language;

pub const MARGIN: f32 = 42.0;

/// The space between columns.
pub const GUTTER: f32 = 26.0;

/// The title, and the lines for the name and the task.
pub const HEADER_HEIGHT: f32 = 92.0;

const TITLE_BASELINE: f32 = MARGIN + 16.0;

pub struct Frame {
    pub title: String,
    pub paper: Size,
    pub language: Language,
}

impl Frame {
    /// A page with nothing but the title, and the sheet's number if it has one.
    pub fn new_page(&self, sheet: &Sheet) -> Page {
        let mut page = Page::default();
        let mut room = self.body_width();
        if let Some(number) = sheet.number {
            let (label, font) = (self.language.sheet(number), Font::bold(13.0));
            page.right_aligned_text(at(self.paper.width - MARGIN, TITLE_BASELINE), font, &label);
            room -= font.width(&label) + GUTTER;
        }
        page.text(at(MARGIN, TITLE_BASELINE), Font::bold(22.0).fitted(&self.title, room), &self.title);
        page
    }

    /// The distance from the start of one of `columns` to the start of the next.
    pub fn column_pitch(&self, columns: usize) -> f32 {
        (self.body_width() + GUTTER) / columns as f32
    }

    /// The room between the margins.
    pub fn body_width(&self) -> f32 {
        self.paper.width - 2.0 * MARGIN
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
