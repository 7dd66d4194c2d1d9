//! A table of the ways to give hands to a few players without a clash.

use super::picker::Picker;
use crate::cards::{Card, CardSet};
use crate::poker::equity::batch::Batch;
use crate::poker::equity::deal::Combo;

/// As many as a byte can tell apart.
const MOST_PARTS: usize = 256;
pub(super) const MOST_ENTRIES: usize = MOST_PARTS * MOST_PARTS;

/// Some cards for each value of a byte.
type Parts = [CardSet; MOST_PARTS];

/// Two parts: the hands of the earlier players and that of the last, or the two cards of one hand.
/// At eight bytes for an entry, the tables pushed each other out of the cache.
pub(super) type Entry = [u8; 2];

/// The cards that each entry stands for.
#[derive(Clone)]
struct EntryCards([Parts; 2]);

impl EntryCards {
    const NOTHING: Self = Self([[CardSet::EMPTY; MOST_PARTS]; 2]);

    #[inline]
    fn of(&self, [first, second]: Entry) -> CardSet {
        self.0[0][usize::from(first)] | self.0[1][usize::from(second)]
    }
}

pub(super) struct JoinTable {
    pub(super) entries: Vec<Entry>,
    weights: Vec<f64>,
    all_cards: EntryCards,
    /// For each seat, its hand.
    hands: Vec<(usize, EntryCards)>,
}

impl JoinTable {
    fn empty() -> Self {
        Self { entries: Vec::new(), weights: Vec::new(), all_cards: EntryCards::NOTHING, hands: Vec::new() }
    }

    fn push(&mut self, entry: Entry, weight: f64) {
        self.entries.push(entry);
        self.weights.push(weight);
    }

    /// The one way to give hands to nobody.
    pub(super) fn of_nobody() -> Self {
        let mut table = Self::empty();
        table.push([0, 0], 1.0);
        table
    }

    /// For one player; none for many hands of more than two cards.
    pub(super) fn of_one(seat: usize, combos: &[Combo]) -> Option<Self> {
        if combos.len() <= MOST_PARTS {
            return Self::of_nobody().joined_with(seat, combos);
        }
        let mut table = Self::empty();
        for combo in combos {
            let cards: [Card; 2] = Vec::from_iter(combo.cards.iter()).try_into().ok()?;
            for (parts, card) in table.all_cards.0.iter_mut().zip(cards) {
                parts[usize::from(card.number())] = card.into();
            }
            table.push(cards.map(Card::number), combo.weight);
        }
        table.hands.push((seat, table.all_cards.clone()));
        Some(table)
    }

    /// With one player more; none if the table would be too long.
    pub(super) fn joined_with(&self, seat: usize, combos: &[Combo]) -> Option<Self> {
        if self.entries.len() > MOST_PARTS || combos.len() > MOST_PARTS {
            return None;
        }
        let as_first_part = |cards: &EntryCards| {
            let mut moved = EntryCards::NOTHING;
            for (part, &entry) in moved.0[0].iter_mut().zip(&self.entries) {
                *part = cards.of(entry);
            }
            moved
        };
        let mut joined = Self::empty();
        let mut newcomer = EntryCards::NOTHING;
        for (part, combo) in newcomer.0[1].iter_mut().zip(combos) {
            *part = combo.cards;
        }
        joined.all_cards = EntryCards([as_first_part(&self.all_cards).0[0], newcomer.0[1]]);
        joined.hands = self.hands.iter().map(|(seat, hand)| (*seat, as_first_part(hand))).collect();
        joined.hands.push((seat, newcomer));
        for (first, weight) in (0..=u8::MAX).zip(&self.weights) {
            let taken = self.cards_of(self.entries[usize::from(first)]);
            for (second, combo) in (0..=u8::MAX).zip(combos).filter(|(_, combo)| !combo.cards.overlaps(taken))
            {
                joined.push([first, second], weight * combo.weight);
            }
        }
        Some(joined)
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = usize> {
        self.hands.iter().map(|&(seat, _)| seat)
    }

    pub(super) fn picker(&self) -> Picker {
        Picker::new(&self.weights)
    }

    #[inline]
    pub(super) fn cards_of(&self, entry: Entry) -> CardSet {
        self.all_cards.of(entry)
    }

    /// Gives the players the hands of `entry`, in one `deal` of `batch`.
    #[inline]
    pub(super) fn give(&self, entry: Entry, deal: usize, batch: &mut Batch) {
        for (seat, cards) in &self.hands {
            batch.hands[*seat][deal] = cards.of(entry);
        }
    }
}
