//! The flops that a table has a row for.

use std::cmp::Reverse;

use super::suit_classes::BoardClass;
use crate::cards::CardSet;

/// One flop of each class or, where something tells the suits apart, every flop in a class of its
/// own. None has a card outside `deck`. The highest ranks come first.
pub(crate) fn flop_classes(deck: CardSet, suits_matter: bool) -> Vec<BoardClass> {
    let mut flops = Vec::new();
    if suits_matter {
        deck.for_each_subset(3, |board| flops.push(BoardClass { board, size: 1 }));
    } else {
        flops = BoardClass::all(3);
        flops.retain(|flop| (flop.board - deck).is_empty());
    }
    flops.sort_by_cached_key(|flop| {
        let cards = Vec::from_iter(flop.board.iter());
        Reverse((Vec::from_iter(cards.iter().map(|card| card.rank())), cards))
    });
    flops
}
