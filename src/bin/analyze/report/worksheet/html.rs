//! A worksheet as a page to print: one SVG drawing for each sheet of paper.

use std::fmt;

use super::Worksheet;
use super::drawing::{Ink, Mark, PEN, Page, Segment};
use crate::failure::Outcome;

#[derive(askama::Template)]
#[template(path = "worksheet.html")]
struct Document<'a> {
    title: &'a str,
    width: f32,
    height: f32,
    pen: f32,
    pages: &'a [Page],
}

pub(super) fn write(sheet: &Worksheet, pages: &[Page]) -> Outcome<Vec<u8>> {
    let (width, height) = sheet.paper.size();
    crate::report::render(&Document { title: &sheet.title, width, height, pen: PEN, pages })
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl fmt::Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (command, points) = match self {
            Self::Move(point) => ('M', std::slice::from_ref(point)),
            Self::Line(point) => ('L', std::slice::from_ref(point)),
            Self::Curve(points) => ('C', &points[..]),
            Self::Close => ('Z', &[][..]),
        };
        write!(f, "{command}")?;
        points.iter().try_for_each(|(x, y)| write!(f, "{x:.1},{y:.1} "))
    }
}
