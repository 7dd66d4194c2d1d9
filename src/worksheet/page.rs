//! A page: its margins, title and number, and the marks that are made on it.
//!
//! Lengths are in printer's points, from the top left corner.

use self::Segment::{Close, Curve, Line, Move};
use super::font::{Font, Ink};
use super::wording::Language;
use crate::arithmetic::puzzles::Sheet;

pub(super) const MARGIN: f32 = 42.0;

/// The space between columns.
pub(super) const GUTTER: f32 = 26.0;

/// One line of title, and the lines for the name and the task.
pub(super) const HEADER_HEIGHT: f32 = 92.0;

const TITLE_BASELINE: f32 = MARGIN + 16.0;
const TITLE_FONT: Font = Font::bold(22.0);
const SHEET_NUMBER_FONT: Font = Font::bold(13.0);

/// A title that is too long for one line is set smaller, and wraps.
const LONG_TITLE_FONT: Font = Font::bold(16.0);
const TITLE_LINE_HEIGHT: f32 = 19.0;

/// What all pages of a document have in common.
pub(super) struct Frame {
    pub(super) paper: Size,
    pub(super) language: Language,
    title_lines: Vec<String>,
    title_font: Font,
}

impl Frame {
    /// The title leaves room for the number of any of `sheets`.
    pub(super) fn new(title: &str, paper: Size, language: Language, sheets: &[Sheet]) -> Self {
        let mut room = paper.width - 2.0 * MARGIN;
        if let Some(highest) = sheets.iter().filter_map(|sheet| sheet.number).max() {
            room -= SHEET_NUMBER_FONT.width(&language.sheet(highest)) + GUTTER;
        }
        let title_font = if TITLE_FONT.width(title) <= room { TITLE_FONT } else { LONG_TITLE_FONT };
        Self { paper, language, title_lines: title_font.wrap(title, room), title_font }
    }

    /// A page with nothing but the title, and the sheet's number if it has one.
    pub(super) fn new_page(&self, sheet: &Sheet) -> Page {
        let mut page = Page::default();
        if let Some(number) = sheet.number {
            let end = at(self.paper.width - MARGIN, TITLE_BASELINE);
            page.right_aligned_text(end, SHEET_NUMBER_FONT, &self.language.sheet(number));
        }
        for (place, line) in self.title_lines.iter().enumerate() {
            page.text(at(MARGIN, TITLE_BASELINE + TITLE_LINE_HEIGHT * place as f32), self.title_font, line);
        }
        page
    }

    /// The top of the title's last line, from which all below it is measured.
    pub(super) fn top(&self) -> f32 {
        MARGIN + TITLE_LINE_HEIGHT * self.title_lines.len().saturating_sub(1) as f32
    }

    /// The distance from the start of one of `columns` to the start of the next.
    pub(super) fn column_pitch(&self, columns: usize) -> f32 {
        (self.body_width() + GUTTER) / columns as f32
    }

    /// The room between the margins.
    pub(super) fn body_width(&self) -> f32 {
        self.paper.width - 2.0 * MARGIN
    }

    /// The room below the header.
    pub(super) fn body_height(&self) -> f32 {
        self.paper.height - (self.top() + MARGIN) - HEADER_HEIGHT
    }

    pub(super) fn number_pages(&self, pages: &mut [Page]) {
        let count = pages.len();
        let middle = at(self.paper.width / 2.0, self.paper.height - 28.0);
        for (number, page) in (1..).zip(pages) {
            page.centred_text(middle, Font::plain(8.0).with_ink(Ink::GREY), &format!("{number} / {count}"));
        }
    }
}

pub(super) const STROKE_WIDTH: f32 = 0.7;

pub(super) enum Mark {
    /// The text starts at the point, which is on its baseline.
    Text(Point, Font, String),
    Fill(Outline, Ink),
    Stroke(Outline, Ink),
}

#[derive(Default)]
pub(super) struct Page {
    pub(super) marks: Vec<Mark>,
}

impl Page {
    pub(super) fn text(&mut self, start: Point, font: Font, text: &str) {
        self.marks.push(Mark::Text(start, font, text.to_owned()));
    }

    pub(super) fn centred_text(&mut self, middle: Point, font: Font, text: &str) {
        self.text(at(middle.x - font.width(text) / 2.0, middle.y), font, text);
    }

    pub(super) fn right_aligned_text(&mut self, end: Point, font: Font, text: &str) {
        self.text(at(end.x - font.width(text), end.y), font, text);
    }

    pub(super) fn fill(&mut self, outline: Outline, ink: Ink) {
        self.marks.push(Mark::Fill(outline, ink));
    }

    pub(super) fn stroke(&mut self, outline: Outline, ink: Ink) {
        self.marks.push(Mark::Stroke(outline, ink));
    }

    pub(super) fn line_to_write_on(&mut self, start: Point, length: f32) {
        self.stroke(vec![Segment::Move(start), Segment::Line(at(start.x + length, start.y))], Ink::GREY);
    }
}

/// How far a Bézier handle reaches to draw a quarter circle of radius 1.
const QUARTER_CIRCLE_HANDLE: f32 = 0.5523;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

pub(super) const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) width: f32,
    pub(super) height: f32,
}

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two handles, and its end.
    Curve([Point; 3]),
    Close,
}

pub(super) type Outline = Vec<Segment>;

impl Segment {
    /// The same segment, with each point moved to where `place` says.
    pub(super) fn placed(self, place: impl Fn(Point) -> Point) -> Self {
        match self {
            Move(point) => Move(place(point)),
            Line(point) => Line(place(point)),
            Curve(points) => Curve(points.map(place)),
            Close => Close,
        }
    }
}

pub(super) fn rounded_box(corner: Point, size: Size, radius: f32) -> Outline {
    let (left, top) = (corner.x, corner.y);
    let (right, bottom) = (left + size.width, top + size.height);
    let handle = radius * (1.0 - QUARTER_CIRCLE_HANDLE);
    vec![
        Move(at(left + radius, top)),
        Line(at(right - radius, top)),
        Curve([at(right - handle, top), at(right, top + handle), at(right, top + radius)]),
        Line(at(right, bottom - radius)),
        Curve([at(right, bottom - handle), at(right - handle, bottom), at(right - radius, bottom)]),
        Line(at(left + radius, bottom)),
        Curve([at(left + handle, bottom), at(left, bottom - handle), at(left, bottom - radius)]),
        Line(at(left, top + radius)),
        Curve([at(left, top + handle), at(left + handle, top), at(left + radius, top)]),
        Close,
    ]
}

pub(super) fn circle(centre: Point, radius: f32) -> Outline {
    let size = Size { width: 2.0 * radius, height: 2.0 * radius };
    rounded_box(at(centre.x - radius, centre.y - radius), size, radius)
}
