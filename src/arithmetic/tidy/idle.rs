//! Idle cards: terms that together are worth 0, and factors that together are worth 1.

use arrayvec::ArrayVec;

use super::chain::{self, Chain, Member};
use crate::arithmetic::expression::{Expression, Token};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{MOST_CARDS, Number};
use crate::arithmetic::operator::Operator;
use crate::arithmetic::rules::Rules;
use crate::arithmetic::search::neutral::for_each_neutral_subset;

/// Some members of a chain, with one bit for each.
type Subset = usize;

/// Members of one chain that together change nothing.
pub(super) type Group = Vec<Member>;

/// Moves the idle members of `chain` to `groups`, cut as finely as they can be.
pub(super) fn take_idle(chain: &mut Chain, groups: &mut Vec<Group>) {
    let subsets = idle_subsets(chain);
    if subsets.is_empty() {
        return;
    }
    // As in the rule for distinct solutions, as many cards go as can.
    let mut idle = 0;
    for &subset in &subsets {
        let leaves_a_leader = members(chain, !subset).any(Member::can_lead);
        if leaves_a_leader && card_count(chain, subset) > card_count(chain, idle) {
            idle = subset;
        }
    }
    // A subset comes before any that contains it.
    let mut ungrouped = idle;
    for subset in subsets {
        if subset & !ungrouped == 0 {
            groups.push(members(chain, subset).cloned().collect());
            ungrouped -= subset;
        }
    }
    for place in (0..chain.len()).rev() {
        if idle & (1 << place) != 0 {
            chain.remove(place);
        }
    }
}

/// Each subset that changes nothing, ascending, but for the whole chain.
fn idle_subsets(chain: &Chain) -> Vec<Subset> {
    let mut subsets = Vec::new();
    let values = chain.iter().map(|member| (member.value, !member.can_lead()));
    for_each_neutral_subset(values, chain[0].operator.is_additive(), |subset| subsets.push(subset));
    subsets
}

fn members(chain: &Chain, subset: Subset) -> impl Iterator<Item = &Member> {
    (0..chain.len()).filter(move |place| subset & (1 << place) != 0).map(|place| &chain[place])
}

fn card_count(chain: &Chain, subset: Subset) -> usize {
    members(chain, subset).map(|member| member.expression.card_count()).sum()
}

/// The same idle cards in their plainest form: `*1*1` for `+1-1`, and `+3-3` for `*3/3`.
/// After a sum, `*1*1` would take brackets, and so is the other way round.
pub(super) fn plainest(group: &Group, is_after_sum: bool, rules: Rules) -> Group {
    let can_cancel = rules.folds_signs();
    let mut cards = ArrayVec::<Number, MOST_CARDS>::new();
    for token in group.iter().flat_map(|member| member.expression.postfix()) {
        if let Token::Card(number) = *token {
            cards.push(number);
        }
    }
    let are_ones = cards.iter().all(|card| card.get() == 1);
    let cancels_better = can_cancel && is_after_sum && cards.len() == 2;
    if are_ones && !cancels_better && rules.allows(Operator::Multiply) {
        return cards.iter().map(|&card| card_member(Operator::Multiply, card)).collect();
    }
    match (&cards[..], &group[..]) {
        (&[first, second], _) if first == second && can_cancel => {
            vec![card_member(Operator::Add, first), card_member(Operator::Subtract, second)]
        }
        // Dividing by 1 is multiplying by it, and subtracting 0 is adding it.
        (_, [only]) if !only.can_lead() && rules.allows(only.operator.inverse()) => {
            vec![Member { operator: only.operator.inverse(), ..only.clone() }]
        }
        _ if can_cancel && rules.allows(Operator::Multiply) => {
            quotient_as_difference(group).unwrap_or_else(|| group.clone())
        }
        _ => group.clone(),
    }
}

fn card_member(operator: Operator, card: Number) -> Member {
    Member { operator, expression: Expression::card(card), value: card.into() }
}

/// `+2*3-6` for `*2*3/6`.
fn quotient_as_difference(group: &Group) -> Option<Group> {
    let above = product_of(group, Operator::Multiply)?;
    let below = product_of(group, Operator::Divide)?;
    Some(vec![Member { operator: Operator::Add, ..above }, Member { operator: Operator::Subtract, ..below }])
}

/// The product of the members that `operator` brings in, if there are any.
fn product_of(group: &Group, operator: Operator) -> Option<Member> {
    let mut factors = Chain::new();
    let mut value = Fraction::ONE;
    for member in group.iter().filter(|member| member.operator == operator) {
        factors.push(Member { operator: Operator::Multiply, ..member.clone() });
        value = value.apply(Operator::Multiply, member.value)?;
    }
    if factors.is_empty() {
        return None;
    }
    Some(Member { operator, expression: chain::write(&mut factors), value })
}

/// Writes `groups` after `core`: first the factors, so that the terms need no brackets.
pub(super) fn append(core: &Expression, groups: &[Group]) -> Expression {
    let mut expression = core.clone();
    for is_additive in [false, true] {
        for group in groups.iter().filter(|group| group[0].operator.is_additive() == is_additive) {
            for can_lead in [true, false] {
                for member in group.iter().filter(|member| member.can_lead() == can_lead) {
                    expression.push(member.operator, &member.expression);
                }
            }
        }
    }
    expression
}
