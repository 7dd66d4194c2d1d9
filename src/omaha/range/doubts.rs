//! Patterns that players also write with another meaning than ProPokerTools gives them.

use super::problem::Problem;
use super::tokens::{Cursor, Token};

const SUITED: &str = "in Omaha, s and d are spades and diamonds: AKs is an ace and the king of spades. \
    For suited, write AxKx, AA$ss or AA$ds; if it is meant, write KsA";

const WILD_X: &str = "in Omaha, x is a suit: AAxx is two aces and another card of the suit of one. \
    For any cards, write AA or AA**; if it is meant, write AxA*x";

pub(super) const COMMAS: &str = "cards with commas between them are read as one hand. \
    For the hands with any one of them, put them in round brackets";

pub(super) const UNDER_ONE_PERCENT: &str = "a weight after @ is a percentage, so @0.5 is half a percent. \
    For a half, write @50; if it is meant, write @0.5%";

/// The warning, if any, about the cards of one pattern for hands of `size` cards.
pub(super) fn check(pattern: &str, size: usize) -> Result<Option<&'static str>, Problem> {
    let mut cursor = Cursor::new(pattern);
    if !pattern.starts_with(|character: char| character.is_ascii())
        && let (Some(Token::Suit(_)), Some(Token::Rank(_))) = (cursor.next(), cursor.next())
    {
        return Err(Problem::SuitFirst);
    }
    let mut cursor = Cursor::new(pattern);
    let mut ranks = 0;
    while let Some(Token::Rank(_)) = cursor.peek() {
        cursor.next();
        ranks += 1;
    }
    let ending = &pattern[cursor.at..];
    let is_all_x = !ending.is_empty() && ending.chars().all(|letter| matches!(letter, 'x' | 'X'));
    if ranks >= 2 && matches!(ending, "o" | "O" | "r") {
        Err(Problem::Offsuit)
    } else if ranks >= 2 && matches!(ending.to_ascii_lowercase().as_str(), "s" | "ss" | "ds") {
        Ok(Some(SUITED))
    } else if ranks > 0 && is_all_x && ranks + ending.len() == size {
        Ok(Some(WILD_X))
    } else {
        Ok(None)
    }
}
