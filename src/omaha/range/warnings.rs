//! What players also write with another meaning than it has here. Advice that a shell would change is quoted.

use super::cursor::{Cursor, Problem, Token};

const SUITED: &str = "in Omaha, s and d are spades and diamonds: AKs is an ace and the king of spades. \
    For suited, write AxKx, 'AA$ss' or 'AA$ds'; if it is meant, write KsA";

const OFFSUIT: &str = "in Omaha, O is another rank: AKO is an ace, a king and a third rank. \
    For offsuit, write AxKy; if it is meant, write AKR";

const WILD_X: &str = "in Omaha, x is a suit: AAxx is two aces and another card of the suit of one. \
    For any cards, write AA or 'AA**'; if it is meant, write 'AxA*x'";

const WORD: &str = "a word is read letter by letter, and a spare letter is a rank: all is an ace and a pair. \
    For all hands, write random; if ranks are meant, write them as capitals";

pub(super) const COMMAS: &str = "cards with commas between them are read as one hand. \
    For the hands with any one of them, put them in round brackets";

pub(super) const UNDER_ONE_PERCENT: &str = "a weight after @ is a percentage, so @0.5 is half a percent. \
    For a half, write @50; if it is meant, write @0.5%";

pub(super) const NOTHING_MOVES: &str = "in Omaha, + and - move all ranks together, so AT+ is just AT, and K2- just K2. \
    To move one rank, write 'A[T+]' or AK-AT";

pub(super) const COLON_PERCENTAGE: &str = "in Omaha, ':' means and, and is no weight: AA:50% is the aces among the \
    best half of all hands. For a weight, write AA@50 or AsAhKsKh@50; if it is meant, write 50%:AA";

pub(super) const LATER_WEIGHT: &str = "a hand is named twice, and gets the later weight, though it is the smaller; \
    ProPokerTools takes the largest. For that, put the larger weight last, as in '*@20,KK@90'";

pub(super) const NO_TRIPS: &str =
    "'$NT' is read as '$nt', no three of a kind. For '$N' and a ten, write 'T$N'";

pub(super) const ORDER_FOR_HIGH: &str = "a percentage takes the best hands for high alone, also in hi-lo, where \
    other hands are best; write 15%6h for the best in hi-lo, or name the low hands too, as in '15%,A2,A3'";

/// The warnings about one text, each once.
#[derive(Default)]
pub(super) struct Warnings(pub(super) Vec<&'static str>);

impl Warnings {
    pub(super) fn add(&mut self, warning: &'static str) {
        if !self.has(warning) {
            self.0.push(warning);
        }
    }

    pub(super) fn has(&self, warning: &'static str) -> bool {
        self.0.contains(&warning)
    }
}

/// The warning, if any, about the cards of one pattern for hands of `size` cards.
pub(super) fn doubt_about(pattern: &str, size: usize) -> Result<Option<&'static str>, Problem> {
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
    if (ranks >= 2 && matches!(ending, "o" | "r")) || (ranks == size && ending == "O") {
        Err(Problem::Offsuit)
    } else if ranks == 2 && ending == "O" {
        Ok(Some(OFFSUIT))
    } else if ranks >= 2 && matches!(ending.to_ascii_lowercase().as_str(), "s" | "ss" | "ds") {
        Ok(Some(SUITED))
    } else if ranks > 0 && is_all_x && ranks + ending.len() == size {
        Ok(Some(WILD_X))
    } else if seems_a_word(pattern) {
        Ok(Some(WORD))
    } else {
        Ok(None)
    }
}

/// Ranks that differ are written in capitals, but for the usual `r`, `o` and `n`.
fn seems_a_word(pattern: &str) -> bool {
    let before_macros = pattern.split('$').next().unwrap_or_default();
    before_macros.contains(|letter| "befgilmpuv".contains(letter))
        || ["all", "any", "nan", "none", "null"].iter().any(|word| pattern.eq_ignore_ascii_case(word))
}
