//! Which game is being played.

use super::graded::GradedHand;
use crate::arithmetic::deck::Deck;
use crate::arithmetic::difficulty::model::Model;
use crate::arithmetic::hand::{Hand, Target};
use crate::arithmetic::rules::Rules;
use crate::arithmetic::solver::Solver;

/// A deck, a target and rules. Like a [`Solver`], it gets quicker with use, so make one and share it.
pub struct Game {
    deck: Deck,
    target: Target,
    rules: Rules,
    solver: Solver,
}

impl Game {
    /// The game of making `target` from cards of `deck`.
    pub fn new(deck: Deck, target: Target, rules: Rules) -> Self {
        let solver = Solver::for_deck(rules, &deck);
        Self { deck, target, rules, solver }
    }

    /// Making 24 from the values 1 to 13, with fractions allowed.
    pub fn classic() -> Self {
        Self::new(Deck::classic(), Target::CLASSIC, Rules::CLASSIC)
    }

    /// The same game, graded by `model` instead of the built-in one.
    #[must_use]
    pub fn with_model(self, model: Model) -> Self {
        Self { solver: self.solver.with_model(model), ..self }
    }

    /// The same game, quicker on hands that are drawn at random than on a sweep.
    pub(in crate::arithmetic) fn for_random_hands(&self) -> Self {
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
