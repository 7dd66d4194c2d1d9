//! Hands with a rank or a suit left open: `AXs`, `A*`, `AcT`.

use super::error::Problem;
use super::order::HandOrder;
use crate::cards::symbols::{self, Symbol};
use crate::cards::{Card, Rank, Suit};
use crate::poker::holding::Holding;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Rank(Rank),
    Suit(Suit),
    X,
    Star,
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

pub(super) struct Pattern {
    first: CardPattern,
    second: CardPattern,
    /// Whether the second card is an `X` beside a named rank, and so must be lower.
    has_kicker: bool,
    suited: Option<bool>,
}

impl Pattern {
    /// None if the text is no pattern. It has no spaces, and may name no rank below `lowest`.
    pub(super) fn parse(text: &str, lowest: Rank) -> Result<Option<Self>, Problem> {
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

    /// Two named ranks are a hand class, not a pattern.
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

    pub(super) fn holdings(&self, order: &HandOrder) -> Vec<Holding> {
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
