//! Which holdings one item of a range names, its weight aside: a holding, a percentage, a span of starting
//! hands, or a pattern with a rank or a suit left open, such as `AXs`, `A*` or `AcT`.

use std::borrow::Cow;

use super::error::Problem;
use super::names::{HandName, HandOrder};
use super::text::decimal;
use super::warning::{Doubt, Warnings};
use crate::cards::symbols::Symbol;
use crate::cards::{Card, CardError, Rank, Suit, symbols};
use crate::poker::holding::Holding;

/// Longer text after `-` is not repeated in the advice.
const LONGEST_EXCLUSION: usize = 9;

/// Without their spaces.
const ALL_HANDS: [&str; 7] = ["*", "random", "anytwo", "any-two", "any2", "anytwocards", "any2cards"];

pub(super) fn holdings_of<'a>(
    item: &str,
    order: &'a HandOrder,
    warnings: &mut Warnings,
) -> Result<Cow<'a, [Holding]>, Problem> {
    if let Some(unwanted) = item.strip_prefix('-')
        && unwanted.len() <= LONGEST_EXCLUSION
    {
        return Err(Problem::Exclusion(unwanted.trim().to_owned()));
    }
    if item.split_once("- ").is_some_and(|(first, _)| !first.ends_with(' ') && HandName::parse(first).is_ok())
    {
        warnings.add(Doubt::SpaceAfterDash);
    }
    if let Some((first, _)) = item.split_once(['-', '+'])
        && first.parse::<Holding>().is_ok()
    {
        return Ok(by_name(&item.replace(' ', ""), order.lowest, warnings)?.into());
    }
    let item = without_spreadsheet_decimal(item);
    match item.parse::<Holding>() {
        Ok(holding) if order.has(holding) => return Ok(vec![holding].into()),
        Ok(holding) => return Err(Problem::CardNotInDeck(holding.cards()[1])),
        Err(error @ (CardError::Repeated(_) | CardError::Count { found: 3.., .. })) => {
            return Err(Problem::Cards(error));
        }
        Err(CardError::UnknownCharacter(foreign)) if !foreign.is_ascii() => {
            return Err(Problem::NoRankOrSuit(foreign));
        }
        Err(_) => {}
    }
    let item = item.replace(' ', "");
    if let Some(pattern) = Pattern::parse(&item, order.lowest)? {
        return Ok(pattern.holdings(order).into());
    }
    if let Some(stray) = item.chars().find(|character| !character.is_ascii_graphic()) {
        return Err(Problem::StrayCharacter(stray));
    }
    if ALL_HANDS.iter().any(|name| item.eq_ignore_ascii_case(name)) {
        return Ok(order.best_first.as_slice().into());
    }
    if let Some(percentages) = item.strip_suffix('%') {
        return Ok(by_percentage(percentages, order).ok_or(Problem::Percentage)?.into());
    }
    Ok(by_name(&item, order.lowest, warnings)?.into())
}

/// `15%`, `5%-10%` or `5-10%`, without the last sign.
fn by_percentage<'a>(text: &str, order: &'a HandOrder) -> Option<&'a [Holding]> {
    let (first, second) = match decimal(text) {
        Some(percentage) => (0.0, percentage),
        None => {
            let (first, second) = text.split_once('-')?;
            (decimal(first.strip_suffix('%').unwrap_or(first))?, decimal(second)?)
        }
    };
    let (from, to) = (first.min(second), first.max(second));
    (to > 0.0 && to <= 100.0).then(|| order.between(from, to))
}

/// `AKs`, `ATs+`, `A5s-`, `A5s-A2s` or `Th9h-7h6h`.
fn by_name(item: &str, lowest_rank: Rank, warnings: &mut Warnings) -> Result<Vec<Holding>, Problem> {
    let parse = |text| HandName::parse_from(text, lowest_rank);
    if let Some(highest) = item.strip_suffix('-') {
        let highest = parse(highest)?;
        if highest.is_connector() && highest.low != lowest_rank {
            warnings.add(Doubt::ConnectorAndWorse(highest, lowest_rank));
        }
        return highest.and_worse(lowest_rank);
    }
    if let Some((first, last)) = item.split_once('-') {
        return parse(first)?.span(parse(last)?);
    }
    let Some(lowest) = item.strip_suffix('+') else { return Ok(parse(item)?.holdings()) };
    let lowest = parse(lowest)?;
    if lowest.is_connector() && lowest.high != Rank::Ace {
        warnings.add(Doubt::ConnectorAndBetter(lowest));
    }
    lowest.and_better()
}

/// A spreadsheet takes a pair such as 22 for a number, and may save it as `22.0`.
fn without_spreadsheet_decimal(item: &str) -> &str {
    match item.as_bytes() {
        [first, second, b'.', b'0'] if first == second => &item[..2],
        _ => item,
    }
}

struct Pattern {
    first: CardPattern,
    second: CardPattern,
    /// Whether the second card is an `X` beside a named rank, and so must be lower.
    has_kicker: bool,
    suited: Option<bool>,
}

impl Pattern {
    /// None if the text is no pattern. It has no spaces, and may name no rank below `lowest`.
    fn parse(text: &str, lowest: Rank) -> Result<Option<Self>, Problem> {
        let hands = text.strip_suffix(['+', '-']).unwrap_or(text);
        let Some(mut pattern) = Self::parse_hands(hands)? else { return Ok(None) };
        pattern.first.check_in_deck(lowest)?;
        pattern.second.check_in_deck(lowest)?;
        let can_extend = pattern.has_kicker && pattern.first.suit.is_none() && pattern.second.suit.is_none();
        match &text[hands.len()..] {
            "" => {}
            "+" if can_extend => pattern.first.highest = Rank::Ace,
            "-" if can_extend => pattern.first.lowest = Rank::Two,
            _ => return Err(Problem::OpenPattern),
        }
        Ok(Some(pattern))
    }

    fn parse_hands(text: &str) -> Result<Option<Self>, Problem> {
        use Token::{Rank, Star, Suit, X};

        // After two ranks, `s` says suited and not spades.
        if let Some(ranks) = text.strip_suffix(['s', 'S', 'o', 'O'])
            && let [first, second] = tokens(ranks)[..]
        {
            let suited = Some(text.ends_with(['s', 'S']));
            return Ok(Self::of_ranks(first, second).map(|pattern| Self { suited, ..pattern }));
        }
        match tokens(text)[..] {
            [first, second] => Ok(Self::of_ranks(first, second)),
            [Rank(_) | X | Star, Rank(_) | X | Star, Suit(_)] => Err(Problem::WhoseSuit),
            [Rank(_), X, Rank(_), ..] | [Rank(_), Suit(_), Rank(_), X] => Err(Problem::SuitVariable),
            [first, suit @ Suit(_), second] => Ok(Self::of_cards([first, suit], [second, Star])),
            [first, first_suit, second, second_suit] => {
                Ok(Self::of_cards([first, first_suit], [second, second_suit]))
            }
            _ => Ok(None),
        }
    }

    /// Two named ranks are the name of a hand, not a pattern.
    fn of_ranks(first: Token, second: Token) -> Option<Self> {
        if let (Token::Rank(_), Token::Rank(_)) = (first, second) {
            return None;
        }
        Self::of_cards([first, Token::Star], [second, Token::Star])
    }

    /// Each card is a rank and a suit.
    fn of_cards(first: [Token; 2], second: [Token; 2]) -> Option<Self> {
        if let (Token::X, Token::Rank(_)) = (first[0], second[0]) {
            return Self::of_cards(second, first);
        }
        Some(Self {
            first: CardPattern::new(first[0], first[1])?,
            second: CardPattern::new(second[0], second[1])?,
            has_kicker: matches!((first[0], second[0]), (Token::Rank(_), Token::X)),
            suited: None,
        })
    }

    fn holdings(&self, order: &HandOrder) -> Vec<Holding> {
        let mut holdings = Vec::new();
        for &holding in &order.best_first {
            let [high, low] = holding.cards();
            if self.matches(high, low) || self.matches(low, high) {
                holdings.push(holding);
            }
        }
        holdings
    }

    fn matches(&self, first: Card, second: Card) -> bool {
        self.first.matches(first)
            && self.second.matches(second)
            && (!self.has_kicker || second.rank() < first.rank())
            && self.suited.is_none_or(|suited| suited == (first.suit() == second.suit()))
    }
}

/// What one card of a holding must be.
#[derive(Clone, Copy)]
struct CardPattern {
    lowest: Rank,
    highest: Rank,
    suit: Option<Suit>,
}

impl CardPattern {
    fn new(rank: Token, suit: Token) -> Option<Self> {
        let (lowest, highest) = match rank {
            Token::Rank(rank) => (rank, rank),
            Token::X | Token::Star => (Rank::Two, Rank::Ace),
            Token::Suit(_) => return None,
        };
        match suit {
            Token::Suit(suit) => Some(Self { lowest, highest, suit: Some(suit) }),
            Token::Star => Some(Self { lowest, highest, suit: None }),
            Token::Rank(_) | Token::X => None,
        }
    }

    fn check_in_deck(self, lowest: Rank) -> Result<(), Problem> {
        match self.suit {
            _ if self.highest >= lowest => Ok(()),
            Some(suit) => Err(Problem::CardNotInDeck(Card::new(self.highest, suit))),
            None => Err(Problem::RankNotInDeck(self.highest)),
        }
    }

    fn matches(self, card: Card) -> bool {
        (self.lowest..=self.highest).contains(&card.rank())
            && self.suit.is_none_or(|suit| suit == card.suit())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Rank(Rank),
    Suit(Suit),
    X,
    Star,
}

/// Empty if anything else is in the text. The `y` of `AxKy` counts as an `x`.
fn tokens(text: &str) -> Vec<Token> {
    let text = text.replace("10", "T");
    let mut rest = text.as_str();
    let mut tokens = Vec::new();
    while let Some(symbol) = symbols::take(&mut rest) {
        tokens.push(match symbol {
            Symbol::Letter(rank) => Token::Rank(rank),
            Symbol::Digit(pips @ 2..) => Token::Rank(Rank::ALL[usize::from(pips - 2)]),
            Symbol::Suit(suit) => Token::Suit(suit),
            Symbol::Unknown('x' | 'X') => Token::X,
            Symbol::Unknown('y' | 'z' | 'w') if tokens.len() == 3 => Token::X,
            Symbol::Unknown('*') => Token::Star,
            _ => return Vec::new(),
        });
    }
    tokens
}
