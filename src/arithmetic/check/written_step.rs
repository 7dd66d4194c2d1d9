//! Taking one written step: finding its numbers on the table, and checking what it claims to make.
//!
//! There may be several ways: `8/3` is a fraction that was made earlier, or a division of 8 by 3.

use super::evaluate::{Illegal, Reading};
use super::marking::Verdict;
use super::number::{Decimal, Rational};
use super::tokens::{Token, Unreadable, tokens};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::cards::quote;

/// In bytes. With the limit on tokens, it bounds the work on one equation and the depth of its search.
const LONGEST_EQUATION: usize = 2_000;
const MOST_TOKENS: usize = 300;

/// These bound the work on a step that is written to be as ambiguous as can be.
const MOST_MATCHES: usize = 16;
const MOST_TRIES: usize = 2_000;

const MINUS: Token = Token::Operator(Operator::Subtract);
const SLASH: Token = Token::Operator(Operator::Divide);

/// An expression, and the rest of its chain of equations.
pub(super) struct WrittenStep {
    expression: Vec<Token>,
    claims: Vec<Claim>,
}

impl WrittenStep {
    /// `sides` are not empty.
    pub(super) fn read(sides: &[String]) -> Result<Self, Unreadable> {
        if sides.iter().map(String::len).sum::<usize>() > LONGEST_EQUATION {
            return Err(Unreadable::TooLong);
        }
        let mut claims = Vec::new();
        for side in sides {
            claims.push(Claim { text: side.clone(), tokens: tokens(side)? });
        }
        if claims.iter().any(|claim| claim.tokens.len() > MOST_TOKENS) {
            return Err(Unreadable::TooLong);
        }
        // The result may come first, as in `24 = 6 * 4` and `1/3 = 3 - 8/3`.
        let is_plain_value = claims[0].text.chars().all(|c| c.is_ascii_digit() || "-./".contains(c))
            && !claims[0].text.trim_start_matches('-').contains('-');
        let first_is_value =
            is_plain_value || matches!(without_mixed_numbers(&claims[0].tokens)[..], [Token::Known(_)]);
        let length = |side: usize| number_count(&claims[side].tokens);
        if first_is_value && (claims.len() == 2 || claims.len() > 2 && length(0) == 1) {
            let last = claims.len() - 1;
            let longer_end = if length(last) > length(1) { last } else { 1 };
            if length(longer_end) > length(0) {
                claims.swap(0, longer_end);
            }
        }
        Ok(Self { expression: claims.remove(0).tokens, claims })
    }

    /// Each way in which the step is right with the numbers of `table`; there is at least one.
    pub(super) fn play(&self, table: &[Rational], rules: Rules) -> Result<Vec<Played>, StepFault> {
        for token in &self.expression {
            if let Token::Infix(forbidden) | Token::Prefix(forbidden) | Token::Postfix(forbidden) = token {
                return Err(StepFault::Illegal(Illegal::Notation(*forbidden)));
            }
        }
        let all_found = matches(&self.expression, table).map_err(|missing| {
            // What is no expression at all is not accused of using a wrong number.
            match Reading::with_results(without_mixed_numbers(&self.expression), rules) {
                Ok(_) => StepFault::NotOnTable(missing),
                Err(reason) => reason.into(),
            }
        })?;
        let mut ways = Vec::new();
        let mut first_fault = None;
        for found in all_found {
            match self.play_match(found, table, rules) {
                Ok(played) => ways.push(played),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        ways.sort_by_key(|played| played.results.is_empty());
        match first_fault {
            Some(fault) if ways.is_empty() => Err(fault),
            _ => Ok(ways),
        }
    }

    fn play_match(&self, found: Match, table: &[Rational], rules: Rules) -> Result<Played, StepFault> {
        let mut used = Vec::new();
        for token in &found.tokens {
            if let Token::Known(number) = token {
                used.push(number.clone());
            }
        }
        let reading = Reading::with_results(found.tokens, rules)?;
        if let Some(illegal) = reading.illegal {
            return Err(StepFault::Illegal(illegal));
        }
        if let Some(dividend) = reading.divided_by_zero {
            return Err(StepFault::DivisionByZero(dividend));
        }
        let value = reading.value.ok_or(Unreadable::MissingNumber)?;
        let results = reading.results.unwrap_or_default();
        // `8 / 3 = 8/3` respells nothing, so it can only be a division.
        if results.is_empty()
            && let [Token::Number(dividend), _, _] = &self.expression[..]
            && self.claims.last().is_some_and(|claim| claim.tokens == self.expression)
        {
            return Err(StepFault::NotOnTable(dividend.to_string()));
        }
        for claim in &self.claims {
            if !claim.holds(&value, &[&results, table].concat())? {
                return Err(StepFault::Miscalculated { value, claim: claim.text.clone() });
            }
        }
        Ok(Played { used, unused: found.unused, value, results })
    }
}

/// Why a step is wrong.
#[derive(Debug, thiserror::Error)]
pub(super) enum StepFault {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Illegal(Illegal),
    #[error("{} is not on the table", quote(.0))]
    NotOnTable(String),
    #[error("{0} is divided by 0")]
    DivisionByZero(Rational),
    #[error("it makes {value}, not {}", quote(.claim))]
    Miscalculated { value: Rational, claim: String },
}

impl StepFault {
    pub(super) fn verdict(&self) -> Verdict {
        match self {
            Self::Unreadable(_) => Verdict::NoAnswer,
            Self::Illegal(_) => Verdict::IllegalOperation,
            Self::NotOnTable(_) => Verdict::WrongNumbers,
            Self::DivisionByZero(_) => Verdict::DivisionByZero,
            Self::Miscalculated { .. } => Verdict::WrongValue,
        }
    }
}

/// What a step is said to equal.
struct Claim {
    text: String,
    tokens: Vec<Token>,
}

/// What a right step does.
pub(super) struct Played {
    pub(super) used: Vec<Rational>,
    /// The numbers that it leaves alone.
    pub(super) unused: Vec<Rational>,
    pub(super) value: Rational,
    /// The result of each operation in it. There is none if it only respells a number, as `8/3 = 2.67` may.
    pub(super) results: Vec<Rational>,
}

impl Claim {
    /// Whether it is worth `value`, as it is written or if its decimals stand for some of `known`.
    fn holds(&self, value: &Rational, known: &[Rational]) -> Result<bool, Unreadable> {
        if spell(&self.tokens, value) {
            return Ok(true);
        }
        let mixed = without_mixed_numbers(&self.tokens);
        Reading::with_results(mixed.clone(), Rules::CLASSIC)?;
        // `2\frac{2}{3}` may also be a product.
        for tokens in [&mixed, &self.tokens] {
            if [&[], known].iter().any(|known| worth(tokens, known).as_ref() == Some(value)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn worth(tokens: &[Token], known: &[Rational]) -> Option<Rational> {
    let mut tokens = tokens.to_vec();
    for token in &mut tokens {
        if let Token::Decimal(decimal) = token {
            let mut either_sign = known.iter().flat_map(|number| [number.clone(), number.negated()]);
            let meant = either_sign.find(|number| decimal.stands_for(number));
            *token = Token::Known(meant.or_else(|| decimal.value())?);
        }
    }
    Reading::with_results(tokens, Rules::CLASSIC).ok()?.value
}

pub(super) fn number_count(tokens: &[Token]) -> usize {
    let is_number = |token: &Token| matches!(token, Token::Number(_) | Token::Decimal(_) | Token::Known(_));
    without_mixed_numbers(tokens).into_iter().filter(is_number).count()
}

/// `tokens`, with one for each number such as `2 2/3`.
pub(super) fn without_mixed_numbers(mut tokens: &[Token]) -> Vec<Token> {
    let mut joined = Vec::new();
    while let Some(first) = tokens.first() {
        let (length, token) = mixed_number(tokens)
            .map_or_else(|| (1, first.clone()), |(length, value)| (length, Token::Known(value)));
        joined.push(token);
        tokens = &tokens[length..];
    }
    joined
}

/// One way to find the numbers of a step on the table.
struct Match {
    /// The step, with a [`Token::Known`] for each number.
    tokens: Vec<Token>,
    unused: Vec<Rational>,
}

/// The ways to find the numbers of `tokens` on `table`. If there is none, the error is the number that is missing.
fn matches(tokens: &[Token], table: &[Rational]) -> Result<Vec<Match>, String> {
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
fn spell(tokens: &[Token], value: &Rational) -> bool {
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
    if let Some((length, value)) = fraction(unsigned).or_else(|| mixed_number(unsigned)) {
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

/// The length and the value of the `2 2/3` that `tokens` start with.
fn mixed_number(tokens: &[Token]) -> Option<(usize, Rational)> {
    let [Token::Number(whole), Token::Number(_) | Token::Fraction, ..] = tokens else { return None };
    let (length, part) = fraction(&tokens[1..])?;
    let is_proper = part.is_positive() && Rational::whole(1).apply(Operator::Subtract, &part).is_positive();
    is_proper.then_some((1 + length, whole.value()?.apply(Operator::Add, &part)))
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
