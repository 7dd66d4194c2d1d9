//! When two solutions are the same. `docs/24-game.md` states the rule.
//!
//! A tree is first flattened into sums of products of sums, which forgets how it was written.
//! Only then, from the inside out, is anything dropped that has no effect. A *chain* is a sum or a
//! product, and its *members* are its terms or factors.

use arrayvec::ArrayVec;

use super::forest::{Forest, Trees};
use super::graph::Graph;
use super::neutral::for_each_neutral_subset;
use super::node::{Node, NodeId, Shape};
use super::tree::Tree;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

/// Equal for two trees of one hand exactly when they are the same solution. It is no hash:
/// it spells out the simplified tree in postfix, one token to a card, sum or product.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SolutionKey(u128);

impl SolutionKey {
    pub(crate) fn of(tree: Tree<'_>) -> Self {
        Simplifier::default().key(tree)
    }
}

/// How many distinct solutions there are.
pub(crate) fn count_solutions(graph: &Graph<'_>) -> u64 {
    let mut simplifier = Simplifier::default();
    let mut keys = Vec::with_capacity(graph.ways.len());
    Forest::new(graph, Trees::Canonical).for_each_solution(|tree| keys.push(simplifier.key(tree)));
    keys.sort_unstable();
    keys.dedup();
    keys.len() as u64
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
    /// Its tokens. The last says whether the chain around it subtracts it or divides by it.
    code: u128,
    token_count: u8,
    /// Never negative.
    value: Fraction,
    card_count: u8,
    /// Where its own members are in [`Simplifier::members`].
    members_start: u32,
    members_end: u32,
}

impl Form {
    #[inline]
    fn card(first_place: u8, value: Fraction) -> Self {
        let code = Kind::Card.token(first_place.into());
        Self {
            kind: Kind::Card,
            code,
            token_count: 1,
            value,
            card_count: 1,
            members_start: 0,
            members_end: 0,
        }
    }

    #[inline]
    fn is_inverted(&self) -> bool {
        self.code & 1 == 1
    }
}

/// A sum or product whose members are in order of their codes.
struct Chain {
    kind: Kind,
    members: ArrayVec<Form, MOST_CARDS>,
}

impl Chain {
    #[inline(always)]
    fn insert(&mut self, mut member: Form, invert: bool) {
        // Multiplying and dividing by 1 are the same.
        let changes = invert & !((self.kind == Kind::Product) & member.value.is_one());
        member.code ^= u128::from(changes);
        let mut place = self.members.len();
        self.members.push(member);
        while place > 0 && self.members[place - 1].code > member.code {
            self.members[place] = self.members[place - 1];
            place -= 1;
        }
        self.members[place] = member;
    }

    /// The member that it comes to, if it is no real chain.
    #[inline(always)]
    fn only_member(&self) -> Option<&Form> {
        match &self.members[..] {
            [only] if !only.is_inverted() => Some(only),
            _ => None,
        }
    }

    #[inline(always)]
    fn code(&self) -> u128 {
        let mut code = 0;
        for member in &self.members {
            code = (code << (TOKEN_BITS * u32::from(member.token_count))) | member.code;
        }
        (code << TOKEN_BITS) | self.kind.token(self.members.len())
    }

    /// A quick test that spares most chains the search through their subsets.
    #[inline(always)]
    fn may_cancel(&self) -> bool {
        if self.kind == Kind::Sum {
            self.members.len() > 2 && self.members.iter().any(Form::is_inverted)
        } else {
            self.members.len() > 2 || self.members.iter().any(|member| member.value.is_one())
        }
    }

    /// Drops members that together are worth 0 in a sum or 1 in a product, but never all.
    /// Given a choice it leaves the fewest cards, and then the members that sort first.
    fn drop_cancelling_members(&mut self) {
        let values = self.members.iter().map(|member| (member.value, member.is_inverted()));
        let (mut best_subset, mut most_cards) = (0, 1);
        for_each_neutral_subset(values, self.kind == Kind::Sum, |subset| {
            let mut card_count = 0;
            for (place, member) in self.members.iter().enumerate() {
                card_count += member.card_count * u8::from(subset & (1 << place) != 0);
            }
            if card_count >= most_cards {
                (best_subset, most_cards) = (subset, card_count);
            }
        });
        while best_subset != 0 {
            let place = best_subset.ilog2();
            self.members.remove(place as usize);
            best_subset -= 1 << place;
        }
    }
}

/// Gives the keys of trees that share one list of nodes, and simplifies each shared tree once.
#[derive(Default)]
pub(crate) struct Simplifier {
    /// The form of each node that has been simplified.
    forms: Vec<Option<Form>>,
    /// The members of those forms, in case one is merged into an outer chain.
    members: Vec<Form>,
}

impl Simplifier {
    pub(crate) fn key(&mut self, tree: Tree<'_>) -> SolutionKey {
        if self.forms.is_empty() {
            self.forms.resize(tree.nodes.len(), None);
            self.members.reserve(tree.nodes.len());
        }
        let (operator, operands) = match tree.top.shape {
            Shape::Card { first_place, .. } => return SolutionKey(Kind::Card.token(first_place.into())),
            Shape::Step { operator, left, right } => (operator, [left, right]),
        };
        let mut chain = Chain { kind: Kind::of(operator), members: ArrayVec::new() };
        self.fill(&mut chain, tree.nodes, operator, operands, tree.top.value);
        SolutionKey(chain.only_member().map_or_else(|| chain.code(), |only| only.code))
    }

    /// Makes it ready for another list of nodes.
    pub(crate) fn clear(&mut self) {
        self.forms.clear();
        self.members.clear();
    }

    /// Gives an empty `chain` the members of a step that is worth `value`, less those that cancel.
    #[inline(always)]
    fn fill(
        &mut self,
        chain: &mut Chain,
        nodes: &[Node],
        operator: Operator,
        operands: [NodeId; 2],
        value: Fraction,
    ) {
        let is_negative_sum = chain.kind == Kind::Sum && value.is_negative();
        self.flatten_step(chain, nodes, operator, operands, is_negative_sum);
        if chain.may_cancel() {
            chain.drop_cancelling_members();
        }
    }

    fn flatten_step(
        &mut self,
        chain: &mut Chain,
        nodes: &[Node],
        operator: Operator,
        [left, right]: [NodeId; 2],
        invert: bool,
    ) {
        self.flatten(chain, nodes, left, invert);
        self.flatten(chain, nodes, right, if operator.commutes() { invert } else { !invert });
    }

    /// Adds the terms or factors of a node to `chain`.
    #[inline(always)]
    fn flatten(&mut self, chain: &mut Chain, nodes: &[Node], id: NodeId, invert: bool) {
        let node = &nodes[id as usize];
        if let Shape::Step { operator, left, right } = node.shape
            && Kind::of(operator) == chain.kind
        {
            return self.flatten_step(chain, nodes, operator, [left, right], invert);
        }
        // A zero is always a term with no effect in the end, whatever it was multiplied by.
        if node.value.is_zero() {
            return;
        }
        let is_negative_term = chain.kind == Kind::Sum && node.value.is_negative();
        let invert = invert != is_negative_term;
        let form = match node.shape {
            Shape::Card { first_place, .. } => {
                return chain.insert(Form::card(first_place, node.value), invert);
            }
            Shape::Step { operator, left, right } => match self.forms[id as usize] {
                Some(form) => form,
                None => self.simplify(nodes, id, operator, [left, right]),
            },
        };
        if form.kind == chain.kind {
            for &member in &self.members[form.members_start as usize..form.members_end as usize] {
                chain.insert(member, invert);
            }
        } else {
            chain.insert(form, invert);
        }
    }

    /// Works out the form of a node that is a step, and keeps it.
    fn simplify(&mut self, nodes: &[Node], id: NodeId, operator: Operator, operands: [NodeId; 2]) -> Form {
        let value = nodes[id as usize].value;
        let mut chain = Chain { kind: Kind::of(operator), members: ArrayVec::new() };
        self.fill(&mut chain, nodes, operator, operands, value);
        let form = match chain.only_member() {
            Some(&only) => only,
            None => self.store(&chain, value.abs()),
        };
        self.forms[id as usize] = Some(form);
        form
    }

    #[inline(always)]
    fn store(&mut self, chain: &Chain, value: Fraction) -> Form {
        let members_start = self.members.len() as u32;
        let (mut token_count, mut card_count) = (1, 0);
        for member in &chain.members {
            token_count += member.token_count;
            card_count += member.card_count;
            self.members.push(*member);
        }
        let members_end = self.members.len() as u32;
        Form {
            kind: chain.kind,
            code: chain.code(),
            token_count,
            value,
            card_count,
            members_start,
            members_end,
        }
    }
}
