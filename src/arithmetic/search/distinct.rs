//! When two solutions are the same. `docs/24-game.md` states the rule.
//!
//! A tree is first flattened into sums of products of sums, which forgets how it was written.
//! Only then, from the inside out, is anything dropped that has no effect. A *chain* is a sum or a
//! product, and its *members* are its terms or factors.

use arrayvec::ArrayVec;

use super::node::Shape;
use super::tree::Tree;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

/// Equal for two trees of one hand exactly when they are the same solution. It is no hash:
/// it spells out the simplified tree in postfix, one token to a card, sum or product.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SolutionKey(u128);

impl SolutionKey {
    pub(crate) fn of<Score: Copy>(tree: Tree<'_, Score>) -> Self {
        Self(Simplifier { members: ArrayVec::new() }.simplify(tree).code)
    }
}

/// From its high bits to its low, a token holds a [`Kind`]; a card's place or a chain's length;
/// and whether the chain around it inverts it.
const TOKEN_BITS: u32 = 6;
const KIND_SHIFT: u32 = 4;
const DETAIL_SHIFT: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Card = 1,
    Sum = 2,
    Product = 3,
}

impl Kind {
    #[inline]
    fn of(operator: Operator) -> Self {
        if operator.is_additive() { Self::Sum } else { Self::Product }
    }

    #[inline]
    fn token(self, detail: usize) -> u128 {
        ((self as u128) << KIND_SHIFT) | ((detail as u128) << DETAIL_SHIFT)
    }
}

/// A simplified card, sum or product.
#[derive(Clone, Copy)]
struct Form {
    kind: Kind,
    /// Its tokens.
    code: u128,
    token_count: u8,
    /// Never negative.
    value: Fraction,
    /// Whether the chain around it subtracts it or divides by it.
    is_inverted: bool,
    card_count: u8,
    /// Where its own members are in [`Simplifier::members`].
    members_start: u8,
    members_end: u8,
}

impl Form {
    #[inline]
    fn card(first_place: u8, value: Fraction) -> Self {
        Self {
            kind: Kind::Card,
            code: Kind::Card.token(first_place.into()),
            token_count: 1,
            value,
            is_inverted: false,
            card_count: 1,
            members_start: 0,
            members_end: 0,
        }
    }

    /// Its tokens as the chain around it lists them.
    #[inline]
    fn code_as_member(&self) -> u128 {
        self.code | u128::from(self.is_inverted)
    }

    /// The form as a member of a chain of `kind`, which may `invert` it.
    #[inline]
    fn in_chain(self, kind: Kind, invert: bool) -> Self {
        // Multiplying and dividing by 1 are the same.
        let changes = invert && !(kind == Kind::Product && self.value.is_one());
        Self { is_inverted: self.is_inverted != changes, ..self }
    }
}

type Chain = ArrayVec<Form, MOST_CARDS>;

struct Simplifier {
    /// The members of every chain made so far, in case it is merged into an outer one.
    members: ArrayVec<Form, { MOST_CARDS * MOST_CARDS }>,
}

impl Simplifier {
    #[inline(always)]
    fn simplify<Score: Copy>(&mut self, tree: Tree<'_, Score>) -> Form {
        match tree.top.shape {
            Shape::Card { first_place, .. } => Form::card(first_place, tree.top.value),
            Shape::Step { operator, .. } => self.simplify_chain(tree, Kind::of(operator)),
        }
    }

    fn simplify_chain<Score: Copy>(&mut self, tree: Tree<'_, Score>, kind: Kind) -> Form {
        let mut chain = Chain::new();
        let is_negative_sum = kind == Kind::Sum && tree.top.value.is_negative();
        self.flatten(tree, kind, is_negative_sum, &mut chain);
        chain.sort_unstable_by_key(Form::code_as_member);
        if may_cancel(&chain, kind) {
            drop_cancelling_members(&mut chain, kind);
        }
        if let [only] = chain[..]
            && !only.is_inverted
        {
            return only;
        }
        self.store(&chain, kind, tree.top.value.abs())
    }

    #[inline(always)]
    fn store(&mut self, chain: &Chain, kind: Kind, value: Fraction) -> Form {
        let members_start = self.members.len() as u8;
        let (mut code, mut token_count, mut card_count) = (0, 0, 0);
        for member in chain {
            code = (code << (TOKEN_BITS * u32::from(member.token_count))) | member.code_as_member();
            token_count += member.token_count;
            card_count += member.card_count;
            self.members.push(*member);
        }
        Form {
            kind,
            code: (code << TOKEN_BITS) | kind.token(chain.len()),
            token_count: token_count + 1,
            value,
            is_inverted: false,
            card_count,
            members_start,
            members_end: self.members.len() as u8,
        }
    }

    /// Adds the terms or factors of `tree` to `chain`.
    fn flatten<Score: Copy>(&mut self, tree: Tree<'_, Score>, kind: Kind, invert: bool, chain: &mut Chain) {
        if let Some(step) = tree.branches()
            && Kind::of(step.operator) == kind
        {
            let invert_right = if step.operator.commutes() { invert } else { !invert };
            self.flatten(step.left, kind, invert, chain);
            self.flatten(step.right, kind, invert_right, chain);
            return;
        }
        // A zero is always a term with no effect in the end, whatever it was multiplied by.
        if tree.top.value.is_zero() {
            return;
        }
        let is_negative_term = kind == Kind::Sum && tree.top.value.is_negative();
        let invert = invert != is_negative_term;
        let form = self.simplify(tree);
        if form.kind == kind {
            for member in &self.members[form.members_start.into()..form.members_end.into()] {
                chain.push(member.in_chain(kind, invert));
            }
        } else {
            chain.push(form.in_chain(kind, invert));
        }
    }
}

/// A quick test that spares most chains the search through their subsets.
#[inline]
fn may_cancel(chain: &Chain, kind: Kind) -> bool {
    if kind == Kind::Sum {
        chain.len() > 2 && chain.iter().any(|member| member.is_inverted)
    } else {
        chain.len() > 2 || chain.iter().any(|member| member.value.is_one())
    }
}

/// What some members of a chain come to.
#[derive(Clone, Copy)]
struct Subtotal {
    value: Fraction,
    card_count: u8,
}

/// Drops members that together are worth 0 in a sum or 1 in a product, but never all.
/// Given a choice it leaves the fewest cards, and then the members that sort first.
#[inline]
fn drop_cancelling_members(chain: &mut Chain, kind: Kind) {
    let (neutral, plain, inverse) = match kind {
        Kind::Sum => (Fraction::ZERO, Operator::Add, Operator::Subtract),
        _ => (Fraction::ONE, Operator::Multiply, Operator::Divide),
    };
    // A subset has one bit for each member. Its subtotal is that of a smaller one and one member more.
    let whole_chain = (1usize << chain.len()) - 1;
    let mut subtotals = ArrayVec::<Subtotal, { 1 << MOST_CARDS }>::new();
    subtotals.push(Subtotal { value: neutral, card_count: 0 });
    let (mut best_subset, mut most_cards) = (0, 1);
    for subset in 1..whole_chain {
        let first = subset.trailing_zeros() as usize;
        let (member, others) = (&chain[first], subtotals[subset - (1 << first)]);
        let operator = if member.is_inverted { inverse } else { plain };
        let value = others.value.apply(operator, member.value).expect("six cards fit, and no member is zero");
        let card_count = others.card_count + member.card_count;
        if value == neutral && card_count >= most_cards {
            (best_subset, most_cards) = (subset, card_count);
        }
        subtotals.push(Subtotal { value, card_count });
    }
    let mut index = 0;
    chain.retain(|_| {
        let is_dropped = best_subset & (1 << index) != 0;
        index += 1;
        !is_dropped
    });
}
