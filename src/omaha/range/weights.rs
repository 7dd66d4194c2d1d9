//! A range of Omaha hands, and its rows.

use std::sync::Arc;

use super::doubts;
use super::expression::Expression;
use super::hands::AllHands;
use super::parse::Parser;
use super::problem::{Fault, Problem};
use crate::cards::{CardSet, symbols};
use crate::columns;
use crate::poker::{HandSource, Hands, RangeError, RangeWarning};
use crate::sweep::{Progress, binomial};
use crate::table::Cell;

const LONGEST_TEXT: usize = 1 << 20;

/// Some hands of four, five or six cards, each with a weight above 0 and at most 1.
///
/// # Grammar
///
/// It is ProPokerTools' generic syntax, in any letter case. Cards that are left out are wild.
///
/// | Form | Hands |
/// | --- | --- |
/// | `AsAhKsKh` | that one, in any spelling of cards |
/// | `AA`, `AsK`, `hh` | at least two aces; the ace of spades and a king; at least two hearts |
/// | `AxAyxy` | `w x y z` are suits that differ from each other and from those named |
/// | `RRON` | `R O N` are ranks that differ from each other and from those named |
/// | `[A-J]`, `[A,K]s` | one card from a list |
/// | `KK+`, `JT98-`, `JT98-6543` | the ranks rise or fall together |
/// | `$ds`, `$ss`, `$np` | double-suited; single-suited; unpaired |
/// | `random`, `*` | all |
/// | `15%`, `5%-10%` | the best by equity against one random hand; for four cards only |
/// | `AA,KK`, `AA:$ds`, `AA!AAA` | or; and; but not. The comma binds last, and `( )` group |
/// | `AA@50` | at half weight. A hand that is named twice has the later weight |
///
/// ```
/// let range = cardsweep::omaha::Range::parse("AA$ds, KKQQ@50", 4)?;
/// assert_eq!(range.weight("KsKhQdQc".parse()?), 0.5);
/// assert_eq!(range.rows().count(), 864 + 36);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Range {
    expression: Expression,
    hand_size: usize,
}

impl Range {
    /// Reads a range of hands of 4, 5 or 6 `cards`.
    pub fn parse(text: &str, cards: usize) -> Result<Self, RangeError> {
        Ok(Self::parse_with_warnings(text, cards)?.0)
    }

    /// The same, and also says where players may mean something else, as by `AKs` or `AAxx`.
    pub fn parse_with_warnings(text: &str, cards: usize) -> Result<(Self, Vec<RangeWarning>), RangeError> {
        match Self::read(text, cards) {
            Ok((range, warnings)) => Ok((range, warnings.into_iter().map(RangeWarning::of_game).collect())),
            Err(fault) => Err(fault.in_text(text)),
        }
    }

    fn read(text: &str, hand_size: usize) -> Result<(Self, Vec<&'static str>), Fault> {
        let whole = 0..text.len();
        if !(4..=6).contains(&hand_size) {
            return Err(Problem::HandSize(hand_size).at(whole));
        } else if text.len() > LONGEST_TEXT {
            return Err(Problem::TooLong(LONGEST_TEXT).at(whole));
        }
        if let Some(hand) = exact_hand(text, hand_size) {
            let is_doubtful = count_signs(text, &[',']) > 0 && count_signs(text, &['[']) == 0;
            let warnings = if is_doubtful { vec![doubts::COMMAS] } else { Vec::new() };
            return Ok((Self { expression: Expression::exact(hand), hand_size }, warnings));
        }
        let mut parser = Parser::new(text, hand_size);
        let range = Self { expression: parser.read_all()?, hand_size };
        if !range.expression.surely_has_hands() && range.rows().next().is_none() {
            return Err(Problem::Empty.at(whole));
        }
        Ok((range, parser.warnings))
    }

    /// How many cards its hands have.
    pub fn hand_size(&self) -> usize {
        self.hand_size
    }

    /// The weight of `hand`: 0 if it is not in the range, as a hand of another size never is.
    pub fn weight(&self, hand: CardSet) -> f64 {
        if hand.len() == self.hand_size { self.expression.weight(hand).unwrap_or(0.0) } else { 0.0 }
    }

    /// A row for each hand, highest cards first.
    pub fn rows(&self) -> impl Iterator<Item = RangeRow> + '_ {
        self.rows_without(CardSet::EMPTY)
    }

    /// The same, but for the hands that hold any of `blocked`, such as a board and dead cards.
    pub fn rows_without(&self, blocked: CardSet) -> impl Iterator<Item = RangeRow> + '_ {
        self.rows_with_progress(blocked, None)
    }

    /// The same, advancing `progress` as they are taken: hands of six cards take seconds.
    pub fn rows_with_progress<'a>(
        &'a self,
        blocked: CardSet,
        progress: Option<&'a Progress>,
    ) -> impl Iterator<Item = RangeRow> + 'a {
        const HANDS_PER_REPORT: u64 = 1 << 14;
        let cards = match &self.expression {
            Expression::Exact(hands) => hands.keys().fold(CardSet::EMPTY, |cards, &hand| cards | hand),
            _ => CardSet::DECK,
        };
        if let Some(progress) = progress {
            progress.start(binomial((cards - blocked).len(), self.hand_size) as u64);
        }
        AllHands::new(cards - blocked, self.hand_size).zip(1..).filter_map(move |(hand, number)| {
            if number % HANDS_PER_REPORT == 0
                && let Some(progress) = progress
            {
                progress.advance(HANDS_PER_REPORT);
            }
            let weight = self.expression.weight(hand)?;
            (weight > 0.0).then_some(RangeRow { hand, weight })
        })
    }
}

impl From<Range> for Hands {
    fn from(range: Range) -> Self {
        if let Some(hand) = range.expression.only_hand() {
            return hand.into();
        } else if let Expression::Any = range.expression {
            return Self(HandSource::Any);
        }
        Self(HandSource::Matching(Arc::new(move |hand| range.weight(hand))))
    }
}

/// The whole text as one hand. Commas or dashes must stand between all its cards or none, since
/// `AsAh,KsKh` and `AsAh-KsKh` are ranges.
fn exact_hand(text: &str, size: usize) -> Option<CardSet> {
    let hand: CardSet = text.parse().ok()?;
    let signs = count_signs(text.trim_end().trim_end_matches(','), &[',', '-']);
    let is_list_by_list = count_signs(text, &['[']) > 1 && signs > 0;
    (hand.len() == size && (signs == 0 || signs == size - 1) && !is_list_by_list).then_some(hand)
}

fn count_signs(text: &str, signs: &[char]) -> usize {
    text.chars().filter(|&character| signs.contains(&symbols::plain(character))).count()
}

/// One hand of a range.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RangeRow {
    /// Its cards.
    pub hand: CardSet,
    /// Above 0 and at most 1.
    pub weight: f64,
}

columns! {
    RangeRow as row {
        let letters = row.hand.iter().flat_map(|card| [card.rank().letter(), card.suit().letter()]);
        "hand": Text => Cell::Cards(&String::from_iter(letters)),
        "weight": Share => Cell::Real(row.weight),
    }
}
