//! Whether a hand has a different card for each card of a pattern.

use super::cards::{RANK_VARIABLES, RankPart, SUIT_VARIABLES, SuitPart, WrittenCard};
use crate::cards::{CardSet, Rank};

/// What one card must be.
#[derive(Clone, Copy, Debug)]
struct Slot {
    allowed: CardSet,
    rank_variable: Option<usize>,
    suit_variable: Option<usize>,
}

/// Cards such as `AxAyxy`, made ready for matching.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    /// The choosiest first. A card that may be anything has none.
    slots: Vec<Slot>,
}

impl Pattern {
    pub(super) fn new(cards: &[WrittenCard]) -> Self {
        // A variable differs from the ranks, or the suits, that the pattern names.
        let (mut unnamed_ranks, mut unnamed_suits) = (CardSet::DECK, CardSet::DECK);
        for card in cards {
            if let RankPart::Named(rank) = card.rank {
                unnamed_ranks = unnamed_ranks - CardSet::DECK.of_rank(rank);
            }
            if let SuitPart::Named(suit) = card.suit {
                unnamed_suits = unnamed_suits - CardSet::DECK.of_suit(suit);
            }
        }
        let mut slots = Vec::new();
        for card in cards {
            let (of_rank, rank_variable) = match card.rank {
                RankPart::Missing | RankPart::Any if card.suit == SuitPart::Any => continue,
                RankPart::Missing | RankPart::Any => (CardSet::DECK, None),
                RankPart::Named(rank) => (CardSet::DECK.of_rank(rank), None),
                RankPart::List(listed) => (listed, None),
                RankPart::Variable(variable) => (unnamed_ranks, Some(variable)),
            };
            let (of_suit, suit_variable) = match card.suit {
                SuitPart::Any => (CardSet::DECK, None),
                SuitPart::Named(suit) => (CardSet::DECK.of_suit(suit), None),
                SuitPart::Variable(variable) => (unnamed_suits, Some(variable)),
            };
            slots.push(Slot { allowed: of_rank & of_suit, rank_variable, suit_variable });
        }
        slots.sort_by_key(|slot| slot.allowed.len());
        Self { slots }
    }

    pub(super) fn is_all_wild(&self) -> bool {
        self.slots.is_empty()
    }

    /// Whether it is in any hand at all, as `AAAAA` is not.
    pub(super) fn is_possible(&self) -> bool {
        self.matches(CardSet::DECK)
    }

    #[inline]
    pub(super) fn matches(&self, hand: CardSet) -> bool {
        // Most hands fail the first test, which needs no search.
        self.slots.iter().all(|slot| slot.allowed.overlaps(hand))
            && fill(&self.slots, hand, &mut Variables::default())
    }
}

/// The cards of the rank or suit that each variable stands for; none while it is still open.
#[derive(Default)]
struct Variables {
    ranks: [CardSet; RANK_VARIABLES.len()],
    suits: [CardSet; SUIT_VARIABLES.len()],
}

/// Tries each card that is `left` in the first slot, and the other cards in the other slots.
fn fill(slots: &[Slot], left: CardSet, variables: &mut Variables) -> bool {
    let Some((slot, later)) = slots.split_first() else { return true };
    let mut candidates = left & slot.allowed;
    if let Some(variable) = slot.rank_variable {
        candidates = candidates & cards_for(variable, &variables.ranks);
    }
    if let Some(variable) = slot.suit_variable {
        candidates = candidates & cards_for(variable, &variables.suits);
    }
    if later.is_empty() {
        return !candidates.is_empty();
    }
    let open_rank = slot.rank_variable.filter(|&variable| variables.ranks[variable].is_empty());
    let open_suit = slot.suit_variable.filter(|&variable| variables.suits[variable].is_empty());
    while let Some(card) = candidates.take_any() {
        if let Some(variable) = open_rank {
            variables.ranks[variable] = CardSet::DECK.of_rank(Rank::ALL[card.ranks().ilog2() as usize]);
        }
        if let Some(variable) = open_suit {
            variables.suits[variable] = CardSet::DECK.of_suit(card.highest_suit());
        }
        if fill(later, left - card, variables) {
            return true;
        }
    }
    if let Some(variable) = open_rank {
        variables.ranks[variable] = CardSet::EMPTY;
    }
    if let Some(variable) = open_suit {
        variables.suits[variable] = CardSet::EMPTY;
    }
    false
}

/// The cards that a variable stands for or, if it is still open, those that no other has taken.
fn cards_for(variable: usize, values: &[CardSet]) -> CardSet {
    if !values[variable].is_empty() {
        return values[variable];
    }
    values.iter().fold(CardSet::DECK, |free, &taken| free - taken)
}
