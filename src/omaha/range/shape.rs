//! What counting a hand's suits or ranks settles: `$ds`, `$ss`, `$np` and `xxyz`.

use super::cards::{RankPart, SuitPart, WrittenCard};
use crate::cards::{CardSet, Suit};
use crate::poker::suit_classes::descending;

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    /// `xxyy`
    DoubleSuited,
    /// `xxyz!xxyy`, which with four cards is just `xxyz`.
    SingleSuited,
    /// `*!RR`
    Unpaired,
    /// At least so many cards in the longest suit, the next longest, and so on.
    SuitLengths([u32; 4]),
}

impl Shape {
    /// From the letters after the `$`.
    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "ds" => Some(Self::DoubleSuited),
            "ss" => Some(Self::SingleSuited),
            "np" => Some(Self::Unpaired),
            _ => None,
        }
    }

    /// The shape of a pattern of suit variables alone, for which a search would try the most cards.
    pub(super) fn of_suit_variables(cards: &[WrittenCard]) -> Option<Self> {
        let mut lengths = [0; 4];
        for card in cards {
            let (RankPart::Missing | RankPart::Any, SuitPart::Variable(variable)) = (card.rank, card.suit)
            else {
                return None;
            };
            lengths[variable] += 1;
        }
        Some(Self::SuitLengths(descending(lengths)))
    }

    pub(super) fn matches(self, hand: CardSet) -> bool {
        let suits = Suit::ALL.map(|suit| hand.ranks_in(suit));
        let lone_cards = suits.iter().filter(|ranks| ranks.is_power_of_two()).count();
        let longer_suits = suits.iter().filter(|&&ranks| ranks != 0).count() - lone_cards;
        match self {
            Self::DoubleSuited => longer_suits >= 2,
            Self::SingleSuited => longer_suits == 1 && lone_cards >= 2,
            Self::Unpaired => hand.ranks().count_ones() as usize == hand.len(),
            Self::SuitLengths(needed) => {
                let lengths = descending(suits.map(u16::count_ones));
                lengths.into_iter().zip(needed).all(|(length, needed)| length >= needed)
            }
        }
    }
}
