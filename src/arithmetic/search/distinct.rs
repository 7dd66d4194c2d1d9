//! When two solutions are the same. `docs/24-game.md` states the rule.
//!
//! A tree is first flattened into sums of products of sums, which forgets how it was
//! written. Only then, from the inside out, is anything idle dropped.

use arrayvec::ArrayVec;

use super::tree::{Shape, Tree};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

/// Equal for two trees of one hand exactly when they are the same solution. It is no hash:
/// it spells out what is left, in postfix, six bits to a card, sum or product.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::arithmetic) struct Identity(u128);

const TOKEN_BITS: u32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Card = 1,
    Sum = 2,
    Product = 3,
}

/// A simplified card, sum or product.
#[derive(Clone, Copy)]
struct Form {
    /// Its lowest bit says whether the chain around it subtracts it or divides by it.
    code: u128,
    /// Never negative.
    value: Fraction,
    kind: Kind,
    tokens: u8,
    cards: u8,
    /// Where its terms or factors are in the store.
    members: (u8, u8),
}

impl Form {
    fn inverted(&self) -> bool {
        self.code & 1 == 1
    }

    fn invert_if(self, invert: bool) -> Self {
        Self { code: self.code ^ u128::from(invert), ..self }
    }
}

type Chain = ArrayVec<Form, MOST_CARDS>;

/// Holds the members of every chain made so far, in case it is merged into an outer one.
struct Store(ArrayVec<Form, { MOST_CARDS * MOST_CARDS }>);

pub(in crate::arithmetic) fn identity(tree: Tree<'_>) -> Identity {
    Identity(Store(ArrayVec::new()).simplify(tree).code)
}

fn token(kind: Kind, detail: usize) -> u128 {
    (kind as u128) << 4 | (detail as u128) << 1
}

impl Store {
    #[inline(always)]
    fn simplify(&mut self, tree: Tree<'_>) -> Form {
        match tree.top.shape {
            Shape::Card(_, place) => {
                let code = token(Kind::Card, place.into());
                Form { code, value: tree.top.value, kind: Kind::Card, tokens: 1, cards: 1, members: (0, 0) }
            }
            Shape::Step(operator, ..) => self.simplify_chain(tree, kind_of(operator)),
        }
    }

    fn simplify_chain(&mut self, tree: Tree<'_>, kind: Kind) -> Form {
        let mut chain = Chain::new();
        self.collect(tree, kind, kind == Kind::Sum && tree.top.value.sign() < 0, &mut chain);
        chain.sort_unstable_by_key(|member| member.code);
        drop_idle(&mut chain, kind);
        if let [only] = chain[..]
            && !only.inverted()
        {
            return only;
        }
        let start = self.0.len() as u8;
        let (mut code, mut tokens, mut cards) = (0, 1, 0);
        for member in &chain {
            code = code << (TOKEN_BITS * u32::from(member.tokens)) | member.code;
            tokens += member.tokens;
            cards += member.cards;
            self.0.push(*member);
        }
        code = code << TOKEN_BITS | token(kind, chain.len());
        Form { code, value: tree.top.value.abs(), kind, tokens, cards, members: (start, self.0.len() as u8) }
    }

    /// Adds the terms or factors of `tree` to `chain`.
    fn collect(&mut self, tree: Tree<'_>, kind: Kind, invert: bool, chain: &mut Chain) {
        if let Some((operator, left, right)) = tree.step()
            && kind_of(operator) == kind
        {
            self.collect(left, kind, invert, chain);
            self.collect(right, kind, invert == operator.commutes(), chain);
        } else if tree.top.value.sign() != 0 {
            // A zero is always an idle term in the end, whatever it was multiplied by.
            let invert = invert != (kind == Kind::Sum && tree.top.value.sign() < 0);
            let form = self.simplify(tree);
            // Multiplying and dividing by 1 are the same.
            let place =
                |form: Form| form.invert_if(invert && !(kind == Kind::Product && form.value.is_one()));
            if form.kind == kind {
                chain.extend(self.0[form.members.0.into()..form.members.1.into()].iter().copied().map(place));
            } else {
                chain.push(place(form));
            }
        }
    }
}

fn kind_of(operator: Operator) -> Kind {
    if operator.is_additive() { Kind::Sum } else { Kind::Product }
}

/// Drops members that together are worth 0 in a sum or 1 in a product, but never all.
/// Given a choice it leaves the fewest cards, and then the members that sort first.
#[inline]
fn drop_idle(chain: &mut Chain, kind: Kind) {
    let could_be_idle = match kind {
        Kind::Sum => chain.len() > 2 && chain.iter().any(Form::inverted),
        _ => chain.len() > 2 || chain.iter().any(|member| member.value.is_one()),
    };
    if !could_be_idle {
        return;
    }
    let (neutral, operators) = match kind {
        Kind::Sum => (Fraction::from(0), [Operator::Add, Operator::Subtract]),
        _ => (Fraction::from(1), [Operator::Multiply, Operator::Divide]),
    };
    let mut subsets = ArrayVec::<(Fraction, u8), { 1 << MOST_CARDS }>::new();
    subsets.push((neutral, 0));
    let (mut most_cards, mut dropped) = (1, 0);
    for subset in 1..(1usize << chain.len()) - 1 {
        let member = &chain[subset.trailing_zeros() as usize];
        let (value, cards) = subsets[subset & (subset - 1)];
        let value = value.apply(operators[usize::from(member.inverted())], member.value);
        let (value, cards) =
            (value.expect("six cards are within reach, and no member is zero"), cards + member.cards);
        if value == neutral && cards >= most_cards {
            (most_cards, dropped) = (cards, subset);
        }
        subsets.push((value, cards));
    }
    let mut places = 0..;
    chain.retain(|_| places.next().is_some_and(|place| dropped >> place & 1 == 0));
}
