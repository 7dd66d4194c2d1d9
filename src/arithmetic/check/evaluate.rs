//! Reading tokens as an expression, and working it out exactly on the way.

use std::iter::Peekable;

use num_rational::BigRational;
use num_traits::{Signed, Zero};

use super::tokens::{Token, tokens};
use crate::arithmetic::Rules;
use crate::arithmetic::operator::Operator;

const DEEPEST: usize = 200;

/// An answer with more digits than this cannot have the right numbers, and is not worked out.
const MOST_DIGITS: usize = 1_000;

/// `None` where there is no value: after a division by zero or a forbidden operation.
type Value = Option<BigRational>;

/// All that an answer says.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) value: Value,
    pub(super) numbers: Vec<String>,
    /// The first thing in it that is not allowed.
    pub(super) illegal: Option<String>,
    pub(super) division_by_zero: Option<String>,
}

impl Reading {
    /// An error says why `text` is no expression.
    pub(super) fn of(text: &str, rules: Rules) -> Result<Self, String> {
        let mut parser = Parser {
            tokens: tokens(text)?.into_iter().peekable(),
            rules,
            depth: 0,
            digits: 0,
            reading: Self::default(),
        };
        let value = parser.sum()?;
        match parser.tokens.next() {
            None => Ok(Self { value, ..parser.reading }),
            Some(Token::Close(bracket)) => Err(format!("'{bracket}' closes no bracket")),
            Some(_) => Err("an operator is missing".into()),
        }
    }
}

struct Parser {
    tokens: Peekable<std::vec::IntoIter<Token>>,
    rules: Rules,
    depth: usize,
    digits: usize,
    reading: Reading,
}

impl Parser {
    fn sum(&mut self) -> Result<Value, String> {
        let mut sum = self.product()?;
        while let Some(Token::Operator(operator)) =
            self.tokens.next_if(|token| matches!(token, Token::Operator(_)))
        {
            let term = self.product()?;
            sum = self.step(sum, operator, term);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Value, String> {
        let (mut product, mut ends_in_bracket) = self.factor()?;
        loop {
            let operator = match self.tokens.peek() {
                Some(&Token::Operator(operator)) if !operator.is_additive() => {
                    self.tokens.next().and(Some(operator))
                }
                Some(&Token::Infix(name)) => self.tokens.next().and(self.forbid(name)),
                // Side by side, as in 4(1+2) or (1+2)4; but two bare numbers are no product.
                Some(Token::Open(_) | Token::Fraction | Token::Prefix(_)) => Some(Operator::Multiply),
                Some(Token::Number(_) | Token::Decimal) if ends_in_bracket => Some(Operator::Multiply),
                _ => return Ok(product),
            };
            let factor;
            (factor, ends_in_bracket) = self.factor()?;
            product = operator.and_then(|operator| self.step(product, operator, factor));
        }
    }

    /// A number or bracket with its signs, and whether it ends in a bracket.
    fn factor(&mut self) -> Result<(Value, bool), String> {
        let (mut minuses, mut is_allowed) = (0usize, true);
        let (mut value, ends_in_bracket) = loop {
            match self.tokens.next() {
                Some(Token::Operator(Operator::Subtract)) => minuses += 1,
                Some(Token::Operator(Operator::Add)) => {}
                Some(Token::Prefix(name)) => is_allowed = self.forbid::<()>(name).is_some(),
                Some(Token::Number(digits)) => break (self.number(digits), false),
                Some(Token::Decimal) => break (self.forbid("a decimal point"), false),
                Some(Token::Open(closing)) => break (self.group(closing, !is_allowed)?, true),
                Some(Token::Fraction) => {
                    let (above, below) = (self.braced()?, self.braced()?);
                    break (self.step(above, Operator::Divide, below), true);
                }
                _ => return Err("a number is missing".into()),
            }
        };
        while let Some(Token::Postfix(name)) = self.tokens.next_if(|token| matches!(token, Token::Postfix(_)))
        {
            value = self.forbid(name);
        }
        if minuses > 0 && (self.rules.positive || !self.rules.allows(Operator::Subtract)) {
            self.forbid::<()>("a minus sign");
        }
        Ok((
            value.filter(|_| is_allowed).map(|value| if minuses % 2 == 1 { -value } else { value }),
            ends_in_bracket,
        ))
    }

    fn braced(&mut self) -> Result<Value, String> {
        match self.tokens.next() {
            Some(Token::Open('}')) => self.group('}', false),
            _ => Err("\\frac needs two parts in braces".into()),
        }
    }

    /// What stands in a bracket that has been opened. A function's may be a list.
    fn group(&mut self, closing: char, may_be_list: bool) -> Result<Value, String> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(format!("brackets nest more than {DEEPEST} deep"));
        }
        let value = self.sum()?;
        while may_be_list && self.tokens.next_if_eq(&Token::Comma).is_some() {
            self.sum()?;
        }
        self.depth -= 1;
        match self.tokens.next() {
            Some(Token::Close(found)) if found == closing => Ok(value),
            None | Some(Token::Close(_)) => Err(format!("a '{closing}' is missing")),
            Some(_) => Err("an operator is missing".into()),
        }
    }

    fn number(&mut self, digits: String) -> Value {
        self.digits += digits.len();
        let value = (self.digits <= MOST_DIGITS).then(|| digits.parse().ok()).flatten();
        self.reading.numbers.push(digits);
        value
    }

    fn forbid<T>(&mut self, what: &str) -> Option<T> {
        self.reading.illegal.get_or_insert_with(|| format!("{what} is not allowed"));
        None
    }

    fn step(&mut self, left: Value, operator: Operator, right: Value) -> Value {
        if !self.rules.allows(operator) {
            self.forbid::<()>(&format!("the operator {}", operator.symbol()));
        }
        let (left, right) = left.zip(right)?;
        if operator == Operator::Divide && right.is_zero() {
            self.reading.division_by_zero.get_or_insert_with(|| format!("{left} is divided by 0"));
            return None;
        }
        let result = operator.apply(left.clone(), right.clone());
        let fault = match () {
            () if self.rules.whole && !result.is_integer() => "whole",
            () if self.rules.positive && !result.is_positive() => "positive",
            () => return Some(result),
        };
        self.reading.illegal.get_or_insert_with(|| {
            format!("{left} {} {right} is {result}, and every step must be {fault}", operator.symbol())
        });
        Some(result)
    }
}
