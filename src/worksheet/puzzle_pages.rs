//! The pages that pupils write on.

use super::cards::{CARD, Face, Pieces, draw_card, draw_tile};
use super::font::{Font, Ink};
use super::page::{Frame, GUTTER, HEADER_HEIGHT, MARGIN, Page, Point, Size, at, circle};
use super::wording::Language;
use crate::arithmetic::puzzles::Sheet;
use crate::arithmetic::{Hand, Level, Target};

const MOST_CARDS_IN_HALF_A_PAGE: usize = 5;

/// At scale 1: the room for a puzzle's number and level, and between two cards.
const LABEL_WIDTH: f32 = 50.0;
const CARD_GAP: f32 = 7.0;

/// At scale 1: the lowest puzzle that leaves room to write, and what a hint adds to it.
const LEAST_PUZZLE_HEIGHT: f32 = 95.0;
const HINT_HEIGHT: f32 = 13.0;

/// The space after the words "Name" and "Date", and the line for the date.
const WORD_GAP: f32 = 5.0;
const DATE_LINE_LENGTH: f32 = 132.0;

/// How far below the text beside it a line to write on lies.
const LINE_DROP: f32 = 2.0;

/// How the puzzles of a page are arranged.
struct Grid {
    columns: usize,
    rows: usize,
    scale: f32,
}

impl Grid {
    /// Fewer puzzles get more room each, and so do those with a hint.
    fn for_sheet(frame: &Frame, sheet: &Sheet, style: &PuzzleStyle) -> Self {
        let (count, has_hints) = (sheet.puzzles.len(), style.shows_hints);
        // Countdown's tiles can be read at a smaller size than cards can.
        let most_in_half = MOST_CARDS_IN_HALF_A_PAGE + usize::from(style.is_countdown && count > 5);
        let needs_full_width = sheet.puzzles.iter().any(|set| set.puzzle.hand.numbers().len() > most_in_half);
        // Hints cost a row, or else some of the cards' size where that saves a page.
        let shrinks = has_hints && count.div_ceil(12) < count.div_ceil(10);
        let rows = if has_hints { 5 } else { 6 };
        let grid = match count {
            ..=3 => Self { columns: 1, rows: 3, scale: if has_hints { 1.6 } else { 1.9 } },
            _ if needs_full_width => Self { columns: 1, rows, scale: 1.0 },
            4..=8 => Self { columns: 2, rows: 4, scale: 1.0 },
            _ if shrinks => Self { columns: 2, rows: 6, scale: 0.87 },
            _ => Self { columns: 2, rows, scale: 1.0 },
        };
        // A title of many lines can cost a row.
        let least_height = grid.scale * (LEAST_PUZZLE_HEIGHT + if has_hints { HINT_HEIGHT } else { 0.0 });
        let most_rows = (frame.body_height() / least_height) as usize;
        Self { rows: grid.rows.min(most_rows), ..grid }
    }

    /// Places count along the rows.
    fn slot(&self, frame: &Frame, place: usize) -> Slot {
        let pitch = frame.column_pitch(self.columns);
        let height = frame.body_height() / self.rows as f32;
        let (row, column) = (place / self.columns, place % self.columns);
        Slot {
            corner: at(MARGIN + pitch * column as f32, frame.top() + HEADER_HEIGHT + height * row as f32),
            size: Size { width: pitch - GUTTER, height },
            scale: self.scale,
        }
    }
}

/// The room for one puzzle.
#[derive(Clone, Copy)]
struct Slot {
    corner: Point,
    size: Size,
    scale: f32,
}

/// How the puzzles of every sheet are set.
pub(super) struct PuzzleStyle {
    /// One line, or two.
    pub(super) task: Vec<String>,
    pub(super) is_countdown: bool,
    pub(super) pieces: Pieces,
    pub(super) shows_levels: bool,
    pub(super) shows_hints: bool,
}

pub(super) fn puzzle_pages(frame: &Frame, style: &PuzzleStyle, sheet: &Sheet) -> Vec<Page> {
    let grid = Grid::for_sheet(frame, sheet, style);
    let mut pages = Vec::new();
    for on_page in sheet.puzzles.chunks(grid.columns * grid.rows) {
        let mut page = frame.new_page(sheet);
        draw_header(&mut page, frame, &style.task);
        for (place, set) in on_page.iter().enumerate() {
            let slot = grid.slot(frame, place);
            draw_number(&mut page, slot, set.number);
            if style.shows_levels {
                draw_level(&mut page, slot, set.puzzle.level(), frame.language);
            }
            draw_hand(&mut page, slot, &set.puzzle.hand, style.pieces);
            if style.shows_hints && style.is_countdown {
                draw_hint(&mut page, slot, &frame.language.countdown_hint(&set.puzzle.solution));
            } else if style.shows_hints {
                draw_hint(&mut page, slot, &frame.language.hint(&set.puzzle.solution, style.pieces));
            }
            draw_answer_line(&mut page, slot, set.target);
        }
        pages.push(page);
    }
    pages
}

fn draw_header(page: &mut Page, frame: &Frame, task: &[String]) {
    let baseline = frame.top() + 48.0;
    let font = Font::plain(11.0);
    let (name, date) = (frame.language.name_label(), frame.language.date_label());
    let name_line = MARGIN + font.width(name) + WORD_GAP;
    let date_line = frame.paper.width - MARGIN - DATE_LINE_LENGTH;
    let date_start = date_line - WORD_GAP - font.width(date);
    page.text(at(MARGIN, baseline), font, name);
    page.line_to_write_on(at(name_line, baseline + LINE_DROP), date_start - GUTTER - name_line);
    page.text(at(date_start, baseline), font, date);
    page.line_to_write_on(at(date_line, baseline + LINE_DROP), DATE_LINE_LENGTH);
    let mut baseline = baseline + if task.len() > 1 { 20.0 } else { 25.0 };
    for line in task {
        page.text(at(MARGIN, baseline), Font::plain(10.5).fitted(line, frame.body_width()), line);
        baseline += 13.0;
    }
}

fn draw_number(page: &mut Page, slot: Slot, number: usize) {
    let Slot { corner, scale, .. } = slot;
    page.text(at(corner.x, corner.y + 14.0 * scale), Font::bold(14.0 * scale), &format!("{number}."));
}

/// Under the puzzle's number, as filled dots and by name.
fn draw_level(page: &mut Page, slot: Slot, level: Level, language: Language) {
    const FIRST_DOT: f32 = 3.2;
    const DOT_PITCH: f32 = 8.6;
    const DOT_RADIUS: f32 = 3.0;

    let Slot { corner, scale, .. } = slot;
    for (place, dot_level) in Level::ALL.into_iter().enumerate() {
        let centre = at(corner.x + (FIRST_DOT + DOT_PITCH * place as f32) * scale, corner.y + 27.0 * scale);
        let dot = circle(centre, DOT_RADIUS * scale);
        if dot_level <= level {
            page.fill(dot.clone(), Ink::BLACK);
        }
        page.stroke(dot, Ink::BLACK);
    }
    page.text(at(corner.x, corner.y + 42.0 * scale), Font::plain(8.5 * scale), language.level(level));
}

/// The cards in a row, shrunk if they would not fit.
fn draw_hand(page: &mut Page, slot: Slot, hand: &Hand, pieces: Pieces) {
    let faces = Face::all(hand);
    let left = slot.corner.x + LABEL_WIDTH * slot.scale;
    let room = slot.corner.x + slot.size.width - left;
    let pitch = CARD.width + CARD_GAP;
    let scale = slot.scale.min(room / (faces.len() as f32 * pitch - CARD_GAP));
    for (place, face) in faces.iter().enumerate() {
        let corner = at(left + place as f32 * pitch * scale, slot.corner.y);
        match pieces {
            Pieces::Cards => draw_card(page, face, corner, scale),
            Pieces::Tiles => draw_tile(page, face.number, corner, scale),
        }
    }
}

/// One line under the cards.
fn draw_hint(page: &mut Page, slot: Slot, hint: &str) {
    let Slot { corner, size, scale } = slot;
    let font = Font::plain(8.5 * scale.max(1.0)).with_ink(Ink::GREY).fitted(hint, size.width);
    page.text(at(corner.x, corner.y + (CARD.height + HINT_HEIGHT) * scale), font, hint);
}

/// A line that ends in `= 24`.
fn draw_answer_line(page: &mut Page, slot: Slot, target: Target) {
    let Slot { corner, size, scale } = slot;
    let result = format!("= {target}");
    let font = Font::bold(12.0 * scale);
    let baseline = corner.y + size.height - 21.0 * scale;
    page.right_aligned_text(at(corner.x + size.width, baseline), font, &result);
    page.line_to_write_on(at(corner.x, baseline + LINE_DROP), size.width - font.width(&result) - 6.0);
}
