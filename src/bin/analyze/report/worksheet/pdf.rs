//! A worksheet as PDF, in Helvetica: every viewer has it, so no font is embedded.

use encoding_rs::WINDOWS_1252;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::Worksheet;
use super::drawing::{Ink, Mark, PEN, Page, Point, Segment};

const FONTS: [Name<'_>; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

/// The standard fonts have the characters of Windows-1252.
pub(super) fn can_show(character: char) -> bool {
    !WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])).2
}

pub(super) fn write(sheet: &Worksheet, pages: &[Page]) -> Vec<u8> {
    let (width, height) = sheet.paper.size();
    let mut next = Ref::new(1);
    let [catalog, tree, about, plain, bold] = std::array::from_fn(|_| next.bump());
    let page_ids = Vec::from_iter(pages.iter().map(|_| next.bump()));

    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(about).title(TextStr(&sheet.title)).producer(TextStr("cardsweep"));
    pdf.pages(tree).kids(page_ids.iter().copied()).count(pages.len() as i32);
    for (id, name) in [plain, bold].into_iter().zip(FONTS) {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    for (page, id) in pages.iter().zip(page_ids) {
        let contents = next.bump();
        let mut entry = pdf.page(id);
        entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        entry.resources().fonts().pairs(FONTS.into_iter().zip([plain, bold]));
        entry.finish();
        pdf.stream(contents, &draw(page, height).finish());
    }
    pdf.finish()
}

fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn draw(page: &Page, height: f32) -> Content {
    // PDF measures up from the bottom.
    let at = |(x, y): Point| (rounded(x), rounded(height - y));
    let parts = |ink: Ink| ink.0.map(|part| rounded(f32::from(part) / 255.0));
    let mut content = Content::new();
    content.set_line_width(PEN);
    for mark in &page.0 {
        match mark {
            Mark::Text(start, font, text) => {
                let ([red, green, blue], (x, y)) = (parts(font.ink), at(*start));
                content
                    .set_fill_rgb(red, green, blue)
                    .begin_text()
                    .set_font(FONTS[usize::from(font.bold)], rounded(font.size));
                content.next_line(x, y).show(Str(&WINDOWS_1252.encode(text).0)).end_text();
            }
            Mark::Fill(outline, ink) => {
                let [red, green, blue] = parts(*ink);
                trace(content.set_fill_rgb(red, green, blue), outline, at).fill_nonzero();
            }
            Mark::Stroke(outline, ink) => {
                let [red, green, blue] = parts(*ink);
                trace(content.set_stroke_rgb(red, green, blue), outline, at).stroke();
            }
        }
    }
    content
}

fn trace<'a>(content: &'a mut Content, outline: &[Segment], at: impl Fn(Point) -> Point) -> &'a mut Content {
    outline.iter().fold(content, |content, segment| match *segment {
        Segment::Move(point) => content.move_to(at(point).0, at(point).1),
        Segment::Line(point) => content.line_to(at(point).0, at(point).1),
        Segment::Curve(points) => {
            let [first, second, end] = points.map(&at);
            content.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1)
        }
        Segment::Close => content.close_path(),
    })
}
