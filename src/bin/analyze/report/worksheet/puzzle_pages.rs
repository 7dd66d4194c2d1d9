//! The pages that pupils write on.

use cardsweep::arithmetic::puzzles::PuzzleRow;
use cardsweep::arithmetic::{Hand, Level, Rules, Target};

use super::drawing::Page;
use super::font::{Font, Ink};
use super::frame::{Frame, GUTTER, HEADER_HEIGHT, MARGIN, needs_full_width};
use super::playing_card::{CARD, draw_card};
use super::shapes::{Point, Size, at, circle};
use crate::report::faces::Face;

/// At scale 1: the room for a puzzle's number and level, and between two cards.
const LABEL_WIDTH: f32 = 50.0;
const CARD_GAP: f32 = 7.0;

/// The words "Name" and "Date" with the space after them, and the line for the date.
const NAME_WIDTH: f32 = 34.0;
const DATE_WIDTH: f32 = 28.0;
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
    /// Fewer puzzles get more room each.
    fn for_puzzles(puzzles: &[PuzzleRow<'_>]) -> Self {
        match puzzles.len() {
            ..=3 => Self { columns: 1, rows: 3, scale: 1.9 },
            _ if needs_full_width(puzzles) => Self { columns: 1, rows: 6, scale: 1.0 },
            4..=8 => Self { columns: 2, rows: 4, scale: 1.0 },
            _ => Self { columns: 2, rows: 6, scale: 1.0 },
        }
    }

    /// Places count along the rows.
    fn slot(&self, frame: &Frame, place: usize) -> Slot {
        let pitch = frame.column_pitch(self.columns);
        let height = frame.body_height() / self.rows as f32;
        let (row, column) = (place / self.columns, place % self.columns);
        Slot {
            corner: at(MARGIN + pitch * column as f32, MARGIN + HEADER_HEIGHT + height * row as f32),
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

pub fn puzzle_pages(frame: &Frame, puzzles: &[PuzzleRow<'_>], target: Target, rules: Rules) -> Vec<Page> {
    let grid = Grid::for_puzzles(puzzles);
    let task = task(target, rules);
    let mut pages = Vec::new();
    for on_page in puzzles.chunks(grid.columns * grid.rows) {
        let mut page = frame.new_page();
        draw_header(&mut page, frame, &task);
        for (place, row) in on_page.iter().enumerate() {
            let slot = grid.slot(frame, place);
            draw_label(&mut page, slot, row.number, row.puzzle.level());
            draw_hand(&mut page, slot, &row.puzzle.hand);
            draw_answer_line(&mut page, slot, target);
        }
        pages.push(page);
    }
    pages
}

fn task(target: Target, rules: Rules) -> String {
    let mut operators = Vec::new();
    for operator in rules.operators().to_string().chars() {
        operators.push(match operator {
            '-' => "–",
            '*' => "×",
            '/' => "÷",
            _ => "+",
        });
    }
    let fractions = if rules.allows_fractions() { "" } else { " Every step gives a whole number." };
    format!("Make {target}. Use every card once, with {} and brackets.{fractions}", operators.join(" "))
}

fn draw_header(page: &mut Page, frame: &Frame, task: &str) {
    let baseline = MARGIN + 48.0;
    let date_start = frame.paper.width - MARGIN - (DATE_WIDTH + DATE_LINE_LENGTH);
    let name_line_length = date_start - MARGIN - NAME_WIDTH - GUTTER;
    page.text(at(MARGIN, baseline), Font::plain(11.0), "Name");
    page.line_to_write_on(at(MARGIN + NAME_WIDTH, baseline + LINE_DROP), name_line_length);
    page.text(at(date_start, baseline), Font::plain(11.0), "Date");
    page.line_to_write_on(at(date_start + DATE_WIDTH, baseline + LINE_DROP), DATE_LINE_LENGTH);
    page.text(at(MARGIN, baseline + 25.0), Font::plain(10.5), task);
}

/// The puzzle's number, and under it the level, as filled dots and by name.
fn draw_label(page: &mut Page, slot: Slot, number: usize, level: Level) {
    const FIRST_DOT: f32 = 3.2;
    const DOT_PITCH: f32 = 8.6;
    const DOT_RADIUS: f32 = 3.0;

    let Slot { corner, scale, .. } = slot;
    page.text(at(corner.x, corner.y + 14.0 * scale), Font::bold(14.0 * scale), &format!("{number}."));
    for (place, dot_level) in Level::ALL.into_iter().enumerate() {
        let centre = at(corner.x + (FIRST_DOT + DOT_PITCH * place as f32) * scale, corner.y + 27.0 * scale);
        let dot = circle(centre, DOT_RADIUS * scale);
        if dot_level <= level {
            page.fill(dot.clone(), Ink::BLACK);
        }
        page.stroke(dot, Ink::BLACK);
    }
    page.text(at(corner.x, corner.y + 42.0 * scale), Font::plain(8.5 * scale), level.name());
}

/// The cards in a row, shrunk if they would not fit.
fn draw_hand(page: &mut Page, slot: Slot, hand: &Hand) {
    let faces = Face::all(hand);
    let left = slot.corner.x + LABEL_WIDTH * slot.scale;
    let room = slot.corner.x + slot.size.width - left;
    let pitch = CARD.width + CARD_GAP;
    let scale = slot.scale.min(room / (faces.len() as f32 * pitch - CARD_GAP));
    for (place, face) in faces.iter().enumerate() {
        draw_card(page, face, at(left + place as f32 * pitch * scale, slot.corner.y), scale);
    }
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
