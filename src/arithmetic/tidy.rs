//! Writing a solution as a person would: idle cards come last, needless divisions go, a large product
//! leads its sum, and each sum or product is worked from left to right, as it is read.
//!
//! A *chain* is a sum or a product, and its *members* are its terms or factors. Cards are *idle* if
//! together they change nothing.

use arrayvec::ArrayVec;

use super::expression::{Expression, Token, reads_better_swapped};
use super::fraction::Fraction;
use super::hand::{MOST_CARDS, Number};
use super::operator::Operator;
use super::rules::Rules;
use super::search::distinct::{Simplifier, for_each_neutral_subset};
use super::search::tree::{Node, NodeId, Shape, SingleTree, Tree};

/// The same distinct solution, with the same cards and under the same `rules`, as a person would write it.
pub(super) fn tidy(solution: &Expression, rules: Rules) -> Expression {
    worked_out(solution, rules).map_or_else(|| solution.clone(), |worked| tidy_worked(&worked, rules))
}

/// As [`tidy`], for a tree from a search under the `rules`.
pub(super) fn tidy_tree(mut solution: SingleTree, rules: Rules) -> Expression {
    solution.swap_operands_where(reads_better_swapped);
    tidy_worked(&solution, rules)
}

fn tidy_worked(worked: &SingleTree, rules: Rules) -> Expression {
    let mut rewriter = Rewriter { rules, takes_idle: true, idle: Vec::new() };
    let core = rewriter.rewrite(worked.tree());
    if rewriter.idle.is_empty() {
        return core;
    }

    // Moved idle cards may cancel others instead, which would make it another solution.
    let mut simplifier = Simplifier::default();
    let key = simplifier.key(worked.tree());
    let is_sum = matches!(core.postfix().last(), Some(Token::Step(last)) if last.is_additive());
    let plainest = rewriter.idle.iter().map(|group| plainest_idle(group, is_sum, rules)).collect();
    for groups in [plainest, rewriter.idle] {
        let mut candidate = append_idle(&core, &groups);
        if has_inner_chain(&candidate) {
            let Some(worked) = worked_out(&candidate, rules) else { continue };
            candidate = in_reading_order(worked.tree(), rules);
        }
        simplifier.clear();
        if worked_out(&candidate, rules).is_some_and(|worked| simplifier.key(worked.tree()) == key) {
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
    idle: Vec<IdleGroup>,
}

impl Rewriter {
    #[inline(always)]
    fn rewrite(&mut self, tree: Tree<'_>) -> Expression {
        match tree.top.shape {
            Shape::Card { number, .. } => Expression::card(number),
            Shape::Step { operator, .. } => self.rewrite_chain(tree, operator),
        }
    }

    /// `operator` is that of the last step.
    fn rewrite_chain(&mut self, tree: Tree<'_>, operator: Operator) -> Expression {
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
            take_idle(&mut chain, &mut self.idle);
        }
        if is_zero && self.rules.allows(Operator::Multiply) {
            for member in chain.iter_mut().filter(|member| member.operator == Operator::Divide) {
                member.operator = Operator::Multiply;
            }
        }
        write_chain(&mut chain)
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
                && let Some(worked) = worked_out(&member.expression, self.rules)
            {
                rewriter.flatten(worked.tree(), member.operator, &mut flat);
            } else {
                flat.push(member);
            }
        }
        flat
    }
}

/// A term of a sum, or a factor of a product.
#[derive(Clone)]
struct Member {
    /// What brings it into its chain. For the first member that is `+` or `*`, and is not written.
    operator: Operator,
    expression: Expression,
    value: Fraction,
}

impl Member {
    /// Whether it is added or multiplied by, and so can come first.
    fn can_lead(&self) -> bool {
        self.operator.commutes()
    }
}

type Chain = ArrayVec<Member, MOST_CARDS>;

/// Writes a chain one member at a time, so that its steps go from left to right. One member can lead.
///
/// The order stays, but a large product leads its sum, and a subtraction or division that would
/// leave nothing, a negative number or a fraction waits until the end.
fn write_chain(chain: &mut [Member]) -> Expression {
    put_large_products_first(chain);
    let leader = chain.iter().position(Member::can_lead).expect("some member can lead");
    if leader > 0 {
        chain[..=leader].rotate_right(1);
    }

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

/// Some members of a chain, with one bit for each.
type Subset = usize;

/// Members of one chain that together change nothing: terms worth 0, or factors worth 1.
type IdleGroup = Vec<Member>;

/// Moves the idle members of `chain` to `groups`, cut as finely as they can be.
fn take_idle(chain: &mut Chain, groups: &mut Vec<IdleGroup>) {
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
    // Most chains need no search: only a 0 or a 1 is idle alone, and terms cancel only if one is subtracted.
    let is_sum = chain[0].operator.is_additive();
    let mut may_be_idle = !is_sum && chain.len() > 2;
    for member in chain {
        may_be_idle |= if is_sum {
            !member.value.is_positive() | (!member.can_lead() & (chain.len() > 2))
        } else {
            member.value.is_one()
        };
    }
    if !may_be_idle {
        return subsets;
    }
    let values = chain.iter().map(|member| (member.value, !member.can_lead()));
    for_each_neutral_subset(values, is_sum, |subset| subsets.push(subset));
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
fn plainest_idle(group: &IdleGroup, is_after_sum: bool, rules: Rules) -> IdleGroup {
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
fn quotient_as_difference(group: &IdleGroup) -> Option<IdleGroup> {
    let above = product_of(group, Operator::Multiply)?;
    let below = product_of(group, Operator::Divide)?;
    Some(vec![Member { operator: Operator::Add, ..above }, Member { operator: Operator::Subtract, ..below }])
}

/// The product of the members that `operator` brings in, if there are any.
fn product_of(group: &IdleGroup, operator: Operator) -> Option<Member> {
    let mut factors = Chain::new();
    let mut value = Fraction::ONE;
    for member in group.iter().filter(|member| member.operator == operator) {
        factors.push(Member { operator: Operator::Multiply, ..member.clone() });
        value = value.apply(Operator::Multiply, member.value)?;
    }
    if factors.is_empty() {
        return None;
    }
    Some(Member { operator, expression: write_chain(&mut factors), value })
}

/// Writes `groups` after `core`: first the factors, so that the terms need no brackets.
fn append_idle(core: &Expression, groups: &[IdleGroup]) -> Expression {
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

/// `expression` as a tree again, with the value of every step. `None` if a step divides by zero or breaks
/// the `rules`.
#[inline]
fn worked_out(expression: &Expression, rules: Rules) -> Option<SingleTree> {
    let mut cards = [u16::MAX; MOST_CARDS + 1];
    let mut card_count = 0;
    for &token in expression.postfix() {
        cards[card_count] = if let Token::Card(number) = token { number.get() } else { u16::MAX };
        card_count += usize::from(matches!(token, Token::Card(_)));
    }
    let first_place = |number: Number| cards.iter().filter(|&&card| card < number.get()).count();

    let mut nodes = SingleTree::default();
    let mut operands = ArrayVec::<NodeId, MOST_CARDS>::new();
    for &token in expression.postfix() {
        let node = match token {
            Token::Card(number) => Node::card(number, first_place(number)),
            Token::Step(operator) if rules.allows(operator) => {
                let (right, left) = (operands.pop()?, operands.pop()?);
                let value = nodes.node(left).value.apply(operator, nodes.node(right).value)?;
                Node::step(operator, [left, right], rules.admit(value)?)
            }
            Token::Step(_) => return None,
        };
        operands.push(nodes.push(node));
    }
    Some(nodes)
}
