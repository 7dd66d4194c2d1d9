//! Type and ink, and how wide some text comes out.

use unicode_width::UnicodeWidthChar;

use super::helvetica;

/// How much wider than Helvetica the font that a browser falls back on may be.
const WIDE_FONT: f32 = 1.25;

/// Every ink is dark enough to survive a black-and-white copier.
#[derive(Clone, Copy)]
pub struct Ink {
    pub rgb: [u8; 3],
}

impl Ink {
    pub const BLACK: Self = Self { rgb: [0, 0, 0] };
    pub const GREY: Self = Self { rgb: [96, 96, 96] };
    pub const RED: Self = Self { rgb: [176, 16, 32] };
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
    pub ink: Ink,
}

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

    /// How wide `text` is meant to be, if that is known of each of its characters.
    pub fn exact_width(self, text: &str) -> Option<f32> {
        let ems: Option<f32> = text.chars().map(|character| self.exact_ems(character)).sum();
        Some(self.size * ems?)
    }

    /// The exact width, or else a generous one, so that text that fits by it does fit.
    pub fn width(self, text: &str) -> f32 {
        self.exact_width(text).unwrap_or_else(|| {
            let ems = |character: char| self.exact_ems(character).unwrap_or_else(|| rough_ems(character));
            WIDE_FONT * self.size * text.chars().map(ems).sum::<f32>()
        })
    }

    fn exact_ems(self, character: char) -> Option<f32> {
        match character {
            // Chinese characters and their punctuation are square in every font.
            '\u{3001}'..='\u{3011}' | '\u{4E00}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF60}' => Some(1.0),
            _ => Some(f32::from(helvetica::width(character, self.bold)?) / 1000.0),
        }
    }

    /// This font, made smaller if that is what it takes for `text` to fit in `room`.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }
}

fn rough_ems(character: char) -> f32 {
    match character {
        '—' | '…' | '‰' | '™' | 'æ' | 'œ' => 1.0,
        _ if character.width() == Some(2) => 1.0,
        _ if character.is_uppercase() => 0.85,
        _ => 0.65,
    }
}
