//! Reading the cards of a pattern as they are written: `As`, `Kx`, `R`, `h`, `*`, `[A-J]`; and the patterns that a
//! span such as `KK+`, `JT98-` or `JT98-6543` stands for.

use super::cursor::{Cursor, Fault, Problem, Token};
use crate::cards::{Card, CardSet, Rank, Suit};

pub(super) const RANK_VARIABLES: &str = "ron";
pub(super) const SUIT_VARIABLES: &str = "wxyz";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RankPart {
    /// Nothing stands before the suit.
    Missing,
    Any,
    Named(Rank),
    /// Its place in [`RANK_VARIABLES`].
    Variable(usize),
    /// The cards that a list allows.
    List(CardSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SuitPart {
    Any,
    Named(Suit),
    /// Its place in [`SUIT_VARIABLES`].
    Variable(usize),
}

/// One card of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrittenCard {
    pub(super) rank: RankPart,
    pub(super) suit: SuitPart,
}

impl WrittenCard {
    fn named_rank(self) -> Option<Rank> {
        match self.rank {
            RankPart::Named(rank) => Some(rank),
            _ => None,
        }
    }

    /// The card, if both its rank and its suit are named.
    pub(super) fn exact(self) -> Option<Card> {
        match (self.rank, self.suit) {
            (RankPart::Named(rank), SuitPart::Named(suit)) => Some(Card::new(rank, suit)),
            _ => None,
        }
    }
}

/// Reads cards for as long as they come. Spaces may stand between them only if they are an exact hand.
pub(super) fn read_cards(cursor: &mut Cursor, size: usize) -> Result<Vec<WrittenCard>, Fault> {
    let start = cursor.at;
    let mut cards = Vec::new();
    let mut has_spaces = false;
    loop {
        let mut ahead = *cursor;
        ahead.skip(" ");
        let is_apart = ahead.at > cursor.at;
        let Some(card) = read_card(&mut ahead)? else { break };
        cards.push(card);
        has_spaces |= is_apart;
        *cursor = ahead;
    }
    let found = cards.len();
    if has_spaces && (found < size || cards.iter().any(|card| card.exact().is_none())) {
        return Err(cursor.fault(start, Problem::Space));
    } else if found > size && cards.iter().any(|card| card.rank == RankPart::Missing) {
        return Err(cursor.fault(start, Problem::TooManySuits { found, size }));
    } else if found > size {
        return Err(cursor.fault(start, Problem::TooManyCards { found, size }));
    }
    Ok(cards)
}

fn read_card(cursor: &mut Cursor) -> Result<Option<WrittenCard>, Fault> {
    let mut ahead = *cursor;
    let rank = match ahead.next() {
        Some(Token::Card(card)) => {
            *cursor = ahead;
            let (rank, suit) = (RankPart::Named(card.rank()), SuitPart::Named(card.suit()));
            return Ok(Some(WrittenCard { rank, suit }));
        }
        Some(Token::Rank(rank)) => RankPart::Named(rank),
        Some(Token::Sign('*')) => RankPart::Any,
        Some(Token::Sign('[')) => RankPart::List(read_list(&mut ahead, cursor.at)?),
        Some(Token::Sign(letter)) => {
            RANK_VARIABLES.find(letter).map_or(RankPart::Missing, RankPart::Variable)
        }
        _ => RankPart::Missing,
    };
    if rank != RankPart::Missing {
        *cursor = ahead;
    }
    let suit = read_suit(cursor);
    Ok((rank != RankPart::Missing || suit != SuitPart::Any).then_some(WrittenCard { rank, suit }))
}

fn read_suit(cursor: &mut Cursor) -> SuitPart {
    let suit = match cursor.peek() {
        Some(Token::Suit(suit)) => SuitPart::Named(suit),
        Some(Token::Sign(letter)) => SUIT_VARIABLES.find(letter).map_or(SuitPart::Any, SuitPart::Variable),
        _ => SuitPart::Any,
    };
    if suit != SuitPart::Any {
        cursor.next();
    }
    suit
}

/// What follows the `[` at `start`, up to and with its `]`.
fn read_list(cursor: &mut Cursor, start: usize) -> Result<CardSet, Fault> {
    let mut allowed = CardSet::EMPTY;
    let problem = loop {
        match read_list_entry(cursor) {
            Ok(cards) => allowed = allowed | cards,
            Err(problem) => break problem,
        }
        if cursor.take_after_spaces("]") {
            return Ok(allowed);
        } else if !cursor.take_after_spaces(",") {
            break Problem::NotAList;
        }
    };
    cursor.take_while(|character| character != ']');
    let problem = if cursor.take("]") { problem } else { Problem::UnclosedBracket(']') };
    Err(cursor.fault(start, problem))
}

/// `A`, `As`, `s`, `A-J`, `As-Js`, `T+` or `5-`.
fn read_list_entry(cursor: &mut Cursor) -> Result<CardSet, Problem> {
    let (first, suit) = read_rank_and_suit(cursor);
    let Some(first) = first else {
        return suit.map(|suit| CardSet::DECK.of_suit(suit)).ok_or(Problem::NotAList);
    };
    let last = if cursor.take_after_spaces("+") {
        Rank::Ace
    } else if cursor.take_after_spaces("-") {
        match read_rank_and_suit(cursor) {
            (None, None) => Rank::Two,
            (Some(last), _) if first.max(last) == Rank::Ace && first.min(last) <= Rank::Five => {
                return Err(Problem::AceHighOrLow);
            }
            (Some(last), last_suit) if last_suit == suit => last,
            _ => return Err(Problem::NotAList),
        }
    } else {
        first
    };
    let mut cards = CardSet::EMPTY;
    for &rank in &Rank::ALL[first.min(last) as usize..=first.max(last) as usize] {
        cards = cards | CardSet::DECK.of_rank(rank);
    }
    Ok(suit.map_or(cards, |suit| cards.of_suit(suit)))
}

fn read_rank_and_suit(cursor: &mut Cursor) -> (Option<Rank>, Option<Suit>) {
    cursor.skip(" \n");
    let (mut rank, mut suit) = (None, None);
    if let Some(Token::Card(card)) = cursor.peek() {
        cursor.next();
        return (Some(card.rank()), Some(card.suit()));
    }
    if let Some(Token::Rank(named)) = cursor.peek() {
        cursor.next();
        rank = Some(named);
    }
    if let Some(Token::Suit(named)) = cursor.peek() {
        cursor.next();
        suit = Some(named);
    }
    (rank, suit)
}

type Cards = Vec<WrittenCard>;

/// All ranks rise together, until one is an ace.
pub(super) fn span_upwards(first: &[WrittenCard]) -> Result<Vec<Cards>, Problem> {
    let (lowest, highest) = extremes(first)?;
    // Nothing could rise in `AAT+`, so its writer means something else.
    if highest == Rank::Ace && lowest != Rank::Ace {
        return Err(Problem::KickerOrAll);
    }
    let distance = Rank::Ace as isize - highest as isize;
    Ok(steps(first, &vec![distance; first.len()]))
}

/// All ranks fall together, until one is a two.
pub(super) fn span_downwards(first: &[WrittenCard]) -> Result<Vec<Cards>, Problem> {
    let (lowest, _) = extremes(first)?;
    let distance = Rank::Two as isize - lowest as isize;
    Ok(steps(first, &vec![distance; first.len()]))
}

/// The ranks that differ between the two ends move together, and the others stay.
pub(super) fn span_between(first: &[WrittenCard], last: &[WrittenCard]) -> Result<Vec<Cards>, Problem> {
    if first.len() != last.len() {
        return Err(Problem::NotASpan);
    }
    let mut distances = Vec::new();
    for (from, to) in first.iter().zip(last) {
        distances.push(match (from.named_rank(), to.named_rank()) {
            (Some(start), Some(end)) if from.suit == to.suit => end as isize - start as isize,
            _ if from == to => 0,
            _ => return Err(Problem::NotASpan),
        });
    }
    let moves = Vec::from_iter(distances.iter().filter(|&&distance| distance != 0));
    if moves.windows(2).any(|pair| pair[0] != pair[1]) {
        return Err(Problem::NotASpan);
    }
    Ok(steps(first, &distances))
}

/// The lowest and the highest named rank of a span that has only one end.
fn extremes(cards: &[WrittenCard]) -> Result<(Rank, Rank), Problem> {
    let mut ranks = Vec::from_iter(cards.iter().filter_map(|card| card.named_rank()));
    ranks.sort();
    if cards.iter().any(|card| matches!(card.rank, RankPart::List(_))) {
        return Err(Problem::NotASpan);
    }
    match ranks[..] {
        [] => Err(Problem::NotASpan),
        // In hold'em, `AT+` and `K9-` move the kicker alone.
        [low, high] if low != high => Err(Problem::KickerOrAll),
        _ => Ok((ranks[0], ranks[ranks.len() - 1])),
    }
}

/// `first`, and each step on the way to moving its named ranks by their `distances`.
fn steps(first: &[WrittenCard], distances: &[isize]) -> Vec<Cards> {
    let longest = distances.iter().map(|distance| distance.abs()).max().unwrap_or(0);
    let mut patterns = Vec::new();
    for step in 0..=longest {
        let mut cards = first.to_vec();
        for (card, distance) in cards.iter_mut().zip(distances) {
            if let RankPart::Named(rank) = &mut card.rank {
                *rank = Rank::ALL[(*rank as isize + step * distance.signum()) as usize];
            }
        }
        patterns.push(cards);
    }
    patterns
}
