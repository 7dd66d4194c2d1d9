//! Type and ink, and how wide some text comes out.

use unicode_width::UnicodeWidthChar;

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

    pub fn width(self, text: &str) -> f32 {
        self.size * text.chars().map(width_in_ems).sum::<f32>()
    }

    /// This font, made smaller if that is what it takes for `text` to fit in `room`.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }
}

/// Exact for Helvetica's digits, and otherwise a little generous, so that text that fits by it does fit.
fn width_in_ems(character: char) -> f32 {
    match character {
        '0'..='9' | 'J' => 0.556,
        ' ' | '.' | ',' => 0.278,
        'i' | 'j' | 'l' | 'f' | 't' | 'I' | '(' | ')' | ':' | '\'' => 0.333,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '—' | '…' | '‰' | '™' | 'Æ' | 'æ' | 'Œ' | 'œ' => 1.0,
        _ if character.width() == Some(2) => 1.1,
        _ if character.is_uppercase() || !character.is_ascii() || character == '&' => 0.778,
        _ => 0.611,
    }
}
