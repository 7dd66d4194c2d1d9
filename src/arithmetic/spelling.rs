//! Unfolding one of the search's trees into every expression that it stands for.

use super::expression::{Expression, Halves};
use super::operator::Operator;
use super::rules::Rules;
use super::step::Exact;

/// One way to write a tree. Its value is the tree's, or the opposite.
#[derive(PartialEq)]
struct Spelling {
    expression: Expression,
    value: Exact,
}

impl Spelling {
    fn join(left: &Self, operator: Operator, right: &Self) -> Self {
        Self {
            expression: Expression::join(&left.expression, operator, &right.expression),
            value: operator.apply(left.value, right.value),
        }
    }

    fn is_negative(&self) -> bool {
        self.value < Exact::ZERO
    }
}

/// Every way to write `solution` with its operands swapped and, where the rules fold signs, its
/// subtractions turned round. `solution` itself comes first, and all have its value.
pub(super) fn spellings(solution: &Expression, rules: Rules) -> Vec<Expression> {
    let mut spellings = vec![solution.clone()];
    for spelling in spellings_of_either_sign(solution, rules) {
        if spelling.value > Exact::ZERO && spelling.expression != *solution {
            spellings.push(spelling.expression);
        }
    }
    spellings
}

fn spellings_of_either_sign(expression: &Expression, rules: Rules) -> Vec<Spelling> {
    let Some(Halves { left, operator, right }) = expression.halves() else {
        return vec![Spelling { expression: expression.clone(), value: expression.value() }];
    };
    let lefts = spellings_of_either_sign(&left, rules);
    let rights = spellings_of_either_sign(&right, rules);
    let folded = operator.is_additive() && rules.folds_negative_steps();
    let mut spellings = Vec::new();
    for left in &lefts {
        for right in &rights {
            // `a+b` is `a-(-b)`, and `a-b` is `a+(-b)`.
            let signs_differ = left.is_negative() != right.is_negative();
            let written = if folded && signs_differ { operator.inverse() } else { operator };
            spellings.push(Spelling::join(left, written, right));
            if folded || operator.commutes() {
                spellings.push(Spelling::join(right, written, left));
            }
        }
    }
    // Operands made of equal cards give each spelling twice.
    spellings.sort_unstable_by(|a, b| a.expression.cmp(&b.expression));
    spellings.dedup();
    spellings
}
