//! A page, as the marks that are made on it.

use super::font::{Font, Ink};
use super::shapes::{Outline, Point, Segment, at};

pub const STROKE_WIDTH: f32 = 0.7;

pub enum Mark {
    /// The text starts at the point, which is on its baseline.
    Text(Point, Font, String),
    Fill(Outline, Ink),
    Stroke(Outline, Ink),
}

#[derive(Default)]
pub struct Page {
    pub marks: Vec<Mark>,
}

impl Page {
    pub fn text(&mut self, start: Point, font: Font, text: &str) {
        self.marks.push(Mark::Text(start, font, text.to_owned()));
    }

    pub fn centred_text(&mut self, middle: Point, font: Font, text: &str) {
        self.text(at(middle.x - font.width(text) / 2.0, middle.y), font, text);
    }

    pub fn right_aligned_text(&mut self, end: Point, font: Font, text: &str) {
        self.text(at(end.x - font.width(text), end.y), font, text);
    }

    pub fn fill(&mut self, outline: Outline, ink: Ink) {
        self.marks.push(Mark::Fill(outline, ink));
    }

    pub fn stroke(&mut self, outline: Outline, ink: Ink) {
        self.marks.push(Mark::Stroke(outline, ink));
    }

    pub fn line_to_write_on(&mut self, start: Point, length: f32) {
        self.stroke(vec![Segment::Move(start), Segment::Line(at(start.x + length, start.y))], Ink::GREY);
    }
}
