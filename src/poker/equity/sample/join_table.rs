//! A table of the ways to give hands to a few players without a clash.
//!
//! At eight bytes for an entry, the tables would push each other out of the cache. So an entry is two bytes, each of
//! which names a *part* of its cards: the hands of the earlier players and that of the last or, in the table
//! of one wide range, the two cards of a hand.

use super::seats::Picker;
use crate::cards::{Card, CardSet};
use crate::poker::equity::deal::Combo;
use crate::poker::equity::judge::Batch;

/// As many as a byte can tell apart.
const MOST_PARTS: usize = 256;
pub(super) const MOST_ENTRIES: usize = MOST_PARTS * MOST_PARTS;

/// The numbers of its first and its second part.
pub(super) type Entry = [u8; 2];

pub(super) struct JoinTable {
    pub(super) entries: Vec<Entry>,
    /// One for each entry.
    weights: Vec<f64>,
    /// Of all the table's players together.
    all_cards: Parts,
    players: Vec<SeatedParts>,
}

impl JoinTable {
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
            let [high, low]: [Card; 2] = Vec::from_iter(combo.cards.iter()).try_into().ok()?;
            table.all_cards.first[usize::from(high.number())] = high.into();
            table.all_cards.second[usize::from(low.number())] = low.into();
            table.push([high.number(), low.number()], combo.weight);
        }
        table.players.push(SeatedParts { seat, hand: table.all_cards.clone() });
        Some(table)
    }

    /// With one player more; none if the table would be too long. Each entry of this table becomes a first
    /// part, and each of the newcomer's `combos` a second.
    pub(super) fn joined_with(&self, seat: usize, combos: &[Combo]) -> Option<Self> {
        if self.entries.len() > MOST_PARTS || combos.len() > MOST_PARTS {
            return None;
        }
        let mut newcomer = Parts::NOTHING;
        for (part, combo) in newcomer.second.iter_mut().zip(combos) {
            *part = combo.cards;
        }
        let mut joined = Self::empty();
        joined.all_cards = Parts { second: newcomer.second, ..self.entries_as_first_parts(&self.all_cards) };
        for player in &self.players {
            joined
                .players
                .push(SeatedParts { seat: player.seat, hand: self.entries_as_first_parts(&player.hand) });
        }
        joined.players.push(SeatedParts { seat, hand: newcomer });

        for (first, &entry) in self.entries.iter().enumerate() {
            let taken = self.cards_of(entry);
            for (second, combo) in combos.iter().enumerate() {
                if !combo.cards.overlaps(taken) {
                    joined.push([first as u8, second as u8], self.weights[first] * combo.weight);
                }
            }
        }
        Some(joined)
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = usize> {
        self.players.iter().map(|player| player.seat)
    }

    pub(super) fn picker(&self) -> Picker {
        Picker::new(&self.weights)
    }

    #[inline]
    pub(super) fn cards_of(&self, entry: Entry) -> CardSet {
        self.all_cards.cards_of(entry)
    }

    /// Gives the players the hands of `entry`, in one `deal` of `batch`.
    #[inline]
    pub(super) fn give(&self, entry: Entry, deal: usize, batch: &mut Batch) {
        for player in &self.players {
            batch.hands[player.seat][deal] = player.hand.cards_of(entry);
        }
    }

    fn empty() -> Self {
        Self { entries: Vec::new(), weights: Vec::new(), all_cards: Parts::NOTHING, players: Vec::new() }
    }

    fn push(&mut self, entry: Entry, weight: f64) {
        self.entries.push(entry);
        self.weights.push(weight);
    }

    fn entries_as_first_parts(&self, parts: &Parts) -> Parts {
        let mut moved = Parts::NOTHING;
        for (part, &entry) in moved.first.iter_mut().zip(&self.entries) {
            *part = parts.cards_of(entry);
        }
        moved
    }
}

/// One player's share of the cards of each entry.
struct SeatedParts {
    seat: usize,
    hand: Parts,
}

/// The cards that each value of an entry's two bytes stands for.
#[derive(Clone)]
struct Parts {
    first: [CardSet; MOST_PARTS],
    second: [CardSet; MOST_PARTS],
}

impl Parts {
    const NOTHING: Self = Self { first: [CardSet::EMPTY; MOST_PARTS], second: [CardSet::EMPTY; MOST_PARTS] };

    #[inline]
    fn cards_of(&self, [first, second]: Entry) -> CardSet {
        self.first[usize::from(first)] | self.second[usize::from(second)]
    }
}
