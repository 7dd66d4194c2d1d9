//! The house rule that jack, queen and king all count the same, in hands and in answers.

use std::fmt::Write;
use std::str::FromStr;

use super::check::Dealt;
use super::hand::{Faces, Hand, Number};
use super::parse::{PuzzleError, is_face, parse_cards};
use crate::cards::symbols::{self, Symbol, plain};

/// Cards as somebody wrote them, before it is known what the faces count. They are parsed like a [`Hand`].
///
/// ```
/// use cardsweep::arithmetic::{Faces, WrittenCards};
///
/// let cards: WrittenCards = "K Q 13 6".parse()?;
/// assert_eq!(cards.hand(None)?.to_string(), "6 12 13 13");
/// assert_eq!(cards.hand(Some(Faces::new(10)?))?.to_string(), "6 10 10 13");
/// # Ok::<(), cardsweep::arithmetic::PuzzleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrittenCards {
    /// In the order written, with J, Q and K as 11, 12 and 13.
    pub(super) numbers: Vec<u64>,
    /// Which of them were written as a jack, a queen or a king, and not in digits.
    pub(super) face_places: Vec<usize>,
}

impl WrittenCards {
    /// The hand that they are. Without `faces`, J, Q and K are 11, 12 and 13.
    pub fn hand(&self, faces: Option<Faces>) -> Result<Hand, PuzzleError> {
        let mut numbers = Vec::with_capacity(self.numbers.len());
        for value in self.values(faces) {
            numbers.push(Number::new(value)?);
        }
        Hand::new(&numbers)
    }

    /// The same, as the numbers that an answer may use.
    pub fn dealt(&self, faces: Option<Faces>) -> Result<Dealt, PuzzleError> {
        Dealt::new(&Vec::from_iter(self.values(faces)))
    }

    pub(super) fn values(&self, faces: Option<Faces>) -> impl Iterator<Item = u64> {
        self.numbers.iter().enumerate().map(move |(place, &number)| match faces {
            Some(faces) if self.face_places.binary_search(&place).is_ok() => faces.get().into(),
            _ => number,
        })
    }

    /// What each of its jacks, queens and kings usually counts.
    pub(crate) fn usual_face_values(&self) -> impl Iterator<Item = u64> {
        self.face_places.iter().map(|&place| self.numbers[place])
    }
}

impl FromStr for WrittenCards {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        parse_cards(text)
    }
}

impl From<Hand> for WrittenCards {
    fn from(hand: Hand) -> Self {
        let numbers = hand.numbers().iter().map(|number| number.get().into()).collect();
        Self { numbers, face_places: Vec::new() }
    }
}

impl Faces {
    /// `reply` with this value in digits for each J, Q or K that is a card, so that it is marked by this rule.
    ///
    /// ```
    /// let faces = cardsweep::arithmetic::Faces::new(10)?;
    /// assert_eq!(faces.in_digits("OK: KxQ-J"), "OK: 10x10-10");
    /// # Ok::<(), cardsweep::arithmetic::PuzzleError>(())
    /// ```
    pub fn in_digits(self, reply: &str) -> String {
        let mut written = String::with_capacity(reply.len());
        for word_and_end in reply.split_inclusive(|c| !is_letter(c)) {
            let word = word_and_end.trim_end_matches(|c| !is_letter(c));
            if !is_product_of_cards(word) {
                written += word_and_end;
                continue;
            }
            for letter in word.chars() {
                if !matches!(symbol_of(letter), Some(Symbol::Letter(rank)) if is_face(rank)) {
                    written.push(letter);
                    continue;
                }
                // `2K` must not become 210, nor `K2` 102.
                if written.ends_with(char::is_numeric) {
                    written.push(' ');
                }
                // Writing to a `String` cannot fail.
                let _ = write!(written, "{self}");
            }
            let end = &word_and_end[word.len()..];
            if end.starts_with(char::is_numeric) && written.ends_with(char::is_numeric) {
                written.push(' ');
            }
            written += end;
        }
        written
    }
}

/// Chinese has no spaces between its words, so only letters that have a case make one.
fn is_letter(character: char) -> bool {
    character.is_lowercase() || character.is_uppercase()
}

/// Whether `word` is one card's letter, or several with an `x` between them.
fn is_product_of_cards(word: &str) -> bool {
    let is_card = |piece: &str| {
        piece.chars().count() <= 1 && piece.chars().all(|c| matches!(symbol_of(c), Some(Symbol::Letter(_))))
    };
    !word.is_empty() && word.split(|c| matches!(plain(c), 'x' | 'X')).all(is_card)
}

fn symbol_of(letter: char) -> Option<Symbol> {
    symbols::take(&mut &*letter.encode_utf8(&mut [0; 4]))
}
