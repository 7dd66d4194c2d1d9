//! Matching the numbers written in a step with those on the table.
//!
//! There may be several ways: `8/3` is a fraction that was made earlier, or a division of 8 by 3.

use crate::arithmetic::check::number::{Decimal, Rational};
use crate::arithmetic::check::tokens::Token;
use crate::arithmetic::operator::Operator;

/// These bound the work on a step that is written to be as ambiguous as can be.
const MOST_MATCHES: usize = 16;
const MOST_TRIES: usize = 2_000;

const MINUS: Token = Token::Operator(Operator::Subtract);
const SLASH: Token = Token::Operator(Operator::Divide);

/// One way to find the numbers of a step on the table.
pub(super) struct Match {
    /// The step, with a [`Token::Known`] for each number.
    pub(super) tokens: Vec<Token>,
    pub(super) unused: Vec<Rational>,
}

/// The ways to find the numbers of `tokens` on `table`. If there is none, the error is the number that is missing.
pub(super) fn matches(tokens: &[Token], table: &[Rational]) -> Result<Vec<Match>, String> {
    let mut matcher = Matcher {
        tokens,
        done: Vec::new(),
        unused: table.to_vec(),
        found: Vec::new(),
        tries: 0,
        furthest: 0,
    };
    matcher.go_on_from(0);
    if !matcher.found.is_empty() {
        return Ok(matcher.found);
    }
    Err(match tokens.get(matcher.furthest) {
        Some(Token::Number(number)) => number.to_string(),
        Some(Token::Decimal(decimal)) => decimal.text.clone(),
        _ => "a number".to_owned(),
    })
}

/// Whether `tokens` are a single number that stands for `value`.
pub(super) fn spell(tokens: &[Token], value: &Rational) -> bool {
    if let [Token::Open(_), inside @ .., Token::Close(_)] = tokens
        && spell(inside, value)
    {
        return true;
    }
    spellings(tokens).iter().any(|spelling| spelling.length == tokens.len() && spelling.stands_for(value))
}

enum Magnitude<'a> {
    Exact(Rational),
    Rounded(&'a Decimal),
}

/// Some tokens, read as one number.
struct Spelling<'a> {
    length: usize,
    is_negative: bool,
    magnitude: Magnitude<'a>,
}

impl Spelling<'_> {
    fn stands_for(&self, value: &Rational) -> bool {
        let value = if self.is_negative { &value.negated() } else { value };
        match &self.magnitude {
            Magnitude::Exact(exact) => exact == value,
            Magnitude::Rounded(decimal) => decimal.stands_for(value),
        }
    }
}

/// The ways to read the start of `tokens` as one number, the longest first.
fn spellings(tokens: &[Token]) -> Vec<Spelling<'_>> {
    let is_negative = tokens.first() == Some(&MINUS);
    let sign_length = usize::from(is_negative);
    let unsigned = &tokens[sign_length..];
    let mut spellings = Vec::new();
    let mut add = |length: usize, magnitude| {
        spellings.push(Spelling { length: sign_length + length, is_negative, magnitude });
    };
    if let Some((length, value)) = fraction(unsigned) {
        add(length, Magnitude::Exact(value));
    }
    match unsigned.first() {
        Some(Token::Decimal(decimal)) => add(1, Magnitude::Rounded(decimal)),
        Some(Token::Number(number)) => {
            if let Some(value) = number.value() {
                add(1, Magnitude::Exact(value));
            }
        }
        _ => {}
    }
    spellings
}

/// The length and the value of the fraction that `tokens` start with, unless it is a whole number.
fn fraction(tokens: &[Token]) -> Option<(usize, Rational)> {
    use Token::{Close, Fraction, Number, Open};
    let (length, above, below) = match tokens {
        [Number(above), SLASH, Number(below), ..] => (3, above.value()?, below),
        [Open(')'), Number(above), SLASH, Number(below), Close(')'), ..] => (5, above.value()?, below),
        [Fraction, Open(_), Number(above), Close(_), Open(_), Number(below), Close(_), ..] => {
            (7, above.value()?, below)
        }
        [Fraction, Open(_), MINUS, Number(above), Close(_), Open(_), Number(below), Close(_), ..] => {
            (8, above.value()?.negated(), below)
        }
        _ => return None,
    };
    let value = above.apply(Operator::Divide, &below.value().filter(|below| !below.is_zero())?);
    (!value.is_integer()).then_some((length, value))
}

/// A search that takes back each choice after trying it.
struct Matcher<'a> {
    tokens: &'a [Token],
    done: Vec<Token>,
    unused: Vec<Rational>,
    found: Vec<Match>,
    tries: usize,
    /// The furthest token that any try came to.
    furthest: usize,
}

impl Matcher<'_> {
    fn go_on_from(&mut self, at: usize) {
        self.tries += 1;
        if self.tries > MOST_TRIES || self.found.len() == MOST_MATCHES {
            return;
        }
        self.furthest = self.furthest.max(at);
        let tokens = self.tokens;
        let Some(token) = tokens.get(at) else {
            self.found.push(Match { tokens: self.done.clone(), unused: self.unused.clone() });
            return;
        };
        let is_subtraction =
            *token == MINUS && matches!(self.done.last(), Some(Token::Known(_) | Token::Close(_)));
        if !is_subtraction {
            for spelling in spellings(&tokens[at..]) {
                self.take_number(&spelling, at);
            }
        }
        if !matches!(token, Token::Number(_) | Token::Decimal(_)) {
            self.done.push(token.clone());
            self.go_on_from(at + 1);
            self.done.pop();
        }
    }

    fn take_number(&mut self, spelling: &Spelling<'_>, at: usize) {
        for place in 0..self.unused.len() {
            let number = &self.unused[place];
            if self.unused[..place].contains(number) || !spelling.stands_for(number) {
                continue;
            }
            let number = self.unused.remove(place);
            self.done.push(Token::Known(number.clone()));
            self.go_on_from(at + spelling.length);
            self.done.pop();
            self.unused.insert(place, number);
        }
    }
}
