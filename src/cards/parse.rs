//! Reading poker cards from text.

use std::str::FromStr;

use super::card::{Card, Rank, Suit};
use super::error::CardError;
use super::set::CardSet;
use super::symbols::{self, Symbol};

/// Reads cards in the order they are written. A card that occurs twice is an error.
///
/// Letters may be in either case, a ten is `T` or `10`, and the suit may come first. Suits
/// are `c d h s`, `♣ ♦ ♥ ♠` in any form, or their Chinese names. Cards may be run together
/// or stand apart by spaces, commas, dashes or square brackets. Full-width characters and
/// the Unicode playing cards are understood too.
///
/// ```
/// let cards = cardsweep::cards::parse_cards("[AS10d, ♥7]")?;
/// assert_eq!(format!("{cards:?}"), "[As, Td, 7h]");
/// # Ok::<(), cardsweep::cards::CardError>(())
/// ```
pub fn parse_cards(text: &str) -> Result<Vec<Card>, CardError> {
    let mut cards = Vec::with_capacity(8);
    let mut seen = CardSet::EMPTY;
    // The usual spelling, `As` and a space, is read without a branch on which rank it is.
    let mut rest = text.as_bytes();
    while let [rank, suit, after @ ..] = rest
        && let (Some(rank), Some(suit)) = (RANKS[usize::from(*rank)], SUITS[usize::from(*suit)])
    {
        seen = seen.join(Card::new(rank, suit).into())?;
        cards.push(Card::new(rank, suit));
        rest = after.strip_prefix(b" ").unwrap_or(after);
    }
    let mut reader = Reader { text, rest: &text[text.len() - rest.len()..] };
    while let Some(card) = reader.next_card()? {
        seen = seen.join(card.into())?;
        cards.push(card);
    }
    Ok(cards)
}

/// What each byte means as a rank, in either letter case.
static RANKS: [Option<Rank>; 256] = by_letter!(Rank::ALL);
/// What each byte means as a suit.
static SUITS: [Option<Suit>; 256] = by_letter!(Suit::ALL);

macro_rules! by_letter {
    ($all:expr) => {{
        let mut table = [None; 256];
        let mut index = 0;
        while index < $all.len() {
            let letter = $all[index].letter();
            table[letter.to_ascii_lowercase() as usize] = Some($all[index]);
            table[letter.to_ascii_uppercase() as usize] = Some($all[index]);
            index += 1;
        }
        table
    }};
}
use by_letter;

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    #[inline]
    fn next_card(&mut self) -> Result<Option<Card>, CardError> {
        loop {
            let card = match self.next_symbol()? {
                None => return Ok(None),
                Some(Symbol::Gap | Symbol::Dash) => continue,
                Some(Symbol::Card(card)) => card,
                Some(Symbol::Suit(suit)) => {
                    let first = self.next_symbol()?;
                    Card::new(self.rank(first)?, suit)
                }
                first => match (self.rank(first)?, self.next_symbol()?) {
                    (rank, Some(Symbol::Suit(suit))) => Card::new(rank, suit),
                    _ => return Err(self.incomplete()),
                },
            };
            return Ok(Some(card));
        }
    }

    #[inline]
    fn next_symbol(&mut self) -> Result<Option<Symbol>, CardError> {
        match symbols::take(&mut self.rest) {
            Some(Symbol::Unknown(character)) => Err(CardError::UnknownCharacter(character)),
            symbol => Ok(symbol),
        }
    }

    #[inline]
    fn rank(&mut self, first: Option<Symbol>) -> Result<Rank, CardError> {
        match first {
            Some(Symbol::Letter(rank)) => Ok(rank),
            Some(Symbol::Digit(pips @ 2..)) => Ok(Rank::ALL[usize::from(pips - 2)]),
            Some(Symbol::Digit(1)) if self.next_symbol()? == Some(Symbol::Digit(0)) => Ok(Rank::Ten),
            _ => Err(self.incomplete()),
        }
    }

    #[cold]
    fn incomplete(&self) -> CardError {
        CardError::Incomplete(symbols::word_before(self.text, self.rest).to_owned())
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match parse_cards(text)?[..] {
            [card] => Ok(card),
            ref cards => Err(CardError::Count { expected: "one card", found: cards.len() }),
        }
    }
}

impl FromStr for CardSet {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        Ok(parse_cards(text)?.into_iter().collect())
    }
}
