//! Boards that are the same but for the names of their suits.

use std::cmp::Reverse;

use super::tables::masks_of_length;
use crate::cards::{CardSet, Suit};

/// The order in which a standard board uses the suits.
pub(crate) const SUIT_ORDER: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// The ways to rename four suits.
const RENAMINGS: u32 = 24;

/// The boards that renaming suits turns into each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardClass {
    /// The [`standard`] one of them.
    pub(crate) board: CardSet,
    /// How many there are.
    pub(crate) size: u32,
}

impl BoardClass {
    /// Every class of boards of `size` cards, in ascending order of their ranks in spades, then in
    /// hearts, diamonds and clubs. Each suit's ranks count as a binary number, the ace's bit highest.
    pub(crate) fn all(size: usize) -> Vec<Self> {
        let mut all_masks = Vec::new();
        add_descending_masks(&mut [0; 4], 0, size, &mut all_masks);
        all_masks.sort_unstable();
        all_masks
            .into_iter()
            .map(|masks| Self { board: from_masks(masks), size: class_size(masks) })
            .collect()
    }
}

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

/// Adds every way to give `cards` more cards to the suits from `place` on, with no mask above the one before.
fn add_descending_masks(masks: &mut [u16; 4], place: usize, cards: usize, found: &mut Vec<[u16; 4]>) {
    if place == masks.len() {
        return found.push(*masks);
    }
    let highest = if place == 0 { u16::MAX } else { masks[place - 1] };
    let fewest = if place == masks.len() - 1 { cards } else { 0 };
    for length in fewest..=cards {
        for &mask in masks_of_length(length).iter().take_while(|&&mask| mask <= highest) {
            masks[place] = mask;
            add_descending_masks(masks, place + 1, cards - length, found);
        }
    }
}

/// The board of its class whose suits, in [`SUIT_ORDER`], have descending masks.
#[inline]
pub(crate) fn standard(board: CardSet) -> CardSet {
    from_masks(descending(SUIT_ORDER.map(|suit| board.ranks_in(suit))))
}

/// The cards with these ranks in the suits of [`SUIT_ORDER`].
#[inline]
pub(crate) fn from_masks(masks: [u16; 4]) -> CardSet {
    let mut cards = CardSet::EMPTY;
    for (suit, mask) in SUIT_ORDER.into_iter().zip(masks) {
        cards = cards | CardSet::suited(suit, mask);
    }
    cards
}

/// Sorts by a fixed network, which has no branch to mispredict.
#[inline]
pub(crate) fn descending<T: Ord + Copy>(mut values: [T; 4]) -> [T; 4] {
    for (first, second) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (values[first], values[second]) =
            (values[first].max(values[second]), values[first].min(values[second]));
    }
    values
}

/// How many different deals come from renaming the suits of one, given what each suit holds, in sorted order.
#[inline]
pub(crate) fn class_size<T: Eq>(suits: [T; 4]) -> u32 {
    let mut size = RENAMINGS;
    let mut equal_so_far = 1;
    for pair in suits.windows(2) {
        equal_so_far = if pair[0] == pair[1] { equal_so_far + 1 } else { 1 };
        size /= equal_so_far;
    }
    size
}

/// Whether some renaming of suits changes a range, given as its hands and their weights.
pub(crate) fn tells_suits_apart(combos: impl Iterator<Item = (CardSet, f64)>) -> bool {
    let weights: foldhash::HashMap<CardSet, f64> = combos.collect();
    for (&cards, weight) in &weights {
        // Exchanging clubs with each other suit in turn leads to every renaming.
        for &suit in &Suit::ALL[1..] {
            if weights.get(&swap_suits(cards, Suit::Clubs, suit)) != Some(weight) {
                return true;
            }
        }
    }
    false
}

/// `cards` with two suits exchanged.
fn swap_suits(cards: CardSet, one: Suit, other: Suit) -> CardSet {
    let rest = cards - cards.of_suit(one) - cards.of_suit(other);
    rest | CardSet::suited(one, cards.ranks_in(other)) | CardSet::suited(other, cards.ranks_in(one))
}

/// Whether no renaming of suits changes `cards`.
pub(crate) fn ignores_suits(cards: CardSet) -> bool {
    Suit::ALL.iter().all(|&suit| cards.ranks_in(suit) == cards.ranks())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn the_classes_hold_every_board_once() {
        for (size, classes) in [(3, 1_755), (4, 16_432), (5, 134_459)] {
            let mut sizes = HashMap::new();
            CardSet::DECK.for_each_subset(size, |board| *sizes.entry(standard(board)).or_insert(0) += 1);
            let all = BoardClass::all(size);
            assert_eq!((all.len(), sizes.len()), (classes, classes));
            assert!(all.iter().all(|class| sizes[&class.board] == class.size));
        }
    }
}
