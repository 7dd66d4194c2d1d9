//! The questions that can be asked about one hand.

use foldhash::{HashMap, HashSet};

use super::difficulty::{Grader, Openings, SoftMinimum, explain};
use super::search::backward::{Search, Wanted};
use super::search::distinct::identity;
use super::search::reach::{HandReach, Reach};
use super::search::splits::Part;
use super::search::tree::Tree;
use super::spelling::spellings;
use super::{Deck, Difficulty, Expression, Hand, Model, Number, Rules, Target, Targets};

/// For 2 to 7 cards: up to this many targets, a search for each is quicker than working out every value,
const MOST_SEARCHES: [usize; 6] = [3, 3, 3, 100, 300, 5_000];

/// unless more than this many searches find nothing, which takes far longer.
const MOST_MISSES: usize = 20;

/// By the cards in a part: the most values in a deck whose shared tables stay under about 300 MB.
const MOST_SHARED_VALUES: [usize; 8] = [1001, 1001, 1001, 100, 30, 18, 0, 0];

/// Solves hands under one set of rules. What it learns about a few cards it keeps for the
/// next hand, so make one and share it, between threads too.
pub struct Solver {
    shared: Reach,
    model: Model,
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
    /// The easiest solution, if there is any.
    pub solution: Option<Expression>,
    /// How long people take to find one, if there is any.
    pub difficulty: Option<Difficulty>,
}

impl Solver {
    /// A solver for any hand, fastest on the values 1 to 13.
    pub fn new(rules: Rules) -> Self {
        Self::for_deck(rules, &Deck::classic())
    }

    /// A solver for any hand, fastest on the values of `deck`.
    pub fn for_deck(rules: Rules, deck: &Deck) -> Self {
        Self { shared: Reach::new(rules, deck.values()), model: Model::default() }
    }

    /// The same solver, grading by `model` instead of the built-in one.
    #[must_use]
    pub fn with_model(self, model: Model) -> Self {
        Self { model, ..self }
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    /// Some solution, found without looking at the others.
    pub fn any_solution(&self, hand: &Hand, target: Target) -> Option<Expression> {
        let mut solution = None;
        let keep = |tree: Tree<'_>| solution = Some(Expression::of(tree));
        let filter_size = (hand.numbers().len() - 1).min(3);
        self.with_reach(hand.numbers(), filter_size, |reach| {
            Search::new(reach, filter_size, Wanted::First, None, keep).run(target);
        });
        solution.map(|solution| solution.unbracketed(self.shared.rules))
    }

    /// Those of `targets` that `hand` can make, ascending.
    pub fn reached(&self, hand: &Hand, targets: &Targets) -> Vec<Target> {
        let (cards, targets) = (hand.numbers(), targets.list());
        if targets.len() <= MOST_SEARCHES[cards.len() - 2] {
            let (mut reached, mut misses) = (Vec::new(), 0);
            for &target in targets {
                match self.any_solution(hand, target) {
                    Some(_) => reached.push(target),
                    None if misses == MOST_MISSES => break,
                    None => misses += 1,
                }
            }
            if reached.len() + misses == targets.len() {
                return reached;
            }
        }
        let span = i64::from(targets[0].get())..=i64::from(targets[targets.len() - 1].get());
        let mut values = Vec::new();
        // The values of a part take as much room as the filter of a part one card larger.
        self.with_reach(cards, cards.len(), |reach| {
            reach.each_value(Part::all(cards.len()), |value| {
                values.extend(value.whole().filter(|whole| span.contains(whole)))
            });
        });
        values.sort_unstable();
        values.dedup();
        values
            .into_iter()
            .map(|value| Target(value as u32))
            .filter(|target| targets.binary_search(target).is_ok())
            .collect()
    }

    /// Counts and grades the solutions.
    pub fn summarize(&self, hand: &Hand, target: Target) -> Summary {
        self.study(hand, target).0
    }

    /// A line that gives the hand's level and says what makes it easy or hard, if it is solvable.
    pub fn explain(&self, hand: &Hand, target: Target) -> Option<String> {
        let (summary, openings) = self.study(hand, target);
        explain(hand, target, &summary, &openings)
    }

    fn study(&self, hand: &Hand, target: Target) -> (Summary, Openings) {
        let mut summary = Summary { needs_fractions: true, ..Summary::default() };
        let (mut seen, mut costs) = (HashSet::default(), SoftMinimum::new());
        let openings = self.each_tree(hand, target, |tree| {
            if tree.top.is_tidy {
                seen.insert(identity(tree));
            }
            if costs.add(tree.top.cost) {
                summary.solution = Some(Expression::of(tree));
            }
            summary.expressions += u64::from(tree.top.spellings);
            summary.needs_fractions &= tree.top.has_fraction;
        });
        summary.solution = summary.solution.map(|solution| solution.unbracketed(self.shared.rules));
        summary.solutions = seen.len() as u64;
        summary.needs_fractions &= !seen.is_empty();
        let grade = || Grader::new(&self.model, hand.numbers(), target).difficulty(&costs, &openings);
        summary.difficulty = (!seen.is_empty()).then(grade);
        (summary, openings)
    }

    /// The distinct solutions, easiest first, each written in its easiest way.
    pub fn solutions(&self, hand: &Hand, target: Target) -> Vec<Expression> {
        let (mut places, mut solutions) = (HashMap::default(), Vec::<Priced>::new());
        let mut order = 0;
        self.each_tree(hand, target, |tree| {
            order += 1;
            let place = *places.entry(identity(tree)).or_insert(solutions.len());
            match solutions.get_mut(place) {
                Some(known) if known.cost <= tree.top.cost => {}
                Some(known) => *known = Priced::of(tree, order),
                None => solutions.push(Priced::of(tree, order)),
            }
        });
        Priced::easiest_first(solutions).map(|solution| solution.unbracketed(self.shared.rules)).collect()
    }

    /// Every fully bracketed way to write a solution, easiest first. Print them with `{:#}`
    /// to tell them apart.
    pub fn expressions(&self, hand: &Hand, target: Target) -> impl Iterator<Item = Expression> + use<> {
        let mut trees = Vec::new();
        self.each_tree(hand, target, |tree| trees.push(Priced::of(tree, trees.len())));
        let rules = self.shared.rules;
        Priced::easiest_first(trees).flat_map(move |tree| spellings(&tree, rules))
    }

    /// Visits every solution tree, priced.
    pub(super) fn each_tree(&self, hand: &Hand, target: Target, visit: impl FnMut(Tree<'_>)) -> Openings {
        let grader = Grader::new(&self.model, hand.numbers(), target);
        // Filters of four cards repay their cost only in a full search.
        let filter_size = (hand.numbers().len() - 1).min(4);
        let mut openings = Openings::new(self.shared.rules);
        self.with_reach(hand.numbers(), filter_size, |reach| {
            openings = Search::new(reach, filter_size, Wanted::Every, Some(&grader), visit).run(target);
        });
        openings
    }

    /// Lends `work` the shared tables for parts of up to `part_size` cards, or tables of the
    /// hand's own where those do not cover it or would grow too large.
    fn with_reach(&self, cards: &[Number], part_size: usize, work: impl FnOnce(&HandReach<'_>)) {
        match self.shared.view(cards).filter(|_| self.shared.kinds() <= MOST_SHARED_VALUES[part_size]) {
            Some(shared) => work(&shared),
            None => work(
                &Reach::new(self.shared.rules, cards).view(cards).expect("a reach covers its own numbers"),
            ),
        }
    }
}

struct Priced {
    cost: f64,
    /// When the search found it, which settles equal costs.
    order: usize,
    expression: Expression,
}

impl Priced {
    fn of(tree: Tree<'_>, order: usize) -> Self {
        Self { cost: tree.top.cost, order, expression: Expression::of(tree) }
    }

    fn easiest_first(mut all: Vec<Self>) -> impl Iterator<Item = Expression> {
        all.sort_unstable_by(|a, b| a.cost.total_cmp(&b.cost).then(a.order.cmp(&b.order)));
        all.into_iter().map(|priced| priced.expression)
    }
}
