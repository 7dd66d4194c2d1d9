//! A range against one board, or against every flop.

use super::board::Board;
use super::counts::ClassCounts;
use super::error::{HitsError, known_cards};
use super::rows::{FlopHits, HoldingHit};
use crate::cards::{CardSet, Rank};
use crate::poker::flops::flop_classes;
use crate::poker::suit_classes::{BoardClass, ignores_suits, tells_suits_apart};
use crate::poker::{Holding, Range};
use crate::sweep::{Cancelled, Progress, threads};

/// A range and the cards that are known, checked to go together.
#[derive(Clone, Debug)]
pub struct Hits {
    /// What the known cards leave of the range, in its order.
    starting_hands: Vec<SameRanks>,
    board: CardSet,
    dead: CardSet,
}

/// The holdings of one starting hand. They share their pairs and straights on any board.
#[derive(Clone, Debug)]
struct SameRanks {
    ranks: [Rank; 2],
    combos: Vec<Combo>,
}

#[derive(Clone, Copy, Debug)]
struct Combo {
    holding: Holding,
    cards: CardSet,
    weight: f64,
}

impl Hits {
    /// `board` has three to five cards or, to stand for every flop, none.
    pub fn new(range: &Range, board: CardSet, dead: CardSet) -> Result<Self, HitsError> {
        if !matches!(board.len(), 0 | 3..=5) {
            return Err(HitsError::BoardSize(board.len()));
        }
        let known = known_cards(board, dead)?;
        let mut live = Vec::new();
        for &(holding, weight) in range.holdings() {
            if !known.overlaps(holding.into()) {
                live.push(Combo { holding, cards: holding.into(), weight });
            }
        }
        if live.is_empty() {
            return Err(HitsError::NoHoldingLeft);
        } else if (CardSet::DECK - dead).len() < 5 {
            return Err(HitsError::NoFlopLeft);
        }
        let mut starting_hands = Vec::new();
        for combos in live.chunk_by(|a, b| a.holding.starting_hand() == b.holding.starting_hand()) {
            let ranks = combos[0].holding.starting_hand().ranks();
            starting_hands.push(SameRanks { ranks, combos: combos.to_vec() });
        }
        Ok(Self { starting_hands, board, dead })
    }

    /// The holdings in each class. Without a board, a holding counts once for each flop that it can meet.
    pub fn by_class(&self, progress: &Progress) -> Result<ClassCounts, HitsError> {
        if !self.board.is_empty() {
            progress.check()?;
            return Ok(self.count_on(self.board));
        }
        let mut sum = ClassCounts::ZERO;
        for row in self.by_flop(progress)? {
            sum.add_times(&row.counts, row.flops);
        }
        Ok(sum)
    }

    /// The classes of each holding, in the order of the range. It needs a board.
    pub fn by_holding(&self) -> Result<Vec<HoldingHit>, HitsError> {
        if self.board.is_empty() {
            return Err(HitsError::NoBoard);
        }
        let board = Board::new(self.board);
        let mut rows = Vec::new();
        for &Combo { holding, weight, .. } in self.combos() {
            let hit = board.classify(holding);
            rows.push(HoldingHit { hand: holding, weight, made: hit.made, draws: hit.draws });
        }
        Ok(rows)
    }

    /// A row for each class of flop that leaves some holding, highest ranks first. Where the range or
    /// the dead cards tell suits apart, every flop is a class of its own. There must be no board.
    pub fn by_flop(&self, progress: &Progress) -> Result<Vec<FlopHits>, HitsError> {
        if !self.board.is_empty() {
            return Err(HitsError::FlopIsOut);
        }
        let weights = self.combos().map(|combo| (combo.cards, combo.weight));
        let suits_matter = !ignores_suits(self.dead) || tells_suits_apart(weights);
        let flops = flop_classes(CardSet::DECK - self.dead, suits_matter);

        progress.start(flops.len() as u64);
        let count = |flop: BoardClass| -> Result<FlopHits, Cancelled> {
            progress.check()?;
            let counts = self.count_on(flop.board);
            progress.advance(1);
            Ok(FlopHits { flop: flop.board, flops: flop.size, counts })
        };
        let mut rows = threads::try_map(flops, count)?;
        rows.retain(|row| row.counts.total() > 0.0);
        Ok(rows)
    }

    fn combos(&self) -> impl Iterator<Item = &Combo> + Clone {
        self.starting_hands.iter().flat_map(|hand| &hand.combos)
    }

    fn count_on(&self, cards: CardSet) -> ClassCounts {
        let board = Board::new(cards);
        let mut counts = ClassCounts::ZERO;
        for hand in &self.starting_hands {
            let by_ranks = board.classify_ranks(hand.ranks);
            for combo in &hand.combos {
                if !combo.cards.overlaps(cards) {
                    counts.add(board.add_suits(by_ranks, combo.holding), combo.weight);
                }
            }
        }
        counts
    }
}
