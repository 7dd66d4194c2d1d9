//! Reading tokens as an expression, working it out exactly on the way, and noting any rule that it breaks.

use std::iter::Peekable;

use super::number::{MOST_DIGITS, Numeral, Rational};
use super::tokens::{DEEPEST_NESTING, Forbidden, Token, Unreadable, tokens};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;

/// `None` where there is no value: after a division by zero or a forbidden operation.
type Value = Option<Rational>;

/// All that an answer says.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) value: Value,
    /// The whole numbers in it.
    pub(super) numbers: Vec<Numeral>,
    /// The result of each of its operations, if they were asked for.
    pub(super) results: Option<Vec<Rational>>,
    /// The first thing in it that is not allowed.
    pub(super) illegal: Option<Illegal>,
    /// The first value in it that is divided by zero.
    pub(super) divided_by_zero: Option<Rational>,
}

impl Reading {
    pub(super) fn of(text: &str, rules: Rules) -> Result<Self, Unreadable> {
        Self::default().read(tokens(text)?, rules)
    }

    pub(super) fn with_results(tokens: Vec<Token>, rules: Rules) -> Result<Self, Unreadable> {
        Self { results: Some(Vec::new()), ..Self::default() }.read(tokens, rules)
    }

    fn read(self, tokens: Vec<Token>, rules: Rules) -> Result<Self, Unreadable> {
        let mut parser =
            Parser { tokens: tokens.into_iter().peekable(), rules, depth: 0, digits_read: 0, reading: self };
        let value = parser.sum()?;
        match parser.tokens.next() {
            None => Ok(Self { value, ..parser.reading }),
            Some(Token::Close(bracket)) => Err(Unreadable::StrayBracket(bracket)),
            Some(_) => Err(Unreadable::MissingOperator),
        }
    }
}

/// How an expression breaks the rules.
#[derive(Debug, thiserror::Error)]
pub(super) enum Illegal {
    #[error("{0} is not allowed")]
    Notation(Forbidden),
    #[error("{0}, and every step must be whole")]
    NotWhole(Box<IllegalStep>),
    #[error("{0}, and every step must be positive")]
    NotPositive(Box<IllegalStep>),
}

/// A step whose result the rules forbid.
#[derive(Debug, thiserror::Error)]
#[error("{left} {} {right} is {result}", .operator.symbol())]
pub(super) struct IllegalStep {
    left: Rational,
    operator: Operator,
    right: Rational,
    result: Rational,
}

/// One operand of a product.
struct Factor {
    value: Value,
    /// If so, a number right after it multiplies it.
    ends_in_bracket: bool,
}

/// What stands before a number or a bracket.
#[derive(Default)]
struct Prefixes {
    minus_signs: usize,
    has_function: bool,
}

/// A recursive descent parser: a sum is made of products, and a product of factors.
struct Parser {
    tokens: Peekable<std::vec::IntoIter<Token>>,
    rules: Rules,
    /// How many brackets are open.
    depth: usize,
    digits_read: usize,
    reading: Reading,
}

impl Parser {
    fn sum(&mut self) -> Result<Value, Unreadable> {
        let mut sum = self.product()?;
        while let Some(&Token::Operator(operator)) = self.tokens.peek() {
            self.tokens.next();
            let term = self.product()?;
            sum = self.step(sum, operator, term);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Value, Unreadable> {
        let mut product = self.factor()?;
        loop {
            let operator = match self.tokens.peek() {
                Some(&Token::Operator(operator)) if !operator.is_additive() => {
                    self.tokens.next();
                    operator
                }
                Some(&Token::Infix(forbidden)) => {
                    self.tokens.next();
                    self.forbid(forbidden);
                    product = Factor { value: None, ..self.factor()? };
                    continue;
                }
                // Side by side, as in 4(1+2) or (1+2)4; but two bare numbers are no product.
                Some(Token::Open(_) | Token::Fraction | Token::Prefix(_)) => Operator::Multiply,
                Some(Token::Number(_) | Token::Decimal(_) | Token::Known(_)) if product.ends_in_bracket => {
                    Operator::Multiply
                }
                _ => return Ok(product.value),
            };
            let Factor { value, ends_in_bracket } = self.factor()?;
            product = Factor { value: self.step(product.value, operator, value), ends_in_bracket };
        }
    }

    /// A number or a bracket, with the signs and functions around it.
    fn factor(&mut self) -> Result<Factor, Unreadable> {
        let prefixes = self.prefixes();
        let mut factor = self.bare_factor(prefixes.has_function)?;
        while let Some(&Token::Postfix(forbidden)) = self.tokens.peek() {
            self.tokens.next();
            self.forbid(forbidden);
            factor.value = None;
        }
        if prefixes.minus_signs > 0 && (self.rules.positive || !self.rules.allows(Operator::Subtract)) {
            self.forbid(Forbidden::MinusSign);
        }
        if prefixes.has_function {
            factor.value = None;
        } else if prefixes.minus_signs % 2 == 1 {
            factor.value = factor.value.map(|value| value.negated());
        }
        Ok(factor)
    }

    fn prefixes(&mut self) -> Prefixes {
        let mut prefixes = Prefixes::default();
        loop {
            match self.tokens.peek() {
                Some(Token::Operator(Operator::Add)) => {}
                Some(Token::Operator(Operator::Subtract)) => prefixes.minus_signs += 1,
                Some(&Token::Prefix(forbidden)) => {
                    self.forbid(forbidden);
                    prefixes.has_function = true;
                }
                _ => return prefixes,
            }
            self.tokens.next();
        }
    }

    fn bare_factor(&mut self, follows_function: bool) -> Result<Factor, Unreadable> {
        match self.tokens.next() {
            Some(Token::Number(number)) => Ok(Factor { value: self.number(number), ends_in_bracket: false }),
            Some(Token::Known(value)) => Ok(Factor { value: Some(value), ends_in_bracket: false }),
            Some(Token::Decimal(_)) => {
                self.forbid(Forbidden::DecimalPoint);
                Ok(Factor { value: None, ends_in_bracket: false })
            }
            Some(Token::Open(closing)) => {
                Ok(Factor { value: self.bracket(closing, follows_function)?, ends_in_bracket: true })
            }
            Some(Token::Fraction) => {
                let above = self.fraction_part()?;
                let below = self.fraction_part()?;
                Ok(Factor { value: self.step(above, Operator::Divide, below), ends_in_bracket: true })
            }
            _ => Err(Unreadable::MissingNumber),
        }
    }

    fn fraction_part(&mut self) -> Result<Value, Unreadable> {
        match self.tokens.next() {
            Some(Token::Open('}')) => self.bracket('}', false),
            _ => Err(Unreadable::FractionWithoutBraces),
        }
    }

    /// What stands in a bracket that has been opened. After a function it may be a list, as in `pow(5,2)`.
    fn bracket(&mut self, closing: char, follows_function: bool) -> Result<Value, Unreadable> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err(Unreadable::TooDeep);
        }
        let value = self.sum()?;
        while follows_function && self.tokens.next_if_eq(&Token::Comma).is_some() {
            self.sum()?;
        }
        self.depth -= 1;
        match self.tokens.next() {
            Some(Token::Close(found)) if found == closing => Ok(value),
            None | Some(Token::Close(_)) => Err(Unreadable::MissingBracket(closing)),
            Some(_) => Err(Unreadable::MissingOperator),
        }
    }

    fn number(&mut self, number: Numeral) -> Value {
        self.digits_read += number.digit_count();
        let value = if self.digits_read <= MOST_DIGITS { number.value() } else { None };
        self.reading.numbers.push(number);
        value
    }

    /// Works out one step, and notes what is wrong with it.
    fn step(&mut self, left: Value, operator: Operator, right: Value) -> Value {
        if !self.rules.allows(operator) {
            self.forbid(Forbidden::Operator(operator));
        }
        let (left, right) = (left?, right?);
        if operator == Operator::Divide && right.is_zero() {
            self.reading.divided_by_zero.get_or_insert(left);
            return None;
        }
        let result = left.apply(operator, &right);
        if let Some(results) = &mut self.reading.results {
            results.push(result.clone());
        }
        if self.rules.whole && !result.is_integer() {
            let step = IllegalStep { left, operator, right, result: result.clone() };
            self.note(Illegal::NotWhole(Box::new(step)));
        } else if self.rules.positive && !result.is_positive() {
            let step = IllegalStep { left, operator, right, result: result.clone() };
            self.note(Illegal::NotPositive(Box::new(step)));
        }
        Some(result)
    }

    fn forbid(&mut self, notation: Forbidden) {
        self.note(Illegal::Notation(notation));
    }

    /// Reading goes on after a broken rule, since the rest may turn out to be no expression at all.
    fn note(&mut self, illegal: Illegal) {
        self.reading.illegal.get_or_insert(illegal);
    }
}
