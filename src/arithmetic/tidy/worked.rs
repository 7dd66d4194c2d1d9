//! An expression as a tree again, with the value of every step.

use arrayvec::ArrayVec;

use crate::arithmetic::expression::{Expression, Token};
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::node::{Node, NodeId};
use crate::arithmetic::search::tree::{SingleTree, Tree};

pub(super) struct Worked {
    nodes: SingleTree,
}

impl Worked {
    /// `None` if a step divides by zero or breaks the `rules`.
    #[inline]
    pub(super) fn new(expression: &Expression, rules: Rules) -> Option<Self> {
        let mut nodes = SingleTree::default();
        let mut operands = ArrayVec::<NodeId, MOST_CARDS>::new();
        for &token in expression.postfix() {
            let node = match token {
                Token::Card(number) => Node::card(number, first_place(number, expression)),
                Token::Step(operator) if rules.allows(operator) => {
                    let (right, left) = (operands.pop()?, operands.pop()?);
                    let value = nodes.node(left).value.apply(operator, nodes.node(right).value)?;
                    Node::step(operator, [left, right], rules.admit(value)?)
                }
                Token::Step(_) => return None,
            };
            operands.push(nodes.push(node));
        }
        Some(Self { nodes })
    }

    pub(super) fn tree(&self) -> Tree<'_> {
        self.nodes.tree()
    }
}

/// Where `number` first comes among the cards of `expression` in ascending order.
fn first_place(number: Number, expression: &Expression) -> usize {
    expression.postfix().iter().filter(|token| matches!(token, Token::Card(other) if *other < number)).count()
}
