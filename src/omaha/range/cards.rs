//! Reading the cards of a pattern as they are written: `As`, `Kx`, `R`, `h`, `*`, `$B`, `[A-J]`, `[QQ+]`.

use super::cursor::{Cursor, Fault, Problem, Token};
use super::spans::{span_between, span_downwards, span_upwards};
use super::warnings::Warnings;
use crate::cards::{Card, CardSet, Rank, Suit};

/// Each one may be tried on every hand.
pub(super) const MOST_PATTERNS: usize = 2_000;

/// The macros for one card, and the ranks that each allows.
const CARD_MACROS: [(char, &str); 8] = [
    ('b', "AKQJ"),
    ('m', "T987"),
    ('z', "65432"),
    ('l', "A2345678"),
    ('n', "KQJT9"),
    ('f', "KQJ"),
    ('r', "AKQJT"),
    ('w', "A2345"),
];

/// Every letter that is no rank and no suit.
pub(super) const RANK_VARIABLES: &str = "befgilmnopruv";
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
    pub(super) fn named_rank(self) -> Option<Rank> {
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

    /// The same card as a list has it, where a variable need not differ from its rank.
    fn listed(self) -> Self {
        match self.rank {
            RankPart::Missing | RankPart::Any => Self { rank: RankPart::List(CardSet::DECK), ..self },
            RankPart::Named(rank) => Self { rank: RankPart::List(CardSet::DECK.of_rank(rank)), ..self },
            RankPart::Variable(_) | RankPart::List(_) => self,
        }
    }

    /// The cards that a listed card allows, unless it has a variable.
    fn allowed(self) -> Option<CardSet> {
        match (self.rank, self.suit) {
            (RankPart::List(cards), SuitPart::Any) => Some(cards),
            (RankPart::List(cards), SuitPart::Named(suit)) => Some(cards.of_suit(suit)),
            _ => None,
        }
    }

    fn has_suit_variable(&self) -> bool {
        matches!(self.suit, SuitPart::Variable(_))
    }
}

/// The cards of one pattern.
pub(super) type Cards = Vec<WrittenCard>;

/// A piece of a pattern.
enum Part {
    Card(WrittenCard),
    /// Any one of these, as in `[QQ+]`.
    Choice(Vec<Cards>),
}

impl Part {
    fn most_cards(&self) -> usize {
        match self {
            Self::Card(_) => 1,
            Self::Choice(choices) => choices.iter().map(Vec::len).max().unwrap_or(0),
        }
    }

    fn has_suit_variable(&self) -> bool {
        match self {
            Self::Card(card) => card.has_suit_variable(),
            Self::Choice(choices) => choices.iter().flatten().any(WrittenCard::has_suit_variable),
        }
    }

    fn is_exact(&self) -> bool {
        matches!(self, Self::Card(card) if card.exact().is_some())
    }

    fn is_suit_alone(&self) -> bool {
        matches!(self, Self::Card(card) if card.rank == RankPart::Missing)
    }
}

/// Reads cards for as long as they come, and gives a pattern for each way to choose from their lists; none if no
/// card comes. Spaces may stand between them only if they are an exact hand.
pub(super) fn read_cards(
    cursor: &mut Cursor,
    size: usize,
    warnings: &mut Warnings,
) -> Result<Vec<Cards>, Fault> {
    let start = cursor.at;
    let mut parts = Vec::new();
    let mut has_spaces = false;
    loop {
        let mut ahead = *cursor;
        ahead.skip(" ");
        let is_apart = ahead.at > cursor.at;
        if ahead.is_before("[") {
            parts.push(read_list(&mut ahead, size, warnings)?);
        } else if let Some(card) = read_card(&mut ahead) {
            parts.push(Part::Card(card));
        } else {
            break;
        }
        has_spaces |= is_apart;
        *cursor = ahead;
    }
    let found = parts.iter().map(Part::most_cards).sum();
    if found == 0 {
        return Ok(Vec::new());
    } else if has_spaces && (found < size || !parts.iter().all(Part::is_exact)) {
        return Err(cursor.fault(start, Problem::Space));
    } else if found > size && parts.iter().any(Part::is_suit_alone) {
        return Err(cursor.fault(start, Problem::TooManySuits { found, size }));
    } else if found > size {
        return Err(cursor.fault(start, Problem::TooManyCards { found, size }));
    }
    patterns_of(&parts).map_err(|problem| cursor.fault(start, problem))
}

fn patterns_of(parts: &[Part]) -> Result<Vec<Cards>, Problem> {
    // A variable differs from the suit of the entry that is chosen, so only then do a list's suits stay apart.
    let keeps_suits = parts.iter().any(Part::has_suit_variable);
    let mut patterns = vec![Cards::new()];
    for part in parts {
        let choices = match part {
            Part::Card(card) => {
                patterns.iter_mut().for_each(|pattern| pattern.push(*card));
                continue;
            }
            Part::Choice(choices) => match as_one_card(choices) {
                Some(allowed) if !keeps_suits => {
                    vec![vec![WrittenCard { rank: RankPart::List(allowed), suit: SuitPart::Any }]]
                }
                _ => joined_by_suit(choices),
            },
        };
        if patterns.len() * choices.len() > MOST_PATTERNS {
            return Err(Problem::TooManyPatterns(MOST_PATTERNS));
        }
        for pattern in std::mem::take(&mut patterns) {
            patterns.extend(choices.iter().map(|choice| [&pattern[..], choice].concat()));
        }
    }
    Ok(patterns)
}

/// The cards that a list allows, if each choice is one card with no variable.
fn as_one_card(choices: &[Cards]) -> Option<CardSet> {
    let mut allowed = CardSet::EMPTY;
    for choice in choices {
        let [card] = choice[..] else { return None };
        allowed = allowed | card.allowed()?;
    }
    Some(allowed)
}

/// Neighbours of one card and one suit, as in `[Tx-]`, need no pattern apiece.
fn joined_by_suit(choices: &[Cards]) -> Vec<Cards> {
    let mut joined: Vec<Cards> = Vec::new();
    for choice in choices {
        if let Some([earlier]) = joined.last_mut().map(Vec::as_mut_slice)
            && let [later] = choice[..]
            && let (RankPart::List(some), RankPart::List(more)) = (earlier.rank, later.rank)
            && earlier.suit == later.suit
        {
            earlier.rank = RankPart::List(some | more);
        } else {
            joined.push(choice.clone());
        }
    }
    joined
}

fn read_card(cursor: &mut Cursor) -> Option<WrittenCard> {
    let mut ahead = *cursor;
    let rank = match ahead.next() {
        Some(Token::Card(card)) => {
            *cursor = ahead;
            let (rank, suit) = (RankPart::Named(card.rank()), SuitPart::Named(card.suit()));
            return Some(WrittenCard { rank, suit });
        }
        Some(Token::Rank(rank)) => RankPart::Named(rank),
        Some(Token::Sign('*')) => RankPart::Any,
        Some(Token::Sign('$')) => RankPart::List(read_card_macro(&mut ahead)?),
        Some(Token::Sign(letter)) => {
            RANK_VARIABLES.find(letter).map_or(RankPart::Missing, RankPart::Variable)
        }
        _ => RankPart::Missing,
    };
    if rank != RankPart::Missing {
        *cursor = ahead;
    }
    let suit = read_suit(cursor);
    (rank != RankPart::Missing || suit != SuitPart::Any).then_some(WrittenCard { rank, suit })
}

/// Whether a macro for one card, such as `$B`, comes next.
pub(super) fn is_before_card_macro(mut cursor: Cursor) -> bool {
    cursor.take("$") && read_card_macro(&mut cursor).is_some()
}

/// The cards that the letter after a `$` allows, unless it begins a longer name: `$np`, `$nt` or a word like `$low`.
fn read_card_macro(cursor: &mut Cursor) -> Option<CardSet> {
    let Some(Token::Sign(letter)) = cursor.next() else { return None };
    let (_, ranks) = CARD_MACROS.iter().find(|(name, _)| *name == letter)?;
    let is_shape = letter == 'n' && matches!(cursor.peek(), Some(Token::Sign('p') | Token::Rank(Rank::Ten)));
    let next = cursor.character().unwrap_or(' ');
    if (is_shape && next.is_alphabetic()) || RANK_VARIABLES.contains(next) {
        return None;
    }
    Some(CardSet::DECK.iter().filter(|card| ranks.contains(card.rank().letter())).collect())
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

/// A list in square brackets.
fn read_list(cursor: &mut Cursor, size: usize, warnings: &mut Warnings) -> Result<Part, Fault> {
    let start = cursor.at;
    cursor.take("[");
    let choices = match read_choices(cursor, size, warnings) {
        Ok(choices) => choices,
        Err(problem) => {
            cursor.take_while(|character| character != ']');
            let problem = if cursor.take("]") { problem } else { Problem::UnclosedBracket(']') };
            return Err(cursor.fault(start, problem));
        }
    };
    if could_be_letters_to_choose_from(&choices, cursor.text_since(start)) {
        return Err(cursor.fault(start, Problem::OneCardOrAll));
    }
    let choices =
        Vec::from_iter(choices.iter().map(|cards| cards.iter().map(|card| card.listed()).collect()));
    // In `[A,K]s`, the suit is that of the one card.
    if let Some(allowed) = as_one_card(&choices)
        && let suit @ (SuitPart::Named(_) | SuitPart::Variable(_)) = read_suit(cursor)
    {
        return Ok(Part::Card(WrittenCard { rank: RankPart::List(allowed), suit }));
    }
    Ok(Part::Choice(choices))
}

/// In a regular expression, `[KQ]` is a king or a queen.
fn could_be_letters_to_choose_from(choices: &[Cards], written: &str) -> bool {
    let [cards] = choices else { return false };
    let are_ranks_alone = cards.iter().all(|card| card.named_rank().is_some() && card.suit == SuitPart::Any);
    let are_different = (1..cards.len()).all(|place| !cards[..place].contains(&cards[place]));
    cards.len() > 1 && are_ranks_alone && are_different && !written.contains(['+', '-'])
}

/// The entries of a list, up to and with its `]`.
fn read_choices(cursor: &mut Cursor, size: usize, warnings: &mut Warnings) -> Result<Vec<Cards>, Problem> {
    let mut choices = Vec::new();
    loop {
        choices.extend(read_list_entry(cursor, size, warnings)?);
        if choices.len() > MOST_PATTERNS {
            return Err(Problem::TooManyPatterns(MOST_PATTERNS));
        } else if cursor.take_after_spaces("]") {
            return Ok(choices);
        } else if !cursor.take_after_spaces(",") {
            return Err(Problem::NotAList);
        }
    }
}

/// Some cards or a span of them: `A`, `s`, `A-J`, `T+`, `AK`, `QQ+` or `Tx9x-4x3x`.
fn read_list_entry(cursor: &mut Cursor, size: usize, warnings: &mut Warnings) -> Result<Vec<Cards>, Problem> {
    let first = read_run(cursor);
    if first.is_empty() {
        return Err(Problem::NotAList);
    } else if first.len() > size {
        return Err(Problem::TooManyCards { found: first.len(), size });
    } else if cursor.take_after_spaces("+") {
        return span_upwards(&first, warnings);
    } else if !cursor.take_after_spaces("-") {
        return Ok(vec![first]);
    }
    let last = read_run(cursor);
    if last.is_empty() {
        return span_downwards(&first, warnings);
    }
    if let ([from], [to]) = (&first[..], &last[..])
        && let (Some(from), Some(to)) = (from.named_rank(), to.named_rank())
        && from.max(to) == Rank::Ace
        && from.min(to) <= Rank::Five
    {
        return Err(Problem::AceHighOrLow);
    }
    span_between(&first, &last)
}

/// Cards with no list and no space among them.
fn read_run(cursor: &mut Cursor) -> Cards {
    cursor.skip(" \n");
    std::iter::from_fn(|| read_card(cursor)).collect()
}
