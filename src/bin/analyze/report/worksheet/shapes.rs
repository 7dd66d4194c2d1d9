//! Outlines. Lengths are in printer's points, from the top left corner of the page.

use cardsweep::cards::Suit;

use self::Segment::{Close, Curve, Line, Move};

/// How far a Bézier handle reaches to draw a quarter circle of radius 1.
const QUARTER_CIRCLE_HANDLE: f32 = 0.5523;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two handles, and its end.
    Curve([Point; 3]),
    Close,
}

pub type Outline = Vec<Segment>;

impl Segment {
    /// The same segment, with each point moved to where `place` says.
    pub fn placed(self, place: impl Fn(Point) -> Point) -> Self {
        match self {
            Move(point) => Move(place(point)),
            Line(point) => Line(place(point)),
            Curve(points) => Curve(points.map(place)),
            Close => Close,
        }
    }
}

pub fn rounded_box(corner: Point, size: Size, radius: f32) -> Outline {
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

pub fn circle(centre: Point, radius: f32) -> Outline {
    let size = Size { width: 2.0 * radius, height: 2.0 * radius };
    rounded_box(at(centre.x - radius, centre.y - radius), size, radius)
}

/// A suit's symbol, between -1 and 1 each way. It is drawn, since the PDF's font has none.
pub fn suit_symbol(suit: Suit) -> Vec<Outline> {
    match suit {
        Suit::Hearts => vec![heart()],
        Suit::Spades => {
            let upside_down = |point: Point| at(point.x, -0.85 * point.y - 0.15);
            vec![heart().into_iter().map(|segment| segment.placed(upside_down)).collect(), stem()]
        }
        Suit::Diamonds => vec![diamond()],
        Suit::Clubs => vec![
            circle(at(0.0, -0.54), 0.46),
            circle(at(-0.5, 0.18), 0.46),
            circle(at(0.5, 0.18), 0.46),
            circle(at(0.0, 0.0), 0.2),
            stem(),
        ],
    }
}

fn heart() -> Outline {
    vec![
        Move(at(0.0, 1.0)),
        Curve([at(-0.3, 0.5), at(-0.95, 0.1), at(-0.95, -0.4)]),
        Curve([at(-0.95, -1.05), at(-0.15, -1.1), at(0.0, -0.45)]),
        Curve([at(0.15, -1.1), at(0.95, -1.05), at(0.95, -0.4)]),
        Curve([at(0.95, 0.1), at(0.3, 0.5), at(0.0, 1.0)]),
        Close,
    ]
}

fn diamond() -> Outline {
    vec![Move(at(0.0, -1.0)), Line(at(0.78, 0.0)), Line(at(0.0, 1.0)), Line(at(-0.78, 0.0)), Close]
}

fn stem() -> Outline {
    vec![
        Move(at(0.0, -0.2)),
        Line(at(0.1, 0.6)),
        Line(at(0.35, 1.0)),
        Line(at(-0.35, 1.0)),
        Line(at(-0.1, 0.6)),
        Close,
    ]
}
