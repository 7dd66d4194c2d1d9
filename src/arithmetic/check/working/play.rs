//! Taking one written step.

use super::operands::{Match, matches, spell};
use crate::arithmetic::check::evaluate::Reading;
use crate::arithmetic::check::faults::{Illegal, Unreadable};
use crate::arithmetic::check::number::Rational;
use crate::arithmetic::check::tokens::{Token, tokens};
use crate::arithmetic::check::verdict::Verdict;
use crate::arithmetic::rules::Rules;
use crate::cards::quote;

/// In bytes. With the limit on tokens, it bounds the work on one equation and the depth of its search.
const LONGEST_EQUATION: usize = 2_000;
const MOST_TOKENS: usize = 300;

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

/// An expression, and the rest of its chain of equations.
pub(super) struct WrittenStep {
    expression: Vec<Token>,
    claims: Vec<Claim>,
}

/// What a right step does.
pub(super) struct Played {
    /// The numbers that it leaves alone.
    pub(super) unused: Vec<Rational>,
    pub(super) value: Rational,
    /// The result of each operation in it. There is none if it only respells a number, as `8/3 = 2.67` may.
    pub(super) results: Vec<Rational>,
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
        let number_count = |claim: &Claim| {
            claim.tokens.iter().filter(|token| matches!(token, Token::Number(_) | Token::Decimal(_))).count()
        };
        let first_is_value = claims[0].text.chars().all(|c| c.is_ascii_digit() || "-./".contains(c))
            && !claims[0].text.trim_start_matches('-').contains('-');
        if first_is_value && claims.len() == 2 && number_count(&claims[1]) > number_count(&claims[0]) {
            claims.reverse();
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
        let mut ways = Vec::new();
        let mut first_fault = None;
        for found in matches(&self.expression, table).map_err(StepFault::NotOnTable)? {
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
            if !claim.holds(&value, &[&results, table].concat()) {
                return Err(StepFault::Miscalculated { value, claim: claim.text.clone() });
            }
        }
        Ok(Played { unused: found.unused, value, results })
    }
}

impl Claim {
    /// Whether it is worth `value`, as it is written or if its decimals stand for some of `known`.
    fn holds(&self, value: &Rational, known: &[Rational]) -> bool {
        spell(&self.tokens, value)
            || [&[], known].iter().any(|known| self.value(known).as_ref() == Some(value))
    }

    fn value(&self, known: &[Rational]) -> Option<Rational> {
        let mut tokens = self.tokens.clone();
        for token in &mut tokens {
            if let Token::Decimal(decimal) = token {
                let mut either_sign = known.iter().flat_map(|number| [number.clone(), number.negated()]);
                let meant = either_sign.find(|number| decimal.stands_for(number));
                *token = Token::Known(meant.or_else(|| decimal.value())?);
            }
        }
        Reading::with_results(tokens, Rules::CLASSIC).ok()?.value
    }
}
