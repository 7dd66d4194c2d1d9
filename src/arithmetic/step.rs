//! One step of a solution.

use std::fmt;

use num_rational::Ratio;
use num_traits::Signed;

use super::operator::Operator;

/// Wide enough for any seven cards, with room for the products that division takes.
pub(super) type Exact = Ratio<i128>;

/// Two values, an operator and their result. It prints in ASCII, with brackets round an operand
/// that is negative or a fraction: `3 - (8/3) = 1/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) left: Exact,
    pub(super) operator: Operator,
    pub(super) right: Exact,
    pub(super) result: Exact,
}

impl Step {
    /// The value before the operator.
    pub fn left(&self) -> Ratio<i128> {
        self.left
    }

    /// One of `+ - * /`.
    pub fn operator(&self) -> char {
        self.operator.symbol()
    }

    /// The value after the operator.
    pub fn right(&self) -> Ratio<i128> {
        self.right
    }

    /// What the step makes.
    pub fn result(&self) -> Ratio<i128> {
        self.result
    }

    /// The step as a school book prints it, with `×`, `÷` and `–`: `8 ÷ (1/3) = 24`.
    pub fn typeset(&self) -> String {
        let symbol = self.operator.typeset_symbol();
        format!("{} {symbol} {} = {}", Operand(self.left), Operand(self.right), self.result)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} = {}", Operand(self.left), self.operator(), Operand(self.right), self.result)
    }
}

/// A value beside an operator, in brackets if its own `-` or `/` could be misread.
struct Operand(Exact);

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value) = self;
        if value.is_integer() && !value.is_negative() { value.numer().fmt(f) } else { write!(f, "({value})") }
    }
}
