//! Which game is being played, which of its hands are wanted, and dealing one of those.

use std::collections::{BTreeMap, HashSet};

use super::error::GameError;
use crate::arithmetic::countdown::TILES;
use crate::arithmetic::deck::Deck;
use crate::arithmetic::difficulty::level::{Difficulty, Level};
use crate::arithmetic::difficulty::model::Model;
use crate::arithmetic::estimate::TimePerHand;
use crate::arithmetic::hand::{Hand, HandSize, Number, Target, Targets};
use crate::arithmetic::rules::Rules;
use crate::arithmetic::solver::Solver;
use crate::arithmetic::summary::Summary;
use crate::columns;
use crate::sweep::Progress;
use crate::table::Cell;

/// The rarest classic hand comes once in 270,725 deals, so this misses it once in ten million tries.
const MOST_DEALS: usize = 4_500_000;

/// About how long different hands are solved in search of a wanted one.
const SEARCH_SECONDS: f64 = 20.0;

/// A deck, a target and rules. Like a [`Solver`], it gets quicker with use, so make one and share it.
pub struct Game {
    deck: Deck,
    target: Target,
    rules: Rules,
    solver: Solver,
    /// Whether its puzzles are solved with as few of their numbers as will do.
    is_countdown: bool,
}

impl Game {
    /// The game of making `target` from cards of `deck`.
    pub fn new(deck: Deck, target: Target, rules: Rules) -> Self {
        let solver = Solver::for_deck(rules, &deck);
        Self { deck, target, rules, solver, is_countdown: false }
    }

    /// Making 24 from the values 1 to 13, with fractions allowed.
    pub fn classic() -> Self {
        Self::new(Deck::classic(), Target::CLASSIC, Rules::CLASSIC)
    }

    /// The numbers round, in which each puzzle has a target of its own.
    pub(crate) fn countdown() -> Self {
        let deck = Deck::new(TILES.map(Number)).expect("there are tiles");
        Self { is_countdown: true, ..Self::new(deck, Target::CLASSIC, Rules::COUNTDOWN) }
    }

    pub(super) const fn is_countdown(&self) -> bool {
        self.is_countdown
    }

    /// The same game, graded by `model` instead of the built-in one.
    #[must_use]
    pub fn with_model(self, model: Model) -> Self {
        Self { solver: self.solver.with_model(model), ..self }
    }

    /// The same game, quicker on hands that are drawn at random than on a sweep.
    pub(crate) fn for_random_hands(&self) -> Self {
        Self { deck: self.deck.clone(), solver: self.solver.for_random_hands(&self.deck), ..*self }
    }

    /// The values in play.
    pub const fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The number to make.
    pub const fn target(&self) -> Target {
        self.target
    }

    /// Which steps a solution may take.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The solver for these rules.
    pub const fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Counts and grades the ways to make `target`, which need not be the game's own.
    pub fn grade(&self, hand: Hand, target: Target) -> GradedHand {
        GradedHand { summary: self.solver.summarize(&hand, target), deals: self.deck.deals(&hand), hand }
    }
}

/// A hand, counted and graded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedHand {
    /// The cards.
    pub hand: Hand,
    /// Its solutions and its difficulty.
    pub summary: Summary,
    /// The ways to draw it, if the deck has its values.
    pub deals: Option<u64>,
}

columns! {
    GradedHand as row {
        let summary = &row.summary;
        "cards": Text => Cell::Formatted(&row.hand),
        "solvable": Bool => Cell::Bool(summary.solutions > 0),
        "solutions": Count => Cell::whole(summary.solutions),
        "expressions": Count => Cell::whole(summary.expressions),
        "needs_fractions": Bool => Cell::Bool(summary.needs_fractions),
        "deals": Count => row.deals.map_or(Cell::Empty, Cell::whole),
        "solution": Text => Cell::text_or_empty(summary.solution.as_ref()),
        "difficulty": Real => summary.difficulty.map_or(Cell::Empty, Difficulty::cell),
        "level": Text => summary.difficulty.map_or(Cell::Empty, |grade| Cell::Text(grade.level().name())),
    }
}

/// Which hands of a game are wanted.
#[derive(Clone, Debug)]
pub struct HandChoice {
    size: HandSize,
    /// Easiest first. If there are none, any hand will do, even one with no solution.
    levels: Vec<Level>,
    needs_one_solution: bool,
    /// Under None, those that are left out with any target.
    excluded: BTreeMap<Option<Target>, HashSet<Hand>>,
    /// For worksheets, in place of the game's own.
    targets: Option<Targets>,
}

impl HandChoice {
    /// Every hand of `size` cards.
    pub const fn new(size: HandSize) -> Self {
        Self { size, levels: Vec::new(), needs_one_solution: false, excluded: BTreeMap::new(), targets: None }
    }

    /// Only puzzles of these levels. An empty list sets no limit.
    #[must_use]
    pub fn with_levels(self, levels: &[Level]) -> Self {
        let levels = Level::ALL.into_iter().filter(|level| levels.contains(level)).collect();
        Self { levels, ..self }
    }

    /// Only puzzles with exactly one distinct solution.
    #[must_use]
    pub fn with_one_solution(self) -> Self {
        Self { needs_one_solution: true, ..self }
    }

    /// Leaves `hand` out of a game whose target is `target`. With another target it is another puzzle.
    pub fn exclude(&mut self, hand: Hand, target: Target) {
        self.exclude_row(hand, Some(target));
    }

    /// The same or, without a `target`, out of every game.
    pub(crate) fn exclude_row(&mut self, hand: Hand, target: Option<Target>) {
        self.excluded.entry(target).or_default().insert(hand);
    }

    /// Has the puzzles of worksheets take these targets.
    pub(crate) fn with_targets(self, targets: Targets) -> Self {
        Self { targets: Some(targets), ..self }
    }

    pub(super) fn has_own_targets(&self) -> bool {
        self.targets.is_some()
    }

    /// Those of its puzzles in `game`.
    pub(super) fn targets(&self, game: &Game) -> Vec<Target> {
        self.targets.as_ref().map_or(vec![game.target()], |targets| targets.list().to_vec())
    }

    /// How many cards a hand has.
    pub const fn size(&self) -> HandSize {
        self.size
    }

    /// The same choice, whatever a puzzle's level.
    pub(super) fn with_any_level(&self) -> Self {
        self.clone().with_levels(&[])
    }

    /// The levels that a wanted puzzle can have, easiest first.
    pub(super) fn levels(&self) -> &[Level] {
        if self.levels.is_empty() { &Level::ALL } else { &self.levels }
    }

    /// Whether a hand has to be graded before it is known to be wanted.
    pub(super) fn needs_grading(&self) -> bool {
        self.needs_one_solution || !self.levels.is_empty()
    }

    pub(super) fn excludes(&self, hand: &Hand, target: Target) -> bool {
        [Some(target), None]
            .iter()
            .any(|target| self.excluded.get(target).is_some_and(|hands| hands.contains(hand)))
    }

    /// Whether `hand` is wanted. It is graded only if that is needed to tell.
    fn wants(&self, game: &Game, hand: &Hand) -> bool {
        if self.excludes(hand, game.target()) {
            return false;
        }
        !self.needs_grading() || self.admits(&game.solver().summarize(hand, game.target()))
    }

    pub(super) fn grade_if_wanted(&self, game: &Game, hand: Hand, target: Target) -> Option<GradedHand> {
        if self.excludes(&hand, target) {
            return None;
        }
        let graded = game.grade(hand, target);
        self.admits(&graded.summary).then_some(graded)
    }

    pub(super) fn admits(&self, summary: &Summary) -> bool {
        if self.needs_one_solution && summary.solutions != 1 {
            return false;
        }
        self.levels.is_empty()
            || summary.difficulty.is_some_and(|difficulty| self.levels.contains(&difficulty.level()))
    }
}

/// Deals hands from a deck that has enough cards for one.
pub struct Dealer<'a> {
    game: &'a Game,
    choice: &'a HandChoice,
}

impl<'a> Dealer<'a> {
    /// A dealer of the hands of `game` that `choice` wants.
    pub fn new(game: &'a Game, choice: &'a HandChoice) -> Result<Self, GameError> {
        if game.deck().deal_count(choice.size()) == 0 {
            return Err(GameError::DeckTooSmall { size: choice.size() });
        }
        Ok(Self { game, choice })
    }

    /// Deals again until a hand is wanted, so that each is as likely as it is at the table.
    /// The same seed gives the same hand.
    pub fn deal(&self, seed: u64, progress: &Progress) -> Result<Hand, GameError> {
        let (deck, size) = (self.game.deck(), self.choice.size());
        let most_hands = TimePerHand::to_grade(size).hands_in(SEARCH_SECONDS).min(deck.hand_count(size));
        let mut tried = HashSet::new();
        // The time left is that until the search is given up.
        progress.start(most_hands as u64);
        for hand in deck.deal(size, seed).take(MOST_DEALS) {
            progress.check()?;
            if tried.len() as u128 == most_hands {
                break;
            }
            let is_new = tried.insert(hand.clone());
            progress.advance(is_new.into());
            if is_new && self.choice.wants(self.game, &hand) {
                return Ok(hand);
            }
        }
        Err(GameError::NoWantedHand { hands_dealt: tried.len() })
    }
}
