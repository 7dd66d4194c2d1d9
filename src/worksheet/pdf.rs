//! A worksheet as PDF, in Helvetica: every viewer has it, so no font is embedded.

use encoding_rs::WINDOWS_1252;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{Font, Ink};
use super::page::{Frame, Mark, Page, Point, STROKE_WIDTH, Segment, Size, at};

const PLAIN_FONT: Name<'_> = Name(b"Helvetica");
const BOLD_FONT: Name<'_> = Name(b"Helvetica-Bold");

/// The standard fonts have the characters of Windows-1252.
pub(super) fn can_show(character: char) -> bool {
    let (_, _, is_missing) = WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4]));
    !is_missing
}

pub(super) fn write(title: &str, frame: &Frame, pages: &[Page]) -> Vec<u8> {
    let paper = frame.paper;
    let mut next_id = Ref::new(1);
    let catalog_id = next_id.bump();
    let page_tree_id = next_id.bump();
    let info_id = next_id.bump();
    let fonts = [(PLAIN_FONT, next_id.bump()), (BOLD_FONT, next_id.bump())];
    let page_ids: Vec<Ref> = pages.iter().map(|_| next_id.bump()).collect();

    let mut pdf = Pdf::new();
    pdf.catalog(catalog_id).pages(page_tree_id);
    pdf.document_info(info_id).title(TextStr(title)).producer(TextStr("cardsweep"));
    pdf.pages(page_tree_id).kids(page_ids.iter().copied()).count(pages.len() as i32);
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    for (page, id) in pages.iter().zip(page_ids) {
        let contents_id = next_id.bump();
        let mut entry = pdf.page(id);
        entry
            .parent(page_tree_id)
            .media_box(Rect::new(0.0, 0.0, paper.width, paper.height))
            .contents(contents_id);
        entry.resources().fonts().pairs(fonts);
        entry.finish();
        pdf.stream(contents_id, &draw(page, paper).finish());
    }
    pdf.finish()
}

fn draw(page: &Page, paper: Size) -> Content {
    let mut content = Content::new();
    content.set_line_width(STROKE_WIDTH);
    for mark in &page.marks {
        match mark {
            Mark::Text(start, font, text) => show_text(&mut content, from_bottom(*start, paper), *font, text),
            Mark::Fill(outline, ink) => {
                let [red, green, blue] = colour(*ink);
                content.set_fill_rgb(red, green, blue);
                trace(&mut content, outline, paper);
                content.fill_nonzero();
            }
            Mark::Stroke(outline, ink) => {
                let [red, green, blue] = colour(*ink);
                content.set_stroke_rgb(red, green, blue);
                trace(&mut content, outline, paper);
                content.stroke();
            }
        }
    }
    content
}

fn show_text(content: &mut Content, start: Point, font: Font, text: &str) {
    let [red, green, blue] = colour(font.ink);
    let (bytes, _, _) = WINDOWS_1252.encode(text);
    content.set_fill_rgb(red, green, blue);
    content.begin_text();
    content.set_font(if font.bold { BOLD_FONT } else { PLAIN_FONT }, rounded(font.size));
    content.next_line(start.x, start.y);
    content.show(Str(&bytes));
    content.end_text();
}

fn trace(content: &mut Content, outline: &[Segment], paper: Size) {
    for segment in outline {
        match segment.placed(|point| from_bottom(point, paper)) {
            Segment::Move(point) => content.move_to(point.x, point.y),
            Segment::Line(point) => content.line_to(point.x, point.y),
            Segment::Curve([first, second, end]) => {
                content.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y)
            }
            Segment::Close => content.close_path(),
        };
    }
}

/// PDF measures up from the bottom of the page.
fn from_bottom(point: Point, paper: Size) -> Point {
    at(rounded(point.x), rounded(paper.height - point.y))
}

/// Red, green and blue, from 0 to 1.
fn colour(ink: Ink) -> [f32; 3] {
    ink.rgb.map(|part| rounded(f32::from(part) / 255.0))
}

/// More than two decimals would only make the file longer.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
