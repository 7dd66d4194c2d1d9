//! A sum as a list of terms, or a product as a list of factors. Both are called its *members*.

use arrayvec::ArrayVec;

use crate::arithmetic::expression::Expression;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

#[derive(Clone)]
pub(super) struct Member {
    /// What brings it into its chain. For the first member that is `+` or `*`, and is not written.
    pub(super) operator: Operator,
    pub(super) expression: Expression,
    pub(super) value: Fraction,
}

impl Member {
    /// Whether it is added or multiplied by, and so can come first.
    pub(super) fn can_lead(&self) -> bool {
        self.operator.commutes()
    }
}

pub(super) type Chain = ArrayVec<Member, MOST_CARDS>;

/// Writes a chain one member at a time, so that its steps go from left to right. One member can lead.
///
/// The order stays, but a large product leads its sum, and a subtraction or division that would
/// leave nothing, a negative number or a fraction waits until the end.
pub(super) fn write(chain: &mut [Member]) -> Expression {
    put_large_products_first(chain);
    let leader = chain.iter().position(Member::can_lead).expect("some member can lead");
    chain[..=leader].rotate_right(1);

    let mut expression = chain[0].expression.clone();
    let mut value = chain[0].value;
    let mut waiting = ArrayVec::<&Member, MOST_CARDS>::new();
    for member in &chain[1..] {
        match value.apply(member.operator, member.value) {
            Some(result) if is_comfortable(member.operator, result) => {
                expression.push(member.operator, &member.expression);
                value = result;
            }
            _ => waiting.push(member),
        }
    }
    for member in waiting {
        expression.push(member.operator, &member.expression);
    }
    expression
}

/// `7*3+13-10`, but `13+10+7/7`.
fn put_large_products_first(chain: &mut [Member]) {
    let is_added = |member: &Member| member.operator == Operator::Add;
    let added = chain.iter().filter(|member| is_added(member));
    let Some(largest_card) = added.filter_map(|member| member.expression.as_card()).max() else { return };
    chain.sort_by_key(|member| !(is_added(member) && member.value > largest_card.into()));
}

fn is_comfortable(operator: Operator, result: Fraction) -> bool {
    match operator {
        Operator::Add | Operator::Multiply => true,
        Operator::Subtract => result.is_positive(),
        Operator::Divide => result.whole().is_some(),
    }
}
