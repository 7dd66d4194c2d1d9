//! Reading a hand's numbers from text.

use super::error::PuzzleError;
use crate::cards::Rank;
use crate::cards::symbols::{self, Symbol};

pub(super) const EXPECTED_NUMBER: &str = "a whole number from 0 to 1,000";

/// What a card is worth in the 24 game.
pub(super) fn worth(rank: Rank) -> u64 {
    if rank == Rank::Ace { 1 } else { rank as u64 + 2 }
}

/// One whole number as people and spreadsheets write it: `24`, ` 24.0`, `1,000`.
pub(super) fn parse_whole(text: &str) -> Option<u64> {
    let text: String = text.trim().chars().map(symbols::plain).collect();
    let (whole, decimals) = text.split_once('.').unwrap_or((&text, "0"));
    let mut groups = whole.split([',', '_']);
    let grouped_well =
        groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|group| group.len() == 3);
    if !grouped_well || !is_zero_fraction(decimals) {
        return None;
    }
    whole.replace([',', '_'], "").parse().ok()
}

/// `8.0` and `8.00` are whole, but `8.000` is eight thousand in much of the world.
fn is_zero_fraction(decimals: &str) -> bool {
    !matches!(decimals.len(), 0 | 3) && decimals.bytes().all(|digit| digit == b'0')
}

/// The numbers in `text`, in the order they are written.
pub(super) fn parse_numbers(text: &str) -> Result<Vec<u64>, PuzzleError> {
    let numbers = match inside_brackets(text) {
        // As Python prints a tuple, or a list of strings.
        Some(list) => HandReader::read(&list.replace(['\'', '"'], " "))?,
        None => HandReader::read(text)?,
    };
    match numbers[..] {
        // A lone `3388` was meant as four cards.
        [run] if run >= 100 && run != 1_000 => Err(run_together(run)),
        _ => Ok(numbers),
    }
}

fn inside_brackets(text: &str) -> Option<&str> {
    let text = text.trim();
    match text.strip_prefix('(') {
        Some(rest) => rest.strip_suffix(')'),
        None => text.strip_prefix('[')?.strip_suffix(']'),
    }
}

/// Where a hand's text stands as to suits, which may come before a value or after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SuitState {
    /// A suit here would begin a card.
    BetweenCards,
    /// The value just read could still take a suit.
    AfterValue,
    /// A suit awaits its value.
    AfterSuit,
}

struct HandReader<'a> {
    text: &'a str,
    rest: &'a str,
    previous: Symbol,
    suit_state: SuitState,
    numbers: Vec<u64>,
}

impl<'a> HandReader<'a> {
    fn read(text: &'a str) -> Result<Vec<u64>, PuzzleError> {
        let mut reader = Self {
            text,
            rest: text,
            previous: Symbol::Gap,
            suit_state: SuitState::BetweenCards,
            numbers: Vec::new(),
        };
        loop {
            let from_symbol = reader.rest;
            let Some(symbol) = symbols::take(&mut reader.rest) else { break };
            reader.accept(symbol, from_symbol)?;
            reader.previous = symbol;
        }
        reader.refuse_lone_suit()?;
        Ok(reader.numbers)
    }

    /// `from_symbol` is the text from `symbol` on.
    fn accept(&mut self, symbol: Symbol, from_symbol: &'a str) -> Result<(), PuzzleError> {
        match symbol {
            Symbol::Unknown(character) => return Err(PuzzleError::UnknownCharacter(character)),
            Symbol::Letter(rank) => self.push(worth(rank)),
            Symbol::Digit(_) => {
                self.rest = from_symbol;
                let number = take_number(&mut self.rest)?;
                // Beside a card's letter, as in `A234`, so many digits are several cards.
                if number > worth(Rank::King) && self.is_beside_letter() {
                    return Err(run_together(number));
                }
                self.push(number);
            }
            Symbol::Card(card) => {
                self.refuse_lone_suit()?;
                self.push(worth(card.rank()));
            }
            Symbol::Suit(_) => {
                self.refuse_lone_suit()?;
                let ends_card = self.suit_state == SuitState::AfterValue;
                self.suit_state = if ends_card { SuitState::BetweenCards } else { SuitState::AfterSuit };
            }
            Symbol::Gap | Symbol::Dash => {
                self.refuse_lone_suit()?;
                // A dash straight after a card only separates it from the next.
                if matches!(symbol, Symbol::Dash) && matches!(self.previous, Symbol::Gap | Symbol::Dash) {
                    return Err(self.refusal("a card: a minus sign cannot be part of a hand"));
                }
                self.suit_state = SuitState::BetweenCards;
            }
        }
        Ok(())
    }

    fn push(&mut self, number: u64) {
        self.numbers.push(number);
        let has_suit = self.suit_state == SuitState::AfterSuit;
        self.suit_state = if has_suit { SuitState::BetweenCards } else { SuitState::AfterValue };
    }

    fn is_beside_letter(&self) -> bool {
        let mut ahead = self.rest;
        matches!(self.previous, Symbol::Letter(_))
            || matches!(symbols::take(&mut ahead), Some(Symbol::Letter(_)))
    }

    fn refuse_lone_suit(&self) -> Result<(), PuzzleError> {
        if self.suit_state == SuitState::AfterSuit {
            return Err(self.refusal("a card: a suit needs a value beside it, as in 8s"));
        }
        Ok(())
    }

    fn refusal(&self, expected: &'static str) -> PuzzleError {
        PuzzleError::invalid(symbols::word_before(self.text, self.rest), expected)
    }
}

/// Reads the digits at the start of `rest`, and moves past them.
pub(super) fn take_number(rest: &mut &str) -> Result<u64, PuzzleError> {
    let after = rest.trim_start_matches(|c: char| matches!(symbols::plain(c), '0'..='9' | '.'));
    let written = &rest[..rest.len() - after.len()];
    *rest = after;
    let digits: String = written.chars().map(symbols::plain).take_while(char::is_ascii_digit).collect();
    // `1,000` would otherwise pass for a 1 and a 0.
    if digits.len() >= 3 && digits.starts_with('0') {
        return Err(PuzzleError::invalid(written, "a number: write it without commas or leading zeros"));
    }
    parse_whole(written).ok_or_else(|| PuzzleError::invalid(written, EXPECTED_NUMBER))
}

fn run_together(run: u64) -> PuzzleError {
    let text = run.to_string();
    let apart: Vec<String> = text.chars().map(String::from).collect();
    PuzzleError::RunTogether { suggestion: apart.join(" ").replace("1 0", "10"), text }
}
