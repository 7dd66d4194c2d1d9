//! An expression of any numbers, where an `Expression` holds only cards.

use std::fmt;

use num_traits::Signed;

use crate::arithmetic::operator::Operator;
use crate::arithmetic::step::Exact;

/// It prints like an `Expression`, with brackets round a number that is negative or a fraction.
pub(crate) enum Formula {
    Number(Exact),
    Step { left: Box<Formula>, operator: Operator, right: Box<Formula> },
}

impl Formula {
    pub(super) fn join(left: Self, operator: Operator, right: Self) -> Self {
        Self::Step { left: Box::new(left), operator, right: Box::new(right) }
    }

    fn write_operand(&self, outer: Operator, is_right: bool, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_brackets = match *self {
            Self::Number(number) => !number.is_integer() || number.is_negative(),
            Self::Step { operator, .. } if operator.same_precedence(outer) => is_right,
            Self::Step { operator, .. } => operator.is_additive(),
        };
        if needs_brackets { write!(f, "({self})") } else { write!(f, "{self}") }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Step { left, operator, right } => {
                left.write_operand(*operator, false, f)?;
                write!(f, "{}", operator.symbol())?;
                right.write_operand(*operator, true, f)
            }
        }
    }
}
