//! What can be wrong with an answer's expression, and the words for it.

use super::number::Rational;
use crate::arithmetic::operator::Operator;
use crate::cards::{describe_character, quote};

/// The parser calls itself for each bracket, so a limit keeps it within the stack.
pub(super) const DEEPEST_NESTING: usize = 200;

/// Why some text is no expression.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unreadable {
    #[error("the answer is empty")]
    Empty,
    #[error("it is a chain of equations, not one expression")]
    ChainOfEquations,
    #[error("{} is no part of an expression", describe_character(*.0))]
    UnknownCharacter(char),
    #[error("{} is no part of an expression", quote(.0))]
    UnknownWord(String),
    #[error("'{0}' closes no bracket")]
    StrayBracket(char),
    #[error("a '{0}' is missing")]
    MissingBracket(char),
    #[error("an operator is missing")]
    MissingOperator,
    #[error("a number is missing")]
    MissingNumber,
    #[error("\\frac needs two parts in braces")]
    FractionWithoutBraces,
    #[error("brackets nest more than {DEEPEST_NESTING} deep")]
    TooDeep,
    #[error("there is no closed <answer> tag")]
    NoTag,
    #[error("the working is too long")]
    TooLong,
}

/// Notation that can be read, but is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Forbidden {
    #[error("a power")]
    Power,
    #[error("a root")]
    Root,
    #[error("a factorial")]
    Factorial,
    #[error("a remainder")]
    Remainder,
    #[error("floor division (//)")]
    FloorDivision,
    #[error("a function")]
    Function,
    #[error("a decimal point")]
    DecimalPoint,
    #[error("a minus sign")]
    MinusSign,
    #[error("the operator {}", .0.symbol())]
    Operator(Operator),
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
    pub(super) left: Rational,
    pub(super) operator: Operator,
    pub(super) right: Rational,
    pub(super) result: Rational,
}
