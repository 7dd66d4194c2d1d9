//! Which game is being played: its deck, target and rules.

use cardsweep::arithmetic::{Deck, HandSize, Rules, Solver, Target};

pub struct Game {
    pub deck: Deck,
    pub size: HandSize,
    pub target: Target,
    pub solver: Solver,
}

impl Game {
    pub fn classic() -> Self {
        Self {
            deck: Deck::classic(),
            size: HandSize::CLASSIC,
            target: Target::CLASSIC,
            solver: Solver::new(Rules::CLASSIC),
        }
    }
}
