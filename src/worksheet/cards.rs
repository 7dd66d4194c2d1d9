//! A hand's numbers as playing cards, or as tiles where there are no such cards, and how each is drawn.

use super::font::{Font, Ink};
use super::page::Segment::{Close, Curve, Line, Move};
use super::page::{Outline, Page, Point, Size, at, circle, rounded_box};
use crate::arithmetic::{Hand, Number};
use crate::cards::Suit;

/// What the numbers of a worksheet are printed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pieces {
    Cards,
    Tiles,
}

impl Pieces {
    /// Playing cards, if there is one for each of `numbers`.
    pub(super) fn for_numbers<'a>(mut numbers: impl Iterator<Item = &'a Number>) -> Self {
        if numbers.all(|number| (1..=13).contains(&number.get())) { Self::Cards } else { Self::Tiles }
    }
}

/// A number of a hand, as a playing card.
pub struct Face {
    /// Its value.
    pub number: Number,
    /// Its suit.
    pub suit: Suit,
}

impl Face {
    /// Suits mean nothing in the game. They go round in turn, so equal cards differ, as in a deck.
    pub fn all(hand: &Hand) -> Vec<Self> {
        const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
        // Starting from the sum of the cards keeps the hands of a page from all looking alike.
        let first_suit: usize = hand.numbers().iter().map(|number| usize::from(number.get())).sum();
        let mut faces = Vec::new();
        for (place, &number) in hand.numbers().iter().enumerate() {
            faces.push(Self { number, suit: SUITS[(first_suit + place) % SUITS.len()] });
        }
        faces
    }

    /// What stands in the corner.
    pub fn corner_text(&self) -> String {
        match self.number.get() {
            1 => "A".into(),
            11 => "J".into(),
            12 => "Q".into(),
            13 => "K".into(),
            number => number.to_string(),
        }
    }

    /// Whether it is a heart or a diamond.
    pub fn is_red(&self) -> bool {
        matches!(self.suit, Suit::Hearts | Suit::Diamonds)
    }
}

/// At scale 1.
pub(super) const CARD: Size = Size { width: 41.0, height: 56.0 };

/// Half the height of a digit, as a share of the font's size.
const HALF_DIGIT_HEIGHT: f32 = 0.35;

pub(super) fn draw_card(page: &mut Page, face: &Face, corner: Point, scale: f32) {
    let size = Size { width: CARD.width * scale, height: CARD.height * scale };
    let (left, top) = (corner.x, corner.y);
    let (right, bottom) = (left + size.width, top + size.height);
    let ink = if face.is_red() { Ink::RED } else { Ink::BLACK };
    page.stroke(rounded_box(corner, size, 4.0 * scale), Ink::BLACK);

    let corner_text = face.corner_text();
    let corner_font = Font::bold(8.5 * scale).with_ink(ink);
    let suit_inset = 7.5 * scale;
    let suit_radius = 3.6 * scale;
    page.text(at(left + 3.5 * scale, top + 10.5 * scale), corner_font, &corner_text);
    draw_suit(page, face.suit, at(right - suit_inset, top + suit_inset), suit_radius, ink);
    draw_suit(page, face.suit, at(left + suit_inset, bottom - suit_inset), suit_radius, ink);
    page.right_aligned_text(at(right - 3.5 * scale, bottom - 4.5 * scale), corner_font, &corner_text);

    // The value stands large in the middle, so that nobody has to recall what a queen is worth.
    let value = face.number.to_string();
    let font = Font::bold(23.0 * scale).with_ink(ink).fitted(&value, size.width - 8.0 * scale);
    let baseline = top + size.height / 2.0 + HALF_DIGIT_HEIGHT * font.size;
    page.centred_text(at(left + size.width / 2.0, baseline), font, &value);
}

/// A square as wide as a card, in the middle of a card's room.
pub(super) fn draw_tile(page: &mut Page, number: Number, corner: Point, scale: f32) {
    let side = CARD.width * scale;
    let middle = at(corner.x + side / 2.0, corner.y + CARD.height * scale / 2.0);
    let size = Size { width: side, height: side };
    page.stroke(rounded_box(at(corner.x, middle.y - side / 2.0), size, 4.0 * scale), Ink::BLACK);

    let value = number.to_string();
    let font = Font::bold(20.0 * scale).fitted(&value, side - 7.0 * scale);
    page.centred_text(at(middle.x, middle.y + HALF_DIGIT_HEIGHT * font.size), font, &value);
}

fn draw_suit(page: &mut Page, suit: Suit, centre: Point, radius: f32, ink: Ink) {
    let place = |point: Point| at(centre.x + radius * point.x, centre.y + radius * point.y);
    for outline in suit_symbol(suit) {
        page.fill(outline.into_iter().map(|segment| segment.placed(place)).collect(), ink);
    }
}

/// A suit's symbol, between -1 and 1 each way. It is drawn, since the PDF's font has none.
fn suit_symbol(suit: Suit) -> Vec<Outline> {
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
