//! Marks on a page, in points from its top left corner.

use cardsweep::cards::Suit;
use unicode_width::UnicodeWidthChar;

pub type Point = (f32, f32);

/// Every ink is dark enough to survive a black-and-white copier.
#[derive(Clone, Copy)]
pub struct Ink(pub [u8; 3]);

impl Ink {
    pub const BLACK: Self = Self([0, 0, 0]);
    pub const GREY: Self = Self([96, 96, 96]);
    pub const RED: Self = Self([176, 16, 32]);
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
    pub ink: Ink,
}

pub enum Mark {
    /// Starts at a point on its baseline.
    Text(Point, Font, String),
    Fill(Vec<Segment>, Ink),
    Stroke(Vec<Segment>, Ink),
}

/// The width of every stroke.
pub const PEN: f32 = 0.7;

/// How far a Bézier handle reaches to draw a quarter circle.
const QUARTER: f32 = 0.5523;

impl Font {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, ink: Ink::BLACK }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub const fn with_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// Exact for Helvetica's digits, and otherwise a little generous, so that text that fits by it does fit.
    pub fn width(self, text: &str) -> f32 {
        let em = |character: char| match character {
            '0'..='9' => 0.556,
            ' ' | '.' | ',' => 0.278,
            'i' | 'j' | 'l' | 'f' | 't' | 'I' | '(' | ')' | ':' | '\'' => 0.333,
            'J' => 0.556,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '—' | '…' | '‰' | '™' | 'Æ' | 'æ' | 'Œ' | 'œ' => {
                1.0
            }
            _ if character.width() == Some(2) => 1.1,
            _ if character.is_uppercase() || !character.is_ascii() || character == '&' => 0.778,
            _ => 0.611,
        };
        self.size * text.chars().map(em).sum::<f32>()
    }

    /// This font, made smaller if that is what it takes for `text` to fit in `room`.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }
}

#[derive(Default)]
pub struct Page(pub Vec<Mark>);

impl Page {
    pub fn text(&mut self, at: Point, font: Font, text: &str) {
        self.0.push(Mark::Text(at, font, text.to_owned()));
    }

    /// `anchor` is the part of the text that lies left of `x`: 0.5 centres it.
    pub fn anchored_text(&mut self, (x, y): Point, anchor: f32, font: Font, text: &str) {
        self.text((x - anchor * font.width(text), y), font, text);
    }

    pub fn rule(&mut self, (x, y): Point, length: f32) {
        self.0.push(Mark::Stroke(vec![Segment::Move((x, y)), Segment::Line((x + length, y))], Ink::GREY));
    }

    pub fn suit(&mut self, suit: Suit, (x, y): Point, radius: f32, ink: Ink) {
        let place = |(right, down): Point| (x + radius * right, y + radius * down);
        for outline in suit_outlines(suit) {
            let placed = outline.into_iter().map(|segment| match segment {
                Segment::Move(point) => Segment::Move(place(point)),
                Segment::Line(point) => Segment::Line(place(point)),
                Segment::Curve(points) => Segment::Curve(points.map(place)),
                Segment::Close => Segment::Close,
            });
            self.0.push(Mark::Fill(placed.collect(), ink));
        }
    }
}

pub fn rounded_box((left, top): Point, (width, height): Point, radius: f32) -> Vec<Segment> {
    use Segment::{Close, Curve, Line, Move};

    let (right, bottom, handle) = (left + width, top + height, radius * (1.0 - QUARTER));
    vec![
        Move((left + radius, top)),
        Line((right - radius, top)),
        Curve([(right - handle, top), (right, top + handle), (right, top + radius)]),
        Line((right, bottom - radius)),
        Curve([(right, bottom - handle), (right - handle, bottom), (right - radius, bottom)]),
        Line((left + radius, bottom)),
        Curve([(left + handle, bottom), (left, bottom - handle), (left, bottom - radius)]),
        Line((left, top + radius)),
        Curve([(left, top + handle), (left + handle, top), (left + radius, top)]),
        Close,
    ]
}

pub fn circle((x, y): Point, radius: f32) -> Vec<Segment> {
    rounded_box((x - radius, y - radius), (2.0 * radius, 2.0 * radius), radius)
}

/// A suit's symbol, between -1 and 1 each way. Drawn, since the PDF's font has none.
fn suit_outlines(suit: Suit) -> Vec<Vec<Segment>> {
    use Segment::{Close, Curve, Line, Move};

    let heart = |scale: f32, shift: f32| {
        let at = |x: f32, y: f32| (x, scale * y + shift);
        vec![
            Move(at(0.0, 1.0)),
            Curve([at(-0.3, 0.5), at(-0.95, 0.1), at(-0.95, -0.4)]),
            Curve([at(-0.95, -1.05), at(-0.15, -1.1), at(0.0, -0.45)]),
            Curve([at(0.15, -1.1), at(0.95, -1.05), at(0.95, -0.4)]),
            Curve([at(0.95, 0.1), at(0.3, 0.5), at(0.0, 1.0)]),
            Close,
        ]
    };
    let stem = vec![
        Move((0.0, -0.2)),
        Line((0.1, 0.6)),
        Line((0.35, 1.0)),
        Line((-0.35, 1.0)),
        Line((-0.1, 0.6)),
        Close,
    ];
    match suit {
        Suit::Hearts => vec![heart(1.0, 0.0)],
        Suit::Spades => vec![heart(-0.85, -0.15), stem],
        Suit::Diamonds => {
            vec![vec![Move((0.0, -1.0)), Line((0.78, 0.0)), Line((0.0, 1.0)), Line((-0.78, 0.0)), Close]]
        }
        Suit::Clubs => vec![
            circle((0.0, -0.54), 0.46),
            circle((-0.5, 0.18), 0.46),
            circle((0.5, 0.18), 0.46),
            circle((0.0, 0.0), 0.2),
            stem,
        ],
    }
}
