//! The questions that can be asked about one hand.

use super::deck::Deck;
use super::difficulty::costs::GraphCosts;
use super::difficulty::grader::{Grader, WeightTable};
use super::difficulty::model::Model;
use super::difficulty::openings::Openings;
use super::easiest_first::{self, Expressions};
use super::explanation::explain;
use super::expression::Expression;
use super::hand::{Hand, Number, Target, Targets};
use super::rules::Rules;
use super::search::backward::{Wanted, search};
use super::search::four_cards;
use super::search::graph::Graph;
use super::search::splits::Part;
use super::search::value_tables::{HandTables, ValueTables};
use super::summary::Summary;
use super::tidy::{tidy, tidy_tree};
use crate::sweep::{Cancelled, Progress};

/// Up to this many targets, a search for each is quicker than working out every value of the cards.
const fn most_searches(cards: usize) -> usize {
    match cards {
        ..=4 => 3,
        5 => 100,
        6 => 300,
        _ => 5_000,
    }
}

/// A search that finds nothing takes far longer, so after this many every value is worked out after all.
const MOST_MISSES: usize = 20;

/// In a deck of more values, hands that are drawn at random seldom have three cards in common.
const MOST_VALUES_THAT_RECUR: usize = 40;

/// The most values in a deck whose shared tables stay under about 300 MB, with parts of so many cards.
const fn most_shared_values(part_size: usize) -> usize {
    match part_size {
        ..=2 => usize::MAX,
        3 => 100,
        4 => 30,
        5 => 18,
        _ => 0,
    }
}

/// Solves hands under one set of rules. What it learns about a few cards it keeps for the
/// next hand, so make one and share it, between threads too.
pub struct Solver {
    shared: ValueTables,
    model: Model,
    weights: WeightTable,
    /// Whether its hands seldom have three cards in common.
    has_scattered_hands: bool,
}

impl Solver {
    /// A solver for any hand, fastest on the values 1 to 13.
    pub fn new(rules: Rules) -> Self {
        Self::for_deck(rules, &Deck::classic())
    }

    /// A solver for any hand, fastest on the values of `deck`.
    pub fn for_deck(rules: Rules, deck: &Deck) -> Self {
        let model = Model::default();
        Self {
            shared: ValueTables::new(rules, deck.values()),
            weights: WeightTable::new(&model.weights),
            model,
            has_scattered_hands: false,
        }
    }

    /// The same solver, grading by `model` instead of the built-in one.
    #[must_use]
    pub fn with_model(self, model: Model) -> Self {
        Self { weights: WeightTable::new(&model.weights), model, ..self }
    }

    /// The same solver for hands that are drawn at random from `deck`. It gives the same results.
    pub(super) fn for_random_hands(&self, deck: &Deck) -> Self {
        let has_scattered_hands = deck.values().len() > MOST_VALUES_THAT_RECUR;
        Self { has_scattered_hands, ..Self::for_deck(self.shared.rules, deck).with_model(self.model.clone()) }
    }

    /// In a hand of four, a filter of three cards repays its cost only if other hands use it too.
    fn largest_filter(&self, wanted: Wanted, cards: &[Number]) -> usize {
        if self.has_scattered_hands && cards.len() == 4 { 2 } else { wanted.largest_filter(cards.len()) }
    }

    pub(super) fn rules(&self) -> Rules {
        self.shared.rules
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    /// Some solution, found without looking at the others.
    pub fn any_solution(&self, hand: &Hand, target: Target) -> Option<Expression> {
        let graph = self.search(hand, target, Wanted::First)?;
        Some(tidy_tree(graph.first_solution(), self.shared.rules))
    }

    /// Whether there is a solution, which is quicker than writing one down.
    pub(super) fn is_solvable(&self, hand: &Hand, target: Target) -> bool {
        let cards = hand.numbers();
        if self.has_scattered_hands
            && let Ok(four) = cards.try_into()
            && !four_cards::may_make(four, target)
        {
            return false;
        }
        self.search(hand, target, Wanted::First).is_some()
    }

    /// Those of `targets` that `hand` can make, ascending.
    pub fn reached(&self, hand: &Hand, targets: &Targets) -> Vec<Target> {
        let targets = targets.list();
        if targets.len() <= most_searches(hand.numbers().len())
            && let Some(reached) = self.reached_by_searching(hand, targets)
        {
            return reached;
        }
        self.reached_by_listing_values(hand.numbers(), targets)
    }

    /// `None` if too many of the searches find nothing.
    fn reached_by_searching(&self, hand: &Hand, targets: &[Target]) -> Option<Vec<Target>> {
        let mut reached = Vec::new();
        let mut misses = 0;
        for &target in targets {
            if self.is_solvable(hand, target) {
                reached.push(target);
            } else if misses == MOST_MISSES {
                return None;
            } else {
                misses += 1;
            }
        }
        Some(reached)
    }

    fn reached_by_listing_values(&self, cards: &[Number], targets: &[Target]) -> Vec<Target> {
        let span = i64::from(targets[0].get())..=i64::from(targets[targets.len() - 1].get());
        let mut reached = Vec::new();
        // The values of a part take as much room as the filter of a part one card larger.
        self.with_tables(cards, cards.len(), |tables| {
            tables.for_each_result(Part::all(cards.len()), |value| {
                if let Some(whole) = value.whole()
                    && span.contains(&whole)
                {
                    reached.push(Target(whole as u32));
                }
            });
        });
        reached.sort_unstable();
        reached.dedup();
        reached.retain(|target| targets.binary_search(target).is_ok());
        reached
    }

    /// Counts and grades the solutions.
    pub fn summarize(&self, hand: &Hand, target: Target) -> Summary {
        let Some(graph) = self.search(hand, target, Wanted::Every) else { return Summary::default() };
        Summary::of(&graph, &self.grader(hand.numbers(), target), &Openings::of(&graph, target))
    }

    /// The solution of [`Self::summarize`], without the counts.
    pub(super) fn easiest_solution(&self, hand: &Hand, target: Target) -> Option<Expression> {
        let graph = self.search(hand, target, Wanted::Every)?;
        let grader = self.grader(hand.numbers(), target);
        Some(tidy(&Expression::of(GraphCosts::new(&graph, &grader).easiest().tree()), graph.rules))
    }

    /// A line that gives the hand's level and says what makes it easy or hard, if it is solvable.
    pub fn explain(&self, hand: &Hand, target: Target) -> Option<String> {
        let graph = self.search(hand, target, Wanted::Every)?;
        let openings = Openings::of(&graph, target);
        explain(&Summary::of(&graph, &self.grader(hand.numbers(), target), &openings), &openings)
    }

    /// The distinct solutions, easiest first, each written in its easiest way. Seven cards may take a second
    /// or two; [`SolutionRow::list`](super::puzzles::SolutionRow::list) can be cancelled.
    pub fn solutions(&self, hand: &Hand, target: Target) -> Vec<Expression> {
        self.list_distinct(hand, target, &Progress::new()).unwrap_or_default()
    }

    pub(super) fn list_distinct(
        &self,
        hand: &Hand,
        target: Target,
        progress: &Progress,
    ) -> Result<Vec<Expression>, Cancelled> {
        let Some(graph) = self.search(hand, target, Wanted::Every) else { return Ok(Vec::new()) };
        easiest_first::distinct_solutions(&graph, &self.grader(hand.numbers(), target), progress)
    }

    /// Every fully bracketed way to write a solution, easiest first. Print them with `{:#}`
    /// to tell them apart.
    pub fn expressions(&self, hand: &Hand, target: Target) -> impl Iterator<Item = Expression> + use<> {
        self.list_expressions(hand, target, &Progress::new()).unwrap_or_default()
    }

    pub(super) fn list_expressions(
        &self,
        hand: &Hand,
        target: Target,
        progress: &Progress,
    ) -> Result<Expressions, Cancelled> {
        let Some(graph) = self.search(hand, target, Wanted::Every) else { return Ok(Expressions::default()) };
        Expressions::new(&graph, &self.grader(hand.numbers(), target), progress)
    }

    pub(super) fn grader<'a>(&'a self, cards: &'a [Number], target: Target) -> Grader<'a> {
        Grader::new(&self.model, &self.weights, cards, target)
    }

    /// The ways to make `target`, if there are any.
    pub(super) fn search<'a>(&self, hand: &'a Hand, target: Target, wanted: Wanted) -> Option<Graph<'a>> {
        let cards = hand.numbers();
        self.with_tables(cards, self.largest_filter(wanted, cards), |tables| search(tables, target, wanted))
    }

    /// Lends `work` the shared tables for parts of up to `part_size` cards, or tables of the
    /// hand's own where those do not cover it or would grow too large.
    fn with_tables<'a, T>(
        &self,
        cards: &'a [Number],
        part_size: usize,
        work: impl FnOnce(&HandTables<'_, 'a>) -> T,
    ) -> T {
        if self.shared.distinct_numbers() <= most_shared_values(part_size)
            && let Some(shared) = self.shared.view(cards)
        {
            return work(&shared.with_filters_up_to(part_size));
        }
        let own = ValueTables::new(self.shared.rules, cards);
        work(
            &own.view(cards)
                .expect("tables cover the numbers that they were made for")
                .with_filters_up_to(part_size),
        )
    }
}
