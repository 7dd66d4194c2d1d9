//! Choosing the quicker of the exact engines.

use super::deal::Deal;
use super::result::Equity;
use super::{boards, classes};
use crate::sweep::{Cancelled, Progress};

/// Merely estimating the time by classes of board can take this long.
const TOO_QUICK_TO_COMPARE: f64 = 2e-5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Engine {
    ClassesOfBoard,
    BoardByBoard,
}

/// A way to an exact result.
pub(super) struct Plan<'a> {
    deal: &'a Deal,
    engine: Engine,
    /// About how long it takes one core.
    pub(super) seconds: f64,
}

impl<'a> Plan<'a> {
    pub(super) fn new(deal: &'a Deal) -> Self {
        let board_by_board = boards::seconds(deal).unwrap_or(f64::INFINITY);
        if board_by_board > TOO_QUICK_TO_COMPARE {
            let seconds = classes::seconds(deal);
            if seconds <= board_by_board {
                return Self { deal, engine: Engine::ClassesOfBoard, seconds };
            }
        }
        Self { deal, engine: Engine::BoardByBoard, seconds: board_by_board }
    }

    pub(super) fn run(&self, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
        if self.engine == Engine::BoardByBoard
            && let Some(results) = boards::enumerate(self.deal, progress)?
        {
            return Ok(results);
        }
        classes::enumerate(self.deal, progress)
    }
}

pub(super) fn enumerate(deal: &Deal, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
    Plan::new(deal).run(progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Card, CardSet, Suit};
    use crate::poker::equity::Matchup;
    use crate::poker::holding::Holding;
    use crate::poker::range::Range;
    use crate::sweep::Draws;

    fn seeded_range(draws: &mut Draws, is_weighted: bool) -> Range {
        let share = [0.002, 0.02, 0.1][draws.below(3)];
        let mut weights = vec![0.0; Holding::COUNT];
        weights[draws.below(Holding::COUNT)] = 1.0;
        for weight in &mut weights {
            if draws.fraction() < share {
                *weight = if is_weighted { 1.0 - draws.fraction() } else { 1.0 };
            }
        }
        Range::from_weights(|holding| weights[holding.index()])
    }

    #[test]
    fn the_two_engines_agree() {
        let mut draws = Draws::new(1);
        let mut compared = 0;
        for case in 0..240 {
            let ranges = Vec::from_iter((0..2 + case % 2).map(|_| seeded_range(&mut draws, case % 5 == 0)));
            // Half the boards come from two suits or few ranks, for flushes and ties.
            let mut deck = Vec::from_iter(CardSet::DECK.iter());
            match draws.below(4) {
                0 => deck.retain(|card| card.suit() < Suit::Hearts),
                1 => deck.truncate(16),
                _ => {}
            }
            let size = if case % 8 < 2 { 3 } else { 4 + draws.below(2) };
            let known: &[Card] = draws.choose(&mut deck, size + case % 3);
            let (board, dead) = (CardSet::of(&known[..size]).unwrap(), CardSet::of(&known[size..]).unwrap());
            let Ok(Matchup { deal }) = Matchup::new(&ranges, board, dead) else { continue };
            let by_boards = boards::enumerate(&deal, &Progress::new()).unwrap().unwrap();
            for (ours, theirs) in by_boards.iter().zip(classes::enumerate(&deal, &Progress::new()).unwrap()) {
                if deal.is_weighted() {
                    assert!((ours.equity - theirs.equity).abs() < 1e-12);
                    assert!((ours.ties.to_f64() - theirs.ties.to_f64()).abs() < 1e-12 * theirs.deals());
                    assert!((ours.deals() / theirs.deals() - 1.0).abs() < 1e-12);
                } else {
                    assert_eq!(*ours, theirs);
                }
            }
            compared += 1;
        }
        assert!(compared > 200);
    }
}
