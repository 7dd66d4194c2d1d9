//! The alphabet that cards are written in, shared by every game's reader.

use super::card::{Card, Rank, Suit};

/// The smallest meaningful piece of text about cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Digit(u8),
    /// `T`, `J`, `Q`, `K` or `A`.
    Letter(Rank),
    Suit(Suit),
    /// A Unicode playing card.
    Card(Card),
    /// White space, a comma or a square bracket.
    Gap,
    Dash,
    Unknown(char),
}

const SUIT_NAMES: [(&str, Suit); 6] = [
    ("梅花", Suit::Clubs),
    ("方块", Suit::Diamonds),
    ("方片", Suit::Diamonds),
    ("红桃", Suit::Hearts),
    ("红心", Suit::Hearts),
    ("黑桃", Suit::Spades),
];

/// The ASCII character that a full-width form or a typographic dash stands for.
pub(crate) fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => character,
    }
}

/// Takes the next symbol off the front of `text`.
#[inline]
pub(crate) fn take(text: &mut &str) -> Option<Symbol> {
    let first = *text.as_bytes().first()?;
    if !first.is_ascii() {
        return take_beyond_ascii(text);
    }
    *text = &text[1..];
    Some(ASCII[usize::from(first)])
}

/// Looked up rather than matched: the branches would be mispredicted on every card.
static ASCII: [Symbol; 128] = {
    let mut symbols = [Symbol::Gap; 128];
    let mut byte: u8 = 0;
    while byte < 128 {
        symbols[byte as usize] = match byte.to_ascii_uppercase() {
            b'0'..=b'9' => Symbol::Digit(byte - b'0'),
            b'T' => Symbol::Letter(Rank::Ten),
            b'J' => Symbol::Letter(Rank::Jack),
            b'Q' => Symbol::Letter(Rank::Queen),
            b'K' => Symbol::Letter(Rank::King),
            b'A' => Symbol::Letter(Rank::Ace),
            b'C' => Symbol::Suit(Suit::Clubs),
            b'D' => Symbol::Suit(Suit::Diamonds),
            b'H' => Symbol::Suit(Suit::Hearts),
            b'S' => Symbol::Suit(Suit::Spades),
            b' ' | b'\t' | b'\r' | b'\n' | b',' | b'[' | b']' => Symbol::Gap,
            b'-' => Symbol::Dash,
            _ => Symbol::Unknown(byte as char),
        };
        byte += 1;
    }
    symbols
};

fn take_beyond_ascii(text: &mut &str) -> Option<Symbol> {
    for (name, suit) in SUIT_NAMES {
        if let Some(rest) = text.strip_prefix(name) {
            *text = rest;
            return Some(Symbol::Suit(suit));
        }
    }
    let character = text.chars().next()?;
    // A variation selector only chooses between a symbol's text and emoji looks.
    *text = text[character.len_utf8()..].trim_start_matches(['\u{fe0e}', '\u{fe0f}']);
    Some(match plain(character) {
        '♣' | '♧' => Symbol::Suit(Suit::Clubs),
        '♦' | '♢' => Symbol::Suit(Suit::Diamonds),
        '♥' | '♡' | '❤' => Symbol::Suit(Suit::Hearts),
        '♠' | '♤' => Symbol::Suit(Suit::Spades),
        ascii if ascii.is_ascii() => ASCII[ascii as usize],
        space if space.is_whitespace() => Symbol::Gap,
        other => playing_card(other).map_or(Symbol::Unknown(other), Symbol::Card),
    })
}

fn playing_card(character: char) -> Option<Card> {
    let offset = (character as usize).checked_sub(0x1f0a0)?;
    let suit = *[Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].get(offset / 16)?;
    // Each suit's block has a knight at 12, which this deck lacks.
    let rank = match offset % 16 {
        1 => Rank::Ace,
        pips @ 2..=11 => Rank::ALL[pips - 2],
        13 => Rank::Queen,
        14 => Rank::King,
        _ => return None,
    };
    Some(Card::new(rank, suit))
}

/// The stretch of `text` between separators that holds the symbol before `rest`.
pub(crate) fn word_before<'a>(text: &'a str, rest: &str) -> &'a str {
    let separates = |c: char| c.is_whitespace() || matches!(plain(c), ',' | '[' | ']');
    let read = text[..text.len() - rest.len()].trim_end_matches(separates);
    let start = read.trim_end_matches(|c| !separates(c)).len();
    text[start..].split(separates).next().unwrap_or_default()
}
