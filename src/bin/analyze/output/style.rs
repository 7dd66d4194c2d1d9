//! How a terminal shows things: bars and, if it takes them, colour and suit symbols.

use std::fmt::Display;

use cardsweep::cards::{Rank, Suit};

/// A bar that is `width` characters long for a share of 1.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = (share * 8.0 * width as f64).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// The terminal's codes for ways to show text.
pub(super) const BOLD: &str = "1";
const REVERSE_VIDEO: &str = "7";
const RED: &str = "31";

#[derive(Clone, Copy)]
pub(super) struct Style {
    symbols: bool,
    colour: bool,
}

impl Style {
    pub(super) fn new(terminal: bool) -> Self {
        Self { symbols: terminal, colour: terminal && !is_colour_refused() }
    }

    pub(super) fn paint(self, code: &str, text: &str) -> String {
        if self.colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }

    /// Shows each suit letter that follows a rank as its symbol.
    pub(super) fn cards(self, text: &str) -> String {
        if !self.symbols {
            return text.to_owned();
        }
        let mut shown = String::new();
        let mut follows_rank = false;
        for character in text.chars() {
            match Suit::ALL.into_iter().find(|suit| follows_rank && suit.letter() == character) {
                Some(suit @ (Suit::Diamonds | Suit::Hearts)) => {
                    shown += &self.paint(RED, &suit.symbol().to_string())
                }
                Some(suit) => shown.push(suit.symbol()),
                None => shown.push(character),
            }
            follows_rank = Rank::ALL.iter().any(|rank| rank.letter() == character);
        }
        shown
    }
}

fn is_colour_refused() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// `text` in reverse video, where a terminal may have colour.
pub fn emphasized(text: &str) -> String {
    Style::new(true).paint(REVERSE_VIDEO, text)
}

/// `text` on a background that runs from red, for a `share` of 0, through white to blue, for 1.
pub fn shaded(text: &str, share: f64) -> String {
    /// In the terminal's palette of 256. Black text is legible on all of them.
    const BACKGROUNDS: [u8; 9] = [203, 209, 216, 223, 255, 195, 153, 117, 75];
    let shade = ((share * BACKGROUNDS.len() as f64) as usize).min(BACKGROUNDS.len() - 1);
    Style::new(true).paint(&format!("38;5;16;48;5;{}", BACKGROUNDS[shade]), text)
}

/// Poker cards as a terminal shows them.
pub fn for_terminal(cards: impl Display) -> String {
    Style::new(true).cards(&cards.to_string())
}
