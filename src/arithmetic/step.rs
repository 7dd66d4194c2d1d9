//! One step of a solution.

use std::fmt;

use num_rational::Ratio;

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
        self.with_symbol(self.operator.typeset_symbol())
    }

    fn with_symbol(&self, symbol: char) -> String {
        format!("{} {symbol} {} = {}", operand_text(self.left), operand_text(self.right), self.result)
    }
}

fn operand_text(value: Exact) -> String {
    if value.is_integer() && value >= Exact::ZERO { value.to_string() } else { format!("({value})") }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_symbol(self.operator.symbol()))
    }
}
