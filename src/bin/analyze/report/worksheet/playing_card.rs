//! Drawing one playing card, or a number tile in its place.

use cardsweep::arithmetic::Number;
use cardsweep::cards::Suit;

use super::drawing::Page;
use super::font::{Font, Ink};
use super::shapes::{Point, Size, at, rounded_box, suit_symbol};
use crate::report::faces::Face;

/// At scale 1.
pub const CARD: Size = Size { width: 41.0, height: 56.0 };

/// Half the height of a digit, as a share of the font's size.
const HALF_DIGIT_HEIGHT: f32 = 0.35;

pub fn draw_card(page: &mut Page, face: &Face, corner: Point, scale: f32) {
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
pub fn draw_tile(page: &mut Page, number: Number, corner: Point, scale: f32) {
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
