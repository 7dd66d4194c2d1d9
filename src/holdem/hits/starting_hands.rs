//! Every starting hand against every flop.

use super::board::Board;
use super::class::ClassSet;
use super::counts::ClassCounts;
use crate::cards::CardSet;
use crate::poker::StartingHand;
use crate::poker::flops::flop_classes;
use crate::sweep::{Cancelled, Progress, threads};

/// What one starting hand flops.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StartingHandHits {
    /// The starting hand.
    pub hand: StartingHand,
    /// Its holdings, each counted once for each flop that it can meet.
    pub counts: ClassCounts,
    /// The chance of at least one of the wanted classes. Classes overlap, so it is not the sum of theirs.
    pub hit_chance: f64,
}

/// How often each starting hand flops each class, and any of the `wanted` ones, in the order of
/// [`StartingHand::all`].
pub fn by_starting_hand(wanted: ClassSet, progress: &Progress) -> Result<Vec<StartingHandHits>, Cancelled> {
    let mut flops = Vec::new();
    for class in flop_classes(CardSet::DECK, false) {
        flops.push(Flop { cards: class.board, board: Board::new(class.board), times: class.size.into() });
    }
    let hands = Vec::from_iter(StartingHand::all());
    progress.start(hands.len() as u64);
    let count = |hand: StartingHand| {
        progress.check()?;
        let hits = count_hits(hand, &flops, wanted);
        progress.advance(1);
        Ok(hits)
    };
    threads::try_map(hands, count)
}

/// One flop, which stands for all that differ from it only in the names of the suits.
struct Flop {
    cards: CardSet,
    board: Board,
    times: f64,
}

fn count_hits(hand: StartingHand, flops: &[Flop], wanted: ClassSet) -> StartingHandHits {
    let mut counts = ClassCounts::ZERO;
    let mut hits = 0.0;
    for holding in hand.holdings() {
        for flop in flops {
            if flop.cards.overlaps(holding.into()) {
                continue;
            }
            let hit = flop.board.classify(holding);
            counts.add(hit, flop.times);
            if wanted.contains(hit.made) || hit.draws.iter().any(|draw| wanted.contains(draw)) {
                hits += flop.times;
            }
        }
    }
    StartingHandHits { hand, hit_chance: hits / counts.total(), counts }
}
