//! A worksheet as a page to print: one SVG drawing for each sheet of paper.

use std::fmt;

use askama::Template;

use super::font::Ink;
use super::page::{Frame, Mark, Page, Point, STROKE_WIDTH, Segment, Size};

#[derive(Template)]
#[template(path = "worksheet.html")]
struct Document<'a> {
    title: &'a str,
    language: &'static str,
    width: f32,
    height: f32,
    pages: &'a [Page],
}

pub(super) fn write(title: &str, frame: &Frame, pages: &[Page]) -> String {
    let Size { width, height } = frame.paper;
    let document = Document { title, language: frame.language.tag(), width, height, pages };
    document.render().expect("text and numbers can be written to a string")
}

/// As CSS writes a colour.
impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// As a command of an SVG path.
impl fmt::Display for Segment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(point) => write_command(f, 'M', &[point]),
            Self::Line(point) => write_command(f, 'L', &[point]),
            Self::Curve(points) => write_command(f, 'C', &points),
            Self::Close => write_command(f, 'Z', &[]),
        }
    }
}

fn write_command(f: &mut fmt::Formatter<'_>, letter: char, points: &[Point]) -> fmt::Result {
    write!(f, "{letter}")?;
    for point in points {
        write!(f, "{:.1},{:.1} ", point.x, point.y)?;
    }
    Ok(())
}
