//! When two solutions are the same. `docs/24-game.md` states the rule.
//!
//! A tree is first flattened into sums of products of sums, which forgets how it was written.
//! Only then, from the inside out, is anything dropped that has no effect. A *chain* is a sum or a
//! product, and its *members* are its terms or factors.

use arrayvec::ArrayVec;

use super::forest::{Forest, Trees};
use super::graph::Graph;
use super::tree::{Node, NodeId, Shape, Tree};
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::MOST_CARDS;
use crate::arithmetic::operator::Operator;

/// Equal for two trees of one hand exactly when they are the same solution. It is no hash:
/// it spells out the simplified tree in postfix, one token to a card, sum or product.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SolutionKey(u128);

#[cfg(test)]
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
struct Form {
    kind: Kind,
    /// Its tokens.
    code: u128,
    /// Never negative.
    value: Fraction,
    token_count: u8,
    card_count: u8,
    is_one: bool,
    members: Members,
}

/// A form's place in [`Simplifier::forms`].
type FormId = u32;

/// A form, and in the lowest bit whether the chain around it subtracts it or divides by it. It is far
/// smaller than a form, and so quicker to sort.
#[derive(Clone, Copy)]
struct Member(u32);

impl Member {
    #[inline(always)]
    fn new(form: FormId, is_inverted: bool) -> Self {
        Self(2 * form + u32::from(is_inverted))
    }

    #[inline(always)]
    fn form(self) -> FormId {
        self.0 / 2
    }

    #[inline(always)]
    fn is_inverted(self) -> bool {
        self.0 % 2 == 1
    }
}

/// Those of one chain, in order of their codes.
type Members = ArrayVec<Member, MOST_CARDS>;

struct Chain {
    kind: Kind,
    members: Members,
    /// Whether some term is subtracted, or some factor is 1.
    has_suspect: bool,
}

impl Chain {
    /// A quick test that spares most chains the search through their subsets.
    #[inline(always)]
    fn may_cancel(&self) -> bool {
        let is_long = self.members.len() > 2;
        if self.kind == Kind::Sum { is_long & self.has_suspect } else { is_long | self.has_suspect }
    }

    /// The form that it comes to, if it is no real chain.
    #[inline(always)]
    fn only_form(&self) -> Option<FormId> {
        match self.members[..] {
            [only] if !only.is_inverted() => Some(only.form()),
            _ => None,
        }
    }
}

/// Gives the keys of trees that share one list of nodes, and simplifies each shared tree once.
#[derive(Default)]
pub(crate) struct Simplifier {
    forms: Vec<Form>,
    /// The form of each node that has been simplified.
    of_node: Vec<Option<FormId>>,
}

impl Simplifier {
    pub(crate) fn key(&mut self, tree: Tree<'_>) -> SolutionKey {
        if self.of_node.is_empty() {
            self.of_node.resize(tree.nodes.len(), None);
            self.forms.reserve(tree.nodes.len());
        }
        let (operator, operands) = match tree.top.shape {
            Shape::Card { first_place, .. } => return SolutionKey(Kind::Card.token(first_place.into())),
            Shape::Step { operator, left, right } => (operator, [left, right]),
        };
        let chain = self.chain(tree.nodes, operator, operands, tree.top.value);
        SolutionKey(match chain.only_form() {
            Some(only) => self.form(only).code,
            None => self.code(&chain),
        })
    }

    /// Makes it ready for another list of nodes.
    pub(crate) fn clear(&mut self) {
        self.forms.clear();
        self.of_node.clear();
    }

    #[inline(always)]
    fn form(&self, id: FormId) -> &Form {
        &self.forms[id as usize]
    }

    /// Its tokens as the chain around it lists them.
    #[inline(always)]
    fn code_of(&self, member: Member) -> u128 {
        self.form(member.form()).code | u128::from(member.is_inverted())
    }

    #[inline(always)]
    fn code(&self, chain: &Chain) -> u128 {
        let mut code = 0;
        for &member in &chain.members {
            let token_count = self.form(member.form()).token_count;
            code = (code << (TOKEN_BITS * u32::from(token_count))) | self.code_of(member);
        }
        (code << TOKEN_BITS) | chain.kind.token(chain.members.len())
    }

    /// The members of a step that is worth `value`, less those that cancel.
    #[inline(always)]
    fn chain(&mut self, nodes: &[Node], operator: Operator, operands: [NodeId; 2], value: Fraction) -> Chain {
        let mut chain = Chain { kind: Kind::of(operator), members: Members::new(), has_suspect: false };
        let is_negative_sum = (chain.kind == Kind::Sum) & value.is_negative();
        self.flatten_step(&mut chain, nodes, operator, operands, is_negative_sum);
        if chain.may_cancel() {
            self.drop_cancelling_members(&mut chain);
        }
        chain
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
        self.flatten(chain, nodes, right, invert == operator.commutes());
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
        let is_negative_term = (chain.kind == Kind::Sum) & node.value.is_negative();
        let invert = invert != is_negative_term;
        let form = self.of_node[id as usize].unwrap_or_else(|| self.simplify(nodes, id));
        if self.form(form).kind != chain.kind {
            return self.insert(chain, Member::new(form, false), invert);
        }
        for &member in &self.form(form).members {
            self.insert(chain, member, invert);
        }
    }

    #[inline(always)]
    fn insert(&self, chain: &mut Chain, member: Member, invert: bool) {
        // Multiplying and dividing by 1 are the same.
        let is_factor_of_one = (chain.kind == Kind::Product) & self.form(member.form()).is_one;
        let member = Member::new(member.form(), member.is_inverted() != (invert & !is_factor_of_one));
        chain.has_suspect |= is_factor_of_one | ((chain.kind == Kind::Sum) & member.is_inverted());

        let code = self.code_of(member);
        chain.members.push(member);
        let members = &mut chain.members[..];
        for place in (1..members.len()).rev() {
            if self.code_of(members[place - 1]) <= code {
                break;
            }
            members.swap(place - 1, place);
        }
    }

    /// Drops members that together are worth 0 in a sum or 1 in a product, but never all.
    /// Given a choice it leaves the fewest cards, and then the members that sort first.
    fn drop_cancelling_members(&self, chain: &mut Chain) {
        let values =
            chain.members.iter().map(|member| (self.form(member.form()).value, member.is_inverted()));
        let (mut best_subset, mut most_cards) = (0, 1);
        for_each_neutral_subset(values, chain.kind == Kind::Sum, |subset| {
            let mut card_count = 0;
            for (place, member) in chain.members.iter().enumerate() {
                card_count += self.form(member.form()).card_count * u8::from(subset & (1 << place) != 0);
            }
            if card_count >= most_cards {
                (best_subset, most_cards) = (subset, card_count);
            }
        });
        if best_subset == 0 {
            return;
        }
        let mut kept = 0;
        for place in 0..chain.members.len() {
            chain.members[kept] = chain.members[place];
            kept += usize::from(best_subset & (1 << place) == 0);
        }
        chain.members.truncate(kept);
    }

    /// Works out the form of a node, and keeps it.
    #[inline(never)]
    fn simplify(&mut self, nodes: &[Node], id: NodeId) -> FormId {
        let node = &nodes[id as usize];
        let (value, is_one) = (node.value.abs(), node.value.abs().is_one());
        let form = match node.shape {
            Shape::Card { first_place, .. } => {
                let code = Kind::Card.token(first_place.into());
                self.keep(Form {
                    kind: Kind::Card,
                    code,
                    value,
                    token_count: 1,
                    card_count: 1,
                    is_one,
                    members: Members::new(),
                })
            }
            Shape::Step { operator, left, right } => {
                let chain = self.chain(nodes, operator, [left, right], node.value);
                chain.only_form().unwrap_or_else(|| self.keep_chain(chain, value))
            }
        };
        self.of_node[id as usize] = Some(form);
        form
    }

    #[inline(always)]
    fn keep_chain(&mut self, chain: Chain, value: Fraction) -> FormId {
        let (mut token_count, mut card_count) = (1, 0);
        for member in &chain.members {
            token_count += self.form(member.form()).token_count;
            card_count += self.form(member.form()).card_count;
        }
        let (kind, code, is_one) = (chain.kind, self.code(&chain), value.is_one());
        self.keep(Form { kind, code, value, token_count, card_count, is_one, members: chain.members })
    }

    #[inline(always)]
    fn keep(&mut self, form: Form) -> FormId {
        self.forms.push(form);
        self.forms.len() as FormId - 1
    }
}

/// Visits, ascending, each subset of a sum's terms or a product's factors that changes nothing, but for
/// the whole. A subset has one bit for each member. Each comes as its value, which is no zero if it is a
/// factor, and whether it is subtracted or divided by.
#[inline(always)]
pub(crate) fn for_each_neutral_subset(
    members: impl ExactSizeIterator<Item = (Fraction, bool)>,
    is_sum: bool,
    visit: impl FnMut(usize),
) {
    if is_sum {
        let terms = members.map(|(value, is_inverted)| if is_inverted { value.negated() } else { value });
        visit_subsets(terms, Fraction::ZERO, Fraction::small_sum, Fraction::is_zero, visit);
    } else {
        let factors =
            members.map(|(value, is_inverted)| if is_inverted { value.reciprocal() } else { value });
        visit_subsets(factors, Fraction::ONE, Fraction::small_product, Fraction::is_one, visit);
    }
}

#[inline(always)]
fn visit_subsets(
    values: impl ExactSizeIterator<Item = Fraction>,
    neutral: Fraction,
    join: impl Fn(Fraction, Fraction) -> Fraction,
    is_neutral: impl Fn(Fraction) -> bool,
    mut visit: impl FnMut(usize),
) {
    let whole = (1 << values.len()) - 1;
    // Each value doubles the subsets: those without it, and then the same with it.
    let mut totals = ArrayVec::<Fraction, { 1 << MOST_CARDS }>::new();
    totals.push(neutral);
    for value in values {
        let without = totals.len();
        for subset in without..whole.min(2 * without) {
            let total = join(totals[subset - without], value);
            if is_neutral(total) {
                visit(subset);
            }
            totals.push(total);
        }
    }
}
