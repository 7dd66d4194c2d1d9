//! Drawing from three join tables at once.
//!
//! Nearly all clashes are over the sixteen most contested cards, so each entry has a short mask of those.
//! Only the tries that pass that test are looked up in full: for six ranges of 15%, one in seven.

use std::array;

use super::seats::{Contested, Picker};
use crate::cards::{Card, CardSet};
use crate::poker::equity::deal::Combo;
use crate::poker::equity::judge::{Batch, ByDeal};
use crate::poker::index_set::Places;
use crate::sweep::{Digits, Random};

// What a draw costs one core, in nanoseconds.
const DRAWING: f64 = 5.0;
const WEIGHING_A_TABLE: f64 = 10.0;

/// For each table, an entry for each of some tries.
type Entries = [ByDeal<Entry>; 3];

/// The contested cards of each entry of a table. With room for the longest table, a look-up needs no bounds check.
type Masks = [u16; MOST_ENTRIES];

pub(super) struct Triple {
    tables: [JoinTable; 3],
    pickers: [Picker; 3],
    /// Where no table is weighted, one random word serves all three.
    digits: Digits<3>,
    masks: Box<[Masks; 3]>,
    /// For each table, the first that has the same entries and masks. Reading those saves room in the cache, and an
    /// eighth of the time of six ranges of 15%.
    first_alike: [usize; 3],
}

impl Triple {
    pub(super) fn new(tables: [JoinTable; 3], contested: &Contested) -> Self {
        let mut masks: Box<[Masks; 3]> = bytemuck::zeroed_box();
        for (masks, table) in masks.iter_mut().zip(&tables) {
            for (mask, &entry) in masks.iter_mut().zip(&table.entries) {
                *mask = contested.among(table.cards_of(entry));
            }
        }
        let first_alike = array::from_fn(|table| {
            let is_alike = |&other: &usize| {
                tables[other].entries == tables[table].entries && masks[other] == masks[table]
            };
            (0..table).find(is_alike).unwrap_or(table)
        });
        Self {
            first_alike,
            digits: Digits::new(tables.each_ref().map(|table| table.entries.len())),
            pickers: tables.each_ref().map(JoinTable::picker),
            tables,
            masks,
        }
    }

    /// About what a draw costs one core.
    pub(super) fn nanoseconds(&self) -> f64 {
        DRAWING + WEIGHING_A_TABLE * self.pickers.iter().filter(|picker| picker.is_weighted()).count() as f64
    }

    pub(super) fn draw(&self, tries: &mut Tries, random: &mut Random) -> Entries {
        let masks = self.first_alike.map(|table| &self.masks[table]);
        if self.pickers.iter().any(Picker::is_weighted) {
            let mut numbers = [[0; 3]; Places::MOST];
            for place in tries.without_clash {
                numbers[place] = array::from_fn(|table| self.pickers[table].pick(random));
            }
            let are_apart = numbers[..tries.count].iter().map(|&numbers| are_apart(masks, numbers));
            tries.without_clash.keep(Places::of(are_apart));
            return self.look_up(tries, |place| numbers[place]);
        }
        let mut words = [0; Places::MOST];
        let apart = draw_evenly(masks, &self.digits, &mut words[..tries.count], random);
        tries.without_clash.keep(apart);
        self.look_up(tries, |place| self.digits.of(words[place]))
    }

    #[inline]
    fn look_up(&self, tries: &mut Tries, numbers_at: impl Fn(usize) -> [usize; 3]) -> Entries {
        let mut entries = [[Entry::default(); Places::MOST]; 3];
        let lists = self.first_alike.map(|table| &self.tables[table].entries[..]);
        tries.add(|place| {
            let numbers = numbers_at(place);
            let mut cards = |table: usize| {
                entries[table][place] = lists[table][numbers[table]];
                self.tables[table].cards_of(entries[table][place])
            };
            [cards(0), cards(1), cards(2)]
        });
        entries
    }

    /// Gives the players their hands in each new deal of `batch`, from the tries that are `dealt`.
    pub(super) fn give(&self, entries: &Entries, dealt: Places, batch: &mut Batch) {
        for (deal, place) in (batch.deals..Places::MOST).zip(dealt) {
            for (table, entries) in self.tables.iter().zip(entries) {
                table.give(entries[place], deal, batch);
            }
        }
    }
}

/// Sets each of `words` to one that stands for three entries, and says which have no contested card twice.
/// Inlined, its loop runs out of registers.
#[inline(never)]
fn draw_evenly(masks: [&Masks; 3], digits: &Digits<3>, words: &mut [u64], random: &mut Random) -> Places {
    let mut source = random.words();
    Places::of(words.iter_mut().map(|word| {
        *word = digits.draw_word(&mut source);
        are_apart(masks, digits.of(*word))
    }))
}

#[inline(always)]
fn are_apart(masks: [&Masks; 3], numbers: [usize; 3]) -> bool {
    let mask = |table: usize| masks[table][numbers[table] % MOST_ENTRIES];
    (mask(0) & mask(1)) | ((mask(0) | mask(1)) & mask(2)) == 0
}

pub(super) struct Tries {
    pub(super) count: usize,
    /// About how long they have taken one core so far.
    pub(super) nanoseconds: f64,
    pub(super) without_clash: Places,
    pub(super) used: ByDeal<CardSet>,
}

impl Tries {
    /// Gives each try that has had no clash the sets of cards that `cards_for` has for its place.
    #[inline]
    pub(super) fn add<const SETS: usize>(&mut self, mut cards_for: impl FnMut(usize) -> [CardSet; SETS]) {
        let mut without_clash = Places::default();
        for place in self.without_clash {
            let (mut used, mut twice) = (self.used[place], CardSet::EMPTY);
            for cards in cards_for(place) {
                twice = twice | (used & cards);
                used = used | cards;
            }
            self.used[place] = used;
            without_clash.add_if(place, twice.is_empty());
        }
        self.without_clash = without_clash;
    }
}

pub(super) struct JoinTable {
    entries: Vec<Entry>,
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

    fn picker(&self) -> Picker {
        Picker::new(&self.weights)
    }

    #[inline]
    fn cards_of(&self, entry: Entry) -> CardSet {
        self.all_cards.of(entry)
    }

    /// Gives the players the hands of `entry`, in one `deal` of `batch`.
    #[inline]
    fn give(&self, entry: Entry, deal: usize, batch: &mut Batch) {
        for (seat, cards) in &self.hands {
            batch.hands[*seat][deal] = cards.of(entry);
        }
    }
}

/// As many as a byte can tell apart.
const MOST_PARTS: usize = 256;
const MOST_ENTRIES: usize = MOST_PARTS * MOST_PARTS;

/// Some cards for each value of a byte.
type Parts = [CardSet; MOST_PARTS];

/// Two parts: the hands of the earlier players and that of the last, or the two cards of one hand.
/// At eight bytes for an entry, the tables pushed each other out of the cache.
type Entry = [u8; 2];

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
