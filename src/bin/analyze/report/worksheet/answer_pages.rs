//! The answer key.

use cardsweep::arithmetic::Target;
use cardsweep::arithmetic::puzzles::PuzzleRow;

use super::drawing::Page;
use super::font::{Font, Ink};
use super::frame::{Frame, GUTTER, MARGIN, needs_full_width};
use super::shapes::{Point, at};

const HEADING_BASELINE: f32 = MARGIN + 42.0;
const FIRST_BASELINE: f32 = MARGIN + 72.0;
const LINE_HEIGHT: f32 = 19.0;

/// The key's header is shorter than that of the puzzles, by about this much.
const EXTRA_HEIGHT: f32 = 30.0;

/// The part of a column's width that is for the cards.
const CARDS_SHARE: f32 = 0.27;

pub fn answer_pages(frame: &Frame, puzzles: &[PuzzleRow<'_>], target: Target) -> Vec<Page> {
    let lines_per_column = ((frame.body_height() + EXTRA_HEIGHT) / LINE_HEIGHT) as usize;
    let columns = if needs_full_width(puzzles) || puzzles.len() <= lines_per_column { 1 } else { 2 };
    let pitch = frame.column_pitch(columns);

    let mut pages = Vec::new();
    for on_page in puzzles.chunks(columns * lines_per_column) {
        let mut page = frame.new_page();
        draw_heading(&mut page);
        for (place, row) in on_page.iter().enumerate() {
            let (column, line) = (place / lines_per_column, place % lines_per_column);
            let start = at(MARGIN + pitch * column as f32, FIRST_BASELINE + LINE_HEIGHT * line as f32);
            draw_answer(&mut page, row, target, start, pitch - GUTTER);
        }
        pages.push(page);
    }
    pages
}

fn draw_heading(page: &mut Page) {
    page.text(at(MARGIN, HEADING_BASELINE), Font::bold(13.0), "Answer key");
    page.text(
        at(MARGIN + 84.0, HEADING_BASELINE),
        Font::plain(10.0).with_ink(Ink::GREY),
        "One way for each puzzle. Others may be right too.",
    );
}

/// One line: the puzzle's number, its cards and a solution.
fn draw_answer(page: &mut Page, row: &PuzzleRow<'_>, target: Target, start: Point, width: f32) {
    page.right_aligned_text(at(start.x + 22.0, start.y), Font::bold(10.5), &format!("{}.", row.number));

    let numbers: Vec<String> = row.puzzle.hand.numbers().iter().map(ToString::to_string).collect();
    let cards = numbers.join(", ");
    let cards_width = CARDS_SHARE * width;
    let cards_font = Font::plain(10.0).with_ink(Ink::GREY).fitted(&cards, cards_width);
    page.text(at(start.x + 29.0, start.y), cards_font, &cards);

    let answer = format!("{} = {target}", row.puzzle.solution.typeset());
    let answer_font = Font::plain(10.5).fitted(&answer, width - cards_width - 15.0);
    page.text(at(start.x + 35.0 + cards_width, start.y), answer_font, &answer);
}
