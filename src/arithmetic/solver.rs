//! The questions that can be asked about one hand.

use foldhash::HashSet;

use super::distinct::identity;
use super::reach::{HandReach, Reach};
use super::search::{Search, Wanted};
use super::spelling::spellings;
use super::tree::Tree;
use super::{Deck, Expression, Hand, Number, Rules, Target};

/// Solves hands under one set of rules. What it learns about a few cards it keeps for the
/// next hand, so make one and share it, between threads too.
pub struct Solver {
    shared: Reach,
}

/// All that a sweep says about one hand.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// How many distinct solutions there are.
    pub solutions: u64,
    /// How many fully bracketed ways there are to write one, negative steps included.
    pub expressions: u64,
    /// Whether it is solvable, but only by way of a fraction.
    pub needs_fractions: bool,
    /// A solution, if there is any.
    pub solution: Option<Expression>,
}

impl Solver {
    /// A solver for any hand, fastest on the values 1 to 13.
    pub fn new(rules: Rules) -> Self {
        Self::for_deck(rules, &Deck::classic())
    }

    /// A solver for any hand, fastest on the values of `deck`.
    pub fn for_deck(rules: Rules, deck: &Deck) -> Self {
        Self { shared: Reach::new(rules, deck.values()) }
    }

    /// Some solution, found without looking at the others.
    pub fn any_solution(&self, hand: &Hand, target: Target) -> Option<Expression> {
        let mut solution = None;
        self.search(hand, target, Wanted::First, |tree| solution = Some(Expression::of(tree)));
        solution
    }

    /// Counts the solutions.
    pub fn summarize(&self, hand: &Hand, target: Target) -> Summary {
        let mut summary = Summary::default();
        let mut seen = HashSet::default();
        let mut has_whole_solution = false;
        self.search(hand, target, Wanted::Every, |tree| {
            if tree.top.is_tidy {
                seen.insert(identity(tree));
            }
            summary.expressions += u64::from(tree.top.spellings);
            if summary.solution.is_none() || !has_whole_solution && !tree.top.has_fraction {
                summary.solution = Some(Expression::of(tree));
            }
            has_whole_solution |= !tree.top.has_fraction;
        });
        summary.solutions = seen.len() as u64;
        summary.needs_fractions = !seen.is_empty() && !has_whole_solution;
        summary
    }

    /// The distinct solutions.
    pub fn solutions(&self, hand: &Hand, target: Target) -> Vec<Expression> {
        let mut seen = HashSet::default();
        let mut solutions = Vec::new();
        self.search(hand, target, Wanted::Every, |tree| {
            if seen.insert(identity(tree)) {
                solutions.push(Expression::of(tree));
            }
        });
        solutions
    }

    /// Every fully bracketed way to write a solution. Print them with `{:#}` to tell them apart.
    pub fn expressions(&self, hand: &Hand, target: Target) -> impl Iterator<Item = Expression> + use<> {
        let mut trees = Vec::new();
        self.search(hand, target, Wanted::Every, |tree| trees.push(Expression::of(tree)));
        let rules = self.shared.rules;
        trees.into_iter().flat_map(move |tree| spellings(&tree, rules))
    }

    fn search(&self, hand: &Hand, target: Target, wanted: Wanted, visit: impl FnMut(Tree<'_>)) {
        let cards = hand.numbers();
        // Filters of four cards repay their cost only in a full search.
        let filter_size = (cards.len() - 1).min(if wanted == Wanted::Every { 4 } else { 3 });
        self.with_reach(cards, filter_size, |reach| {
            Search::new(reach, filter_size, wanted, visit).run(target)
        });
    }

    /// Lends `work` the shared tables for parts of up to `part_size` cards, or tables of the
    /// hand's own where those do not cover it or would grow past about 300 MB.
    fn with_reach(&self, cards: &[Number], part_size: usize, work: impl FnOnce(&HandReach<'_>)) {
        let most_kinds = [1001, 1001, 1001, 100, 30][part_size];
        match self.shared.view(cards).filter(|_| self.shared.kinds() <= most_kinds) {
            Some(shared) => work(&shared),
            None => Reach::new(self.shared.rules, cards).view(cards).as_ref().map_or((), work),
        }
    }
}
