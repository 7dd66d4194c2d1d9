//! Which steps a solution may take.

use std::fmt;
use std::str::FromStr;

use super::fraction::Fraction;
use super::operator::Operator;
use super::parse::PuzzleError;

/// Some of `+ - * /`, at least one. It is parsed from those characters: `+-*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operators([bool; 4]);

impl Operators {
    /// All four.
    pub const ALL: Self = Self([true; 4]);
}

impl fmt::Display for Operators {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for operator in Operator::ALL {
            if self.0[operator as usize] {
                write!(f, "{}", operator.symbol())?;
            }
        }
        Ok(())
    }
}

impl FromStr for Operators {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let refusal = || PuzzleError::invalid(text, "a choice among + - * /, such as \"+-*\"");
        let mut allowed = [false; 4];
        for character in text.chars().filter(|&c| c != ',' && !c.is_whitespace()) {
            let operator = Operator::of(character).ok_or_else(refusal)?;
            allowed[operator as usize] = true;
        }
        if allowed.contains(&true) { Ok(Self(allowed)) } else { Err(refusal()) }
    }
}

/// Which steps a solution may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    operators: Operators,
    /// Every step must give a whole number.
    pub(super) whole: bool,
    /// Every step must give more than zero.
    pub(super) positive: bool,
    pub(super) uses_every_card: bool,
}

impl Rules {
    /// All four operators; any step may be a fraction, zero or negative.
    pub const CLASSIC: Self =
        Self { operators: Operators::ALL, whole: false, positive: false, uses_every_card: true };

    /// Countdown's: every step is positive and whole, and an answer may leave numbers unused.
    /// A [`Solver`](super::Solver) still uses them all; [`countdown::solve`](super::countdown::solve) need not.
    pub const COUNTDOWN: Self = Self { whole: true, positive: true, uses_every_card: false, ..Self::CLASSIC };

    /// The same rules, but every step must give a whole number.
    #[must_use]
    pub const fn without_fractions(self) -> Self {
        Self { whole: true, ..self }
    }

    /// The same rules, with only these operators.
    #[must_use]
    pub const fn with_operators(self, operators: Operators) -> Self {
        Self { operators, ..self }
    }

    /// The operators that may be used.
    pub const fn operators(self) -> Operators {
        self.operators
    }

    /// Whether a step may give a fraction.
    pub const fn allows_fractions(self) -> bool {
        !self.whole
    }

    #[inline]
    pub(super) const fn allows(self, operator: Operator) -> bool {
        self.operators.0[operator as usize]
    }

    /// With both `+` and `-`, any solution can be rewritten without negative steps, so the
    /// search *folds* all its signed spellings into one tree and never meets a negative.
    #[inline]
    pub(super) const fn folds_signs(self) -> bool {
        self.allows(Operator::Add) && self.allows(Operator::Subtract)
    }

    /// Whether a folded tree also stands for spellings with negative steps.
    #[inline]
    pub(super) const fn folds_negative_steps(self) -> bool {
        self.folds_signs() && !self.positive
    }

    /// Whether the terms of any sum, and the factors of any product, can be taken in any order.
    #[inline]
    pub(super) const fn can_regroup(self) -> bool {
        let [add, subtract, multiply, divide] = self.operators.0;
        (add || !subtract) && (multiply || !divide)
    }

    /// `value` if the search keeps a step with that result.
    #[inline]
    pub(super) fn admit(self, value: Fraction) -> Option<Fraction> {
        let is_too_low =
            if self.positive { !value.is_positive() } else { value.is_negative() && self.folds_signs() };
        if is_too_low {
            return None;
        }
        if self.whole { value.whole().map(Fraction::from) } else { Some(value) }
    }
}
