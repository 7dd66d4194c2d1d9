//! A second reading of working that is written too tightly to be sure of: `1.4+8=12 2.6-4=2`.

use super::equations::{Equation, without_numbering};
use crate::arithmetic::check::tokens::leading_digits;
use crate::arithmetic::operator::Operator;

/// `equations`, if a space may end a step, and a number before a `.` or `:` may belong to a label.
pub(super) fn spread_out(equations: &[Equation]) -> Vec<Equation> {
    let mut steps = Vec::from_iter(equations.iter().flat_map(split_at_spaces));
    let mut next_number = 1;
    for step in &mut steps {
        let first = &step.sides[0];
        let (number, rest) = first.split_at(leading_digits(first));
        let is_next = number == next_number.to_string();
        let is_label = is_next && rest.starts_with(['.', ':']) || step.follows_words && rest.starts_with(':');
        if is_label && has_operation(&rest[1..]) {
            step.sides[0] = rest[1..].to_owned();
            next_number += usize::from(is_next);
        }
    }
    // The full stop of `1. 4+8=12 2. 6-4=2` leaves each step's number at the end of the step before.
    for index in 1..steps.len() {
        if let Some(result) = steps[index - 1].sides.last_mut()
            && let Some((value, number)) = split_after_value(result)
            && number == (index + 1).to_string()
        {
            *result = value.to_owned();
        }
    }
    steps
}

/// In `4+8=12 6-4=2`, the middle side is the end of one step and the start of the next.
fn split_at_spaces(equation: &Equation) -> Vec<Equation> {
    let mut steps = Vec::new();
    let mut step = Equation { sides: Vec::new(), follows_words: equation.follows_words };
    for (index, side) in equation.sides.iter().enumerate() {
        let is_middle = index > 0 && index + 1 < equation.sides.len();
        match split_after_value(side) {
            Some((value, next)) if is_middle && starts_a_step(next) => {
                step.sides.push(value.to_owned());
                steps.push(step);
                step = Equation { sides: vec![without_numbering(next).to_owned()], follows_words: false };
            }
            _ => step.sides.push(side.clone()),
        }
    }
    steps.push(step);
    steps
}

/// The number that `side` starts with, and what follows it after a space.
fn split_after_value(side: &str) -> Option<(&str, &str)> {
    let (value, rest) = side.split_once(char::is_whitespace)?;
    let unsigned = value.trim_matches(['(', ')']).trim_start_matches('-');
    let is_value =
        leading_digits(unsigned) > 0 && unsigned.chars().all(|c| c.is_ascii_digit() || "./".contains(c));
    is_value.then_some((value, rest.trim_start()))
}

fn starts_a_step(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    unsigned.starts_with(|c: char| c.is_ascii_digit() || "([AJQK".contains(c)) && has_operation(unsigned)
}

/// A leading minus is a sign, and a backslash starts one of LaTeX's operators.
fn has_operation(text: &str) -> bool {
    text.trim_start_matches('-').contains(|c| c == '\\' || Operator::of(c).is_some())
}
