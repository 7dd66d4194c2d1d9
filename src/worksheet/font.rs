//! Type and ink, and how wide some text comes out.

use unicode_width::UnicodeWidthChar;

/// How much wider than Helvetica the font that a browser falls back on may be.
const WIDE_FONT: f32 = 1.25;

/// Every ink is dark enough to survive a black-and-white copier.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub(super) rgb: [u8; 3],
}

impl Ink {
    pub(super) const BLACK: Self = Self { rgb: [0, 0, 0] };
    pub(super) const GREY: Self = Self { rgb: [96, 96, 96] };
    pub(super) const RED: Self = Self { rgb: [176, 16, 32] };
}

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) ink: Ink,
}

impl Font {
    pub(super) const fn plain(size: f32) -> Self {
        Self { size, bold: false, ink: Ink::BLACK }
    }

    pub(super) const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub(super) const fn with_ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// How wide `text` is meant to be, if that is known of each of its characters.
    pub(super) fn exact_width(self, text: &str) -> Option<f32> {
        let ems: Option<f32> = text.chars().map(|character| self.exact_ems(character)).sum();
        Some(self.size * ems?)
    }

    /// The exact width, or else a generous one, so that text that fits by it does fit.
    pub(super) fn width(self, text: &str) -> f32 {
        self.exact_width(text).unwrap_or_else(|| {
            let ems = |character: char| self.exact_ems(character).unwrap_or_else(|| rough_ems(character));
            WIDE_FONT * self.size * text.chars().map(ems).sum::<f32>()
        })
    }

    fn exact_ems(self, character: char) -> Option<f32> {
        match character {
            // Chinese characters and their punctuation are square in every font.
            '\u{3001}'..='\u{3011}' | '\u{4E00}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF60}' => Some(1.0),
            _ => Some(f32::from(helvetica_width(character, self.bold)?) / 1000.0),
        }
    }

    /// This font, made smaller if that is what it takes for `text` to fit in `room`.
    pub(super) fn fitted(self, text: &str, room: f32) -> Self {
        let width = self.width(text);
        if width <= room {
            return self;
        }
        Self { size: self.size * (room / width), ..self }
    }

    /// `text` in lines that fit in `room`.
    pub(super) fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(self.end_of_line(rest, room));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
        }
        lines
    }

    /// Where the first line of `text` ends. A word is cut only if it is longer than a line.
    fn end_of_line(self, text: &str, room: f32) -> usize {
        let mut last_break = None;
        let mut previous = None;
        for (place, character) in text.char_indices() {
            if let Some(previous) = previous {
                if may_break_between(previous, character) {
                    last_break = Some(place);
                }
                if self.width(text[..place + character.len_utf8()].trim_end()) > room {
                    return last_break.unwrap_or(place);
                }
            }
            previous = Some(character);
        }
        text.len()
    }
}

/// Whether `text` would leave no ink.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|character| character.is_whitespace() || character.width() == Some(0))
}

/// A line may end after a space, or beside a Chinese character, but punctuation stays with its word.
fn may_break_between(before: char, after: char) -> bool {
    const OPENING: &str = "([“‘（［《〈「『【";
    const CLOSING: &str = ")],.:;!?”’）］》〉」』】，。、：；！？…";

    if before == ' ' {
        return true;
    }
    let is_wide = |character: char| character.width() == Some(2);
    let is_joined = before.width() == Some(0) || after.width() == Some(0);
    (is_wide(before) || is_wide(after)) && !is_joined && !OPENING.contains(before) && !CLOSING.contains(after)
}

/// The width of a character of ASCII, or of a sign of arithmetic.
fn helvetica_width(character: char, is_bold: bool) -> Option<u16> {
    let widths = if is_bold { &BOLD_WIDTHS } else { &PLAIN_WIDTHS };
    match character {
        ' '..='~' => Some(widths[character as usize - ' ' as usize]),
        '×' | '÷' => Some(584),
        '–' => Some(556),
        _ => None,
    }
}

fn rough_ems(character: char) -> f32 {
    match character {
        '—' | '…' | '‰' | '™' | 'æ' | 'œ' => 1.0,
        _ if character.width() == Some(2) => 1.0,
        _ if character.width() == Some(0) => 0.0,
        _ if character.is_uppercase() => 0.85,
        _ => 0.65,
    }
}

/// The widths of Helvetica's characters from the space to the tilde, in thousandths of the font's size.
#[rustfmt::skip]
const PLAIN_WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556,
    1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556,
    333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556,
    556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

#[rustfmt::skip]
const BOLD_WIDTHS: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278,
    556, 556, 556, 556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611,
    975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778,
    667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556,
    333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611,
    611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];
