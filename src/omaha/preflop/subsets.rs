//! The classes of the sets of one to three cards that a hand contains.

use foldhash::HashMap;

use crate::omaha::classes::{Draw, HandClasses};

/// A hand of four has four single cards, six pairs and four triples.
pub(super) const SUBSETS_OF_A_HAND: usize = 14;

/// Above the number of classes, and a power of two, so that a look-up needs no bounds check.
pub(super) const ROOM_FOR_SUBSETS: usize = 4_096;

/// A class of sets of cards.
pub(super) struct Subset {
    /// A bit for each rank in the suit.
    pub(super) suited: u16,
    pub(super) outside: Draw,
    pub(super) is_odd: bool,
}

pub(super) struct Subsets {
    pub(super) all: Vec<Subset>,
    /// For each class of hand, the places in `all` of its subsets.
    pub(super) of_hand: Vec<[u16; SUBSETS_OF_A_HAND]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum CardKind {
    Suited(u8),
    Outside(u8),
}

impl Subsets {
    pub(super) fn new(hands: &HandClasses) -> Self {
        let mut subsets = Self { all: Vec::new(), of_hand: Vec::new() };
        let mut places = HashMap::<Vec<CardKind>, u16>::default();
        for part in &hands.suited_parts {
            for outside in &hands.draws[part.outside] {
                let suited = (0..13).filter(|rank| part.mask & 1 << rank != 0).map(CardKind::Suited);
                let cards =
                    Vec::from_iter(suited.chain(outside.ranks.iter().copied().map(CardKind::Outside)));
                // The bits of 1 to 14 choose every subset but the empty one and the whole.
                let of_hand = std::array::from_fn(|index| {
                    let chosen = (0..4).filter(|card| (index + 1) & 1 << card != 0).map(|card| cards[card]);
                    *places.entry(chosen.collect()).or_insert_with_key(|cards| {
                        subsets.all.push(Subset::new(cards));
                        subsets.all.len() as u16 - 1
                    })
                });
                subsets.of_hand.push(of_hand);
            }
        }
        assert!(subsets.all.len() <= ROOM_FOR_SUBSETS);
        subsets
    }
}

impl Subset {
    fn new(cards: &[CardKind]) -> Self {
        let (mut suited, mut outside) = (0, Vec::new());
        for &card in cards {
            match card {
                CardKind::Suited(rank) => suited |= 1 << rank,
                CardKind::Outside(rank) => outside.push(rank),
            }
        }
        Self { suited, outside: Draw::new(outside), is_odd: cards.len() % 2 == 1 }
    }
}
