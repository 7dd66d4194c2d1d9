//! Rewriting a solution: idle cards come last, needless divisions go, a large product leads
//! its sum, and each sum or product is worked from left to right, as it is read.

use super::chain::{self, Chain, Member};
use super::idle::{self, Group};
use super::worked::Worked;
use crate::arithmetic::expression::{Expression, Token};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::distinct::SolutionKey;
use crate::arithmetic::search::node::Shape;
use crate::arithmetic::search::tree::Tree;

/// The same distinct solution, with the same cards and under the same `rules`, as a person would write it.
pub(crate) fn tidy(solution: &Expression, rules: Rules) -> Expression {
    let Some(worked) = Worked::new(solution, rules) else { return solution.clone() };
    let mut rewriter = Rewriter { rules, takes_idle: true, idle: Vec::new() };
    let core = rewriter.rewrite(worked.tree());
    if rewriter.idle.is_empty() {
        return core;
    }

    // Moved idle cards may cancel others instead, which would make it another solution.
    let key = SolutionKey::of(worked.tree());
    let is_sum = matches!(core.postfix().last(), Some(Token::Step(last)) if last.is_additive());
    let plainest = rewriter.idle.iter().map(|group| idle::plainest(group, is_sum, rules)).collect();
    for groups in [plainest, rewriter.idle] {
        let mut candidate = idle::append(&core, &groups);
        if has_inner_chain(&candidate) {
            let Some(worked) = Worked::new(&candidate, rules) else { continue };
            candidate = in_reading_order(worked.tree(), rules);
        }
        if Worked::new(&candidate, rules).is_some_and(|worked| SolutionKey::of(worked.tree()) == key) {
            return candidate;
        }
    }
    in_reading_order(worked.tree(), rules)
}

/// Only puts each chain in order, and leaves idle cards in it.
fn in_reading_order(tree: Tree<'_>, rules: Rules) -> Expression {
    Rewriter { rules, takes_idle: false, idle: Vec::new() }.rewrite(tree)
}

/// Whether a term after the first is itself a sum, or such a factor a product.
fn has_inner_chain(expression: &Expression) -> bool {
    // In postfix, a step comes straight after its right operand.
    expression.postfix().windows(2).any(|pair| match *pair {
        [Token::Step(inner), Token::Step(outer)] => inner.same_precedence(outer),
        _ => false,
    })
}

struct Rewriter {
    rules: Rules,
    takes_idle: bool,
    /// What has been taken out so far.
    idle: Vec<Group>,
}

impl Rewriter {
    fn rewrite(&mut self, tree: Tree<'_>) -> Expression {
        let operator = match tree.top.shape {
            Shape::Card { number, .. } => return Expression::card(number),
            Shape::Step { operator, .. } => operator,
        };
        // A zero is idle as a whole, so nothing is taken out of it.
        let is_zero = tree.top.value.is_zero();
        if is_zero && self.takes_idle {
            return in_reading_order(tree, self.rules);
        }
        let mut chain = Chain::new();
        let groups_before = self.idle.len();
        self.flatten(tree, if operator.commutes() { operator } else { operator.inverse() }, &mut chain);
        if self.idle.len() > groups_before {
            chain = self.flattened_again(chain);
        }
        if self.takes_idle {
            idle::take_idle(&mut chain, &mut self.idle);
        }
        if is_zero && self.rules.allows(Operator::Multiply) {
            for member in chain.iter_mut().filter(|member| member.operator == Operator::Divide) {
                member.operator = Operator::Multiply;
            }
        }
        chain::write(&mut chain)
    }

    /// Adds the terms or factors of `tree`, which `operator` brings into `chain`.
    fn flatten(&mut self, tree: Tree<'_>, operator: Operator, chain: &mut Chain) {
        if let Some(step) = tree.branches()
            && step.operator.same_precedence(operator)
        {
            let right_operator = if step.operator.commutes() { operator } else { operator.inverse() };
            // `a-(b-c)` becomes `a+c-b`, unless adding is forbidden.
            if right_operator.commutes() && !operator.commutes() {
                if self.rules.allows(right_operator) {
                    self.flatten(step.right, right_operator, chain);
                    self.flatten(step.left, operator, chain);
                    return;
                }
            } else {
                self.flatten(step.left, operator, chain);
                self.flatten(step.right, right_operator, chain);
                return;
            }
        }
        chain.push(Member { operator, expression: self.rewrite(tree), value: tree.top.value });
    }

    /// Without its idle cards a term may be a sum itself, as in `(9+3)*1+12`, or a factor a product.
    fn flattened_again(&self, chain: Chain) -> Chain {
        let mut rewriter = Self { rules: self.rules, takes_idle: false, idle: Vec::new() };
        let mut flat = Chain::new();
        for member in chain {
            if member.expression.as_card().is_none()
                && let Some(worked) = Worked::new(&member.expression, self.rules)
            {
                rewriter.flatten(worked.tree(), member.operator, &mut flat);
            } else {
                flat.push(member);
            }
        }
        flat
    }
}
