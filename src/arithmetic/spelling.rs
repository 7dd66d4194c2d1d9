//! Unfolding one of the search's trees into every expression that it stands for.

use super::expression::{Exact, Top};
use super::operator::Operator;
use super::{Expression, Rules};

/// Every way to write `tree` with its operands swapped and, where the rules fold signs, its
/// subtractions turned round. `tree` itself comes first, and all have its value.
pub(super) fn spellings(tree: &Expression, rules: Rules) -> Vec<Expression> {
    let positive = signed_spellings(tree, rules).into_iter().filter(|(_, value)| *value > Exact::ZERO);
    let mut spellings: Vec<Expression> = positive.map(|(spelling, _)| spelling).collect();
    spellings.sort_by_key(|spelling| spelling != tree);
    spellings
}

fn signed_spellings(tree: &Expression, rules: Rules) -> Vec<(Expression, Exact)> {
    let (operator, lefts, rights) = match tree.top() {
        Top::Card(number) => return vec![(tree.clone(), i128::from(number.get()).into())],
        Top::Step(operator, left, right) => {
            (operator, signed_spellings(&left, rules), signed_spellings(&right, rules))
        }
    };
    let folded = operator.is_additive() && rules.folds_signs() && !rules.positive;
    let mut spellings = Vec::new();
    for left in &lefts {
        for right in &rights {
            let signs_differ = (left.1 < Exact::ZERO) != (right.1 < Exact::ZERO);
            let written = match operator {
                Operator::Add if folded && signs_differ => Operator::Subtract,
                Operator::Subtract if folded && signs_differ => Operator::Add,
                _ => operator,
            };
            let swapped = (folded || operator.commutes()).then_some((right, left));
            for (first, second) in [(left, right)].into_iter().chain(swapped) {
                spellings
                    .push((Expression::join(&first.0, written, &second.0), written.apply(first.1, second.1)));
            }
        }
    }
    // Operands made of equal cards give each spelling twice.
    spellings.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    spellings.dedup();
    spellings
}
