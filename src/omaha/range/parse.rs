//! Reading an Omaha range: its operators, brackets and weights; and warning of patterns that players also write
//! with another meaning than ProPokerTools gives them.

use super::cards::{WrittenCard, read_cards, span_between, span_downwards, span_upwards};
use super::cursor::{Cursor, Fault, Problem, Token};
use super::expression::{Expression, Shape, places_between};
use crate::poker::range::{decimal, weight_of_percentage};

const DEEPEST_BRACKET: usize = 16;

/// Each one may be tried on every hand.
const MOST_PATTERNS: usize = 2_000;

/// What may stand between the items of a list.
const SEPARATORS: &str = ",;\n";

/// Some hands, and whether any weight was written for them.
struct Named {
    hands: Expression,
    is_weighted: bool,
}

pub(super) struct Parser<'a> {
    cursor: Cursor<'a>,
    hand_size: usize,
    /// How many brackets are open.
    depth: usize,
    patterns: usize,
    pub(super) warnings: Vec<&'static str>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, hand_size: usize) -> Self {
        Self { cursor: Cursor::new(text), hand_size, depth: 0, patterns: 0, warnings: Vec::new() }
    }

    pub(super) fn read_all(&mut self) -> Result<Expression, Fault> {
        let named = self.read_list()?;
        match self.cursor.peek() {
            None => Ok(named.hands),
            Some(_) => Err(self.cursor.fault_ahead(Problem::UnopenedBracket)),
        }
    }

    fn warn(&mut self, warning: &'static str) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// `a,b,c`, up to a closing bracket or the end.
    fn read_list(&mut self) -> Result<Named, Fault> {
        let (mut items, mut is_weighted) = (Vec::new(), false);
        loop {
            while self.cursor.take(SEPARATORS) || self.cursor.take(" ") {}
            if self.is_at_end_of_list() && !items.is_empty() {
                let hands = if items.len() == 1 { items.remove(0) } else { Expression::Or(items) };
                return Ok(Named { hands, is_weighted });
            }
            let start = self.cursor.at;
            let item = self.read_item()?;
            is_weighted |= item.is_weighted;
            match (items.last_mut(), item.hands) {
                (Some(Expression::Exact(earlier)), Expression::Exact(later)) => {
                    earlier.extend(later);
                    self.patterns -= 1;
                }
                (_, hands) => items.push(hands),
            }
            self.check_patterns(start)?;
            self.cursor.skip(" ");
            if !self.is_at_end_of_list() && !self.cursor.is_before(SEPARATORS) {
                return Err(self.unexpected(Problem::NoOperator));
            }
        }
    }

    fn is_at_end_of_list(&self) -> bool {
        matches!(self.cursor.peek(), None | Some(Token::Sign(')')))
    }

    /// A fault in the next token: `problem`, unless it has no place in a range at all.
    fn unexpected(&self, problem: Problem) -> Fault {
        self.cursor.fault_ahead(match self.cursor.peek() {
            Some(Token::Sign('+' | '-')) => Problem::NotASpan,
            Some(Token::Sign(sign)) if !"()[*,;:!@$ronwxyz".contains(sign) => {
                Problem::StrayCharacter(self.cursor.character().unwrap_or(sign))
            }
            _ => problem,
        })
    }

    fn check_patterns(&self, start: usize) -> Result<(), Fault> {
        if self.patterns > MOST_PATTERNS {
            return Err(self.cursor.fault(start, Problem::TooManyPatterns(MOST_PATTERNS)));
        }
        Ok(())
    }

    /// `a:b!c@50`. A weight anywhere in it is that of what is left.
    fn read_item(&mut self) -> Result<Named, Fault> {
        let start = self.cursor.at;
        if self.cursor.is_before("!") {
            return Err(self.cursor.fault_ahead(Problem::NothingBefore));
        }
        let first = self.read_operand()?;
        let mut weights = usize::from(first.is_weighted);
        let (mut wanted, mut unwanted, mut weight) = (vec![first.hands], Vec::new(), None);
        loop {
            let sign = self.cursor.at;
            if self.cursor.take_after_spaces("@") {
                weight = Some(self.read_weight(sign)?);
                weights += 1;
            } else if self.cursor.take_after_spaces("!") {
                let operand = self.read_operand()?;
                if operand.is_weighted {
                    return Err(self.cursor.fault(sign, Problem::WeightedExclusion));
                }
                unwanted.push(operand.hands);
            } else if self.cursor.is_before("$") || self.cursor.take_after_spaces(":") {
                self.refuse_colon_weight(sign)?;
                let operand = self.read_operand()?;
                weights += usize::from(operand.is_weighted);
                wanted.push(operand.hands);
            } else {
                break;
            }
            if weights > 1 {
                return Err(self.cursor.fault(start, Problem::TwoWeights));
            }
            self.check_patterns(start)?;
        }
        let is_alone = wanted.len() == 1 && unwanted.is_empty();
        let mut hands = if is_alone { wanted.remove(0) } else { Expression::And { wanted, unwanted } };
        if let Some(weight) = weight {
            hands = hands.weighted(weight);
        }
        Ok(Named { hands, is_weighted: weights > 0 })
    }

    /// Hold'em's `AA:0.5`.
    fn refuse_colon_weight(&self, sign: usize) -> Result<(), Fault> {
        let mut ahead = self.cursor;
        ahead.skip(" \n");
        let is_fraction = decimal(&ahead.take_number()).is_some_and(|number| number <= 1.0);
        if is_fraction && !ahead.take_after_spaces("%-") {
            return Err(ahead.fault(sign, Problem::ColonWeight));
        }
        Ok(())
    }

    /// What follows the `@` at `sign`.
    fn read_weight(&mut self, sign: usize) -> Result<f64, Fault> {
        self.cursor.skip(" ");
        let number = self.cursor.take_number();
        let has_percent_sign = self.cursor.take_after_spaces("%");
        let weight = weight_of_percentage(&number).ok_or(self.cursor.fault(sign, Problem::Weight))?;
        // `AA@12,5` would otherwise pass for aces and the hands with a five.
        let mut ahead = self.cursor;
        if !has_percent_sign && !number.contains('.') && ahead.take(",") {
            let digits = ahead.take_number();
            let is_alone = matches!(ahead.peek(), None | Some(Token::Sign(',' | ';' | ')' | ' ' | '\n')));
            if !digits.is_empty() && (ahead.is_before("%") || (is_alone && digits.len() == 1)) {
                return Err(self.cursor.fault(sign, Problem::DecimalComma));
            }
        }
        if weight > 0.0 && weight < 0.01 && !has_percent_sign {
            self.warn(UNDER_ONE_PERCENT);
        }
        Ok(weight)
    }

    /// What an operator acts on.
    fn read_operand(&mut self) -> Result<Named, Fault> {
        self.cursor.skip(" \n");
        let start = self.cursor.at;
        if self.cursor.take("(") {
            return self.read_bracket(start);
        }
        self.patterns += 1;
        let mut after_word = self.cursor;
        let hands = if after_word.take_while(|letter| letter.is_ascii_alphabetic()) == "random" {
            self.cursor = after_word;
            Expression::Any
        } else if self.cursor.take("$") {
            let name = self.cursor.take_while(|letter| letter.is_ascii_alphanumeric());
            Expression::Shape(Shape::named(&name).ok_or(self.cursor.fault(start, Problem::UnknownShape))?)
        } else if let Some(places) = self.read_percentages()? {
            places
        } else {
            self.read_patterns()?
        };
        Ok(Named { hands, is_weighted: false })
    }

    /// What follows the `(` at `start`.
    fn read_bracket(&mut self, start: usize) -> Result<Named, Fault> {
        if self.depth == DEEPEST_BRACKET {
            return Err(self.cursor.fault(start, Problem::TooDeep(DEEPEST_BRACKET)));
        }
        self.depth += 1;
        let named = self.read_list()?;
        self.depth -= 1;
        if !self.cursor.take(")") {
            return Err(self.cursor.fault(start, Problem::UnclosedBracket(')')));
        }
        Ok(named)
    }

    /// Reads `15%`, `5%-10%` or `5-10%`, if that comes next.
    fn read_percentages(&mut self) -> Result<Option<Expression>, Fault> {
        let (start, mut ahead) = (self.cursor.at, self.cursor);
        let (mut first, mut last) = ("0".to_owned(), ahead.take_number());
        let first_has_sign = ahead.take_after_spaces("%");
        let mut last_has_sign = first_has_sign;
        if ahead.take_after_spaces("-") {
            ahead.skip(" ");
            (first, last) = (last, ahead.take_number());
            last_has_sign = ahead.take_after_spaces("%");
        }
        if !first_has_sign && !last_has_sign {
            return Ok(None);
        }
        self.cursor = ahead;
        let (from, to) = match (decimal(&first), decimal(&last)) {
            (Some(first), Some(last)) if last_has_sign => (first.min(last), first.max(last)),
            _ => return Err(ahead.fault(start, Problem::Percentage)),
        };
        if to == 0.0 || to > 100.0 {
            return Err(ahead.fault(start, Problem::Percentage));
        } else if self.hand_size != 4 {
            return Err(ahead.fault(start, Problem::PercentageOfLargerHands));
        }
        let places = places_between(from, to);
        if places.is_empty() {
            return Err(ahead.fault(start, Problem::NamesNothing));
        }
        Ok(Some(Expression::Percentiles(places)))
    }

    /// One pattern, or a span of them.
    fn read_patterns(&mut self) -> Result<Expression, Fault> {
        let start = self.cursor.at;
        let first = self.read_checked_cards()?;
        if first.is_empty() {
            return Err(self.unexpected(Problem::NoHands));
        }
        let steps = if self.cursor.take_after_spaces("+") {
            span_upwards(&first)
        } else if self.cursor.take_after_spaces("-") {
            self.cursor.skip(" ");
            let last = self.read_checked_cards()?;
            if last.is_empty() { span_downwards(&first) } else { span_between(&first, &last) }
        } else {
            Ok(vec![first])
        };
        let steps = steps.map_err(|problem| self.cursor.fault(start, problem))?;
        self.patterns += steps.len() - 1;
        Expression::of_patterns(&steps, self.hand_size).map_err(|problem| self.cursor.fault(start, problem))
    }

    fn read_checked_cards(&mut self) -> Result<Vec<WrittenCard>, Fault> {
        let start = self.cursor.at;
        let cards = read_cards(&mut self.cursor, self.hand_size);
        // This error says more about `AAKKo` than that it has five cards.
        let warning = doubt_about(self.cursor.text_since(start), self.hand_size)
            .map_err(|problem| self.cursor.fault(start, problem))?;
        if let Some(warning) = warning {
            self.warn(warning);
        }
        cards
    }
}

const SUITED: &str = "in Omaha, s and d are spades and diamonds: AKs is an ace and the king of spades. \
    For suited, write AxKx, AA$ss or AA$ds; if it is meant, write KsA";

const WILD_X: &str = "in Omaha, x is a suit: AAxx is two aces and another card of the suit of one. \
    For any cards, write AA or AA**; if it is meant, write AxA*x";

pub(super) const COMMAS: &str = "cards with commas between them are read as one hand. \
    For the hands with any one of them, put them in round brackets";

const UNDER_ONE_PERCENT: &str = "a weight after @ is a percentage, so @0.5 is half a percent. \
    For a half, write @50; if it is meant, write @0.5%";

/// The warning, if any, about the cards of one pattern for hands of `size` cards.
fn doubt_about(pattern: &str, size: usize) -> Result<Option<&'static str>, Problem> {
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
