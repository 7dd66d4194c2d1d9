//! Where everything goes on a worksheet's pages.

use cardsweep::arithmetic::Level;

use super::Worksheet;
use super::drawing::{Font, Ink, Mark, Page, Point, circle, rounded_box};
use crate::report::Puzzle;
use crate::report::faces::Face;

const MARGIN: f32 = 42.0;
const GUTTER: f32 = 26.0;
const HEADER_HEIGHT: f32 = 92.0;
const ANSWER_HEIGHT: f32 = 19.0;

/// At scale 1: the width of a puzzle's number and level, and a card's size.
const LABEL_WIDTH: f32 = 50.0;
const CARD: Point = (41.0, 56.0);

pub(super) fn pages(sheet: &Worksheet, puzzles: &[Puzzle]) -> Vec<Page> {
    let (width, height) = sheet.paper.size();
    let numbered = Vec::from_iter((1..).zip(puzzles));
    let is_wide = puzzles.iter().any(|puzzle| puzzle.hand.numbers().len() > 5);
    let (columns, rows, scale) = match puzzles.len() {
        ..=3 => (1, 3, 1.9),
        _ if is_wide => (1, 6, 1.0),
        4..=8 => (2, 4, 1.0),
        _ => (2, 6, 1.0),
    };
    let column_width = |columns: usize| (width - 2.0 * MARGIN + GUTTER) / columns as f32;
    let room = height - 2.0 * MARGIN - HEADER_HEIGHT;

    let mut pages = Vec::new();
    for on_page in numbered.chunks(columns * rows) {
        let mut page = Page::default();
        draw_header(&mut page, sheet, width);
        let cell = (column_width(columns), room / rows as f32);
        for (place, &(number, puzzle)) in on_page.iter().enumerate() {
            let corner = (
                MARGIN + cell.0 * (place % columns) as f32,
                MARGIN + HEADER_HEIGHT + cell.1 * (place / columns) as f32,
            );
            draw_puzzle(&mut page, sheet, (number, puzzle), corner, (cell.0 - GUTTER, cell.1), scale);
        }
        pages.push(page);
    }

    let answers_per_column = ((room + 30.0) / ANSWER_HEIGHT) as usize;
    let columns = if is_wide || puzzles.len() <= answers_per_column { 1 } else { 2 };
    for on_page in numbered.chunks(columns * answers_per_column) {
        let mut page = Page::default();
        draw_title(&mut page, sheet, width);
        page.text((MARGIN, MARGIN + 42.0), Font::bold(13.0), "Answer key");
        page.text(
            (MARGIN + 84.0, MARGIN + 42.0),
            Font::plain(10.0).with_ink(Ink::GREY),
            "One way for each puzzle. Others may be right too.",
        );
        for (place, &answer) in on_page.iter().enumerate() {
            let x = MARGIN + column_width(columns) * (place / answers_per_column) as f32;
            let y = MARGIN + 72.0 + ANSWER_HEIGHT * (place % answers_per_column) as f32;
            draw_answer(&mut page, sheet, answer, (x, y), column_width(columns) - GUTTER);
        }
        pages.push(page);
    }

    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        page.anchored_text(
            (width / 2.0, height - 28.0),
            0.5,
            Font::plain(8.0).with_ink(Ink::GREY),
            &format!("{number} / {count}"),
        );
    }
    pages
}

fn draw_title(page: &mut Page, sheet: &Worksheet, width: f32) {
    page.text(
        (MARGIN, MARGIN + 16.0),
        Font::bold(22.0).fitted(&sheet.title, width - 2.0 * MARGIN),
        &sheet.title,
    );
}

fn draw_header(page: &mut Page, sheet: &Worksheet, width: f32) {
    draw_title(page, sheet, width);
    let (baseline, date) = (MARGIN + 48.0, width - MARGIN - 160.0);
    page.text((MARGIN, baseline), Font::plain(11.0), "Name");
    page.rule((MARGIN + 34.0, baseline + 2.0), date - MARGIN - 34.0 - GUTTER);
    page.text((date, baseline), Font::plain(11.0), "Date");
    page.rule((date + 28.0, baseline + 2.0), 132.0);

    let operators = sheet.rules.operators().to_string().replace('-', "–").replace('*', "×").replace('/', "÷");
    let operators = Vec::from_iter(operators.chars().map(String::from)).join(" ");
    let fractions = if sheet.rules.allows_fractions() { "" } else { " Every step gives a whole number." };
    let task =
        format!("Make {}. Use every card once, with {operators} and brackets.{fractions}", sheet.target);
    page.text((MARGIN, baseline + 25.0), Font::plain(10.5), &task);
}

fn draw_puzzle(
    page: &mut Page,
    sheet: &Worksheet,
    (number, puzzle): (usize, &Puzzle),
    (x, y): Point,
    (width, height): Point,
    scale: f32,
) {
    page.text((x, y + 14.0 * scale), Font::bold(14.0 * scale), &format!("{number}."));
    for level in Level::ALL {
        let dot = circle((x + (3.2 + 8.6 * level as usize as f32) * scale, y + 27.0 * scale), 3.0 * scale);
        page.0.extend((level <= puzzle.level()).then(|| Mark::Fill(dot.clone(), Ink::BLACK)));
        page.0.push(Mark::Stroke(dot, Ink::BLACK));
    }
    page.text((x, y + 42.0 * scale), Font::plain(8.5 * scale), puzzle.level().name());

    let (faces, left) = (Face::all(&puzzle.hand), x + LABEL_WIDTH * scale);
    let card_scale = scale.min((x + width - left) / (faces.len() as f32 * (CARD.0 + 7.0) - 7.0));
    for (place, face) in faces.iter().enumerate() {
        draw_card(page, face, (left + place as f32 * (CARD.0 + 7.0) * card_scale, y), card_scale);
    }

    let (result, font) = (format!("= {}", sheet.target), Font::bold(12.0 * scale));
    let baseline = y + height - 21.0 * scale;
    page.anchored_text((x + width, baseline), 1.0, font, &result);
    page.rule((x, baseline + 2.0), width - font.width(&result) - 6.0);
}

fn draw_card(page: &mut Page, face: &Face, (x, y): Point, scale: f32) {
    let (width, height) = (CARD.0 * scale, CARD.1 * scale);
    let ink = if face.is_red() { Ink::RED } else { Ink::BLACK };
    page.0.push(Mark::Stroke(rounded_box((x, y), (width, height), 4.0 * scale), Ink::BLACK));
    let (index, font) = (face.index(), Font::bold(8.5 * scale).with_ink(ink));
    page.text((x + 3.5 * scale, y + 10.5 * scale), font, &index);
    page.suit(face.suit, (x + width - 7.5 * scale, y + 7.5 * scale), 3.6 * scale, ink);
    page.suit(face.suit, (x + 7.5 * scale, y + height - 7.5 * scale), 3.6 * scale, ink);
    page.anchored_text((x + width - 3.5 * scale, y + height - 4.5 * scale), 1.0, font, &index);
    // The value stands large in the middle, so that nobody has to recall what a queen is worth.
    let value = face.number.to_string();
    let font = Font::bold(23.0 * scale).with_ink(ink).fitted(&value, width - 8.0 * scale);
    page.anchored_text((x + width / 2.0, y + height / 2.0 + 0.35 * font.size), 0.5, font, &value);
}

fn draw_answer(
    page: &mut Page,
    sheet: &Worksheet,
    (number, puzzle): (usize, &Puzzle),
    (x, y): Point,
    width: f32,
) {
    let (cards, cards_width) = (puzzle.hand.to_string().replace(' ', ", "), 0.27 * width);
    let answer = format!("{} = {}", puzzle.typeset_solution(), sheet.target);
    page.anchored_text((x + 22.0, y), 1.0, Font::bold(10.5), &format!("{number}."));
    page.text((x + 29.0, y), Font::plain(10.0).with_ink(Ink::GREY).fitted(&cards, cards_width), &cards);
    page.text(
        (x + 35.0 + cards_width, y),
        Font::plain(10.5).fitted(&answer, width - cards_width - 15.0),
        &answer,
    );
}
