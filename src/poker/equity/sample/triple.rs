//! Drawing from three join tables at once, for a batch of tries.
//!
//! A draw picks an entry of each table in two rounds. Nearly all clashes are over the sixteen most contested
//! cards, so the first round only compares a short mask of those. The second looks up all the cards, for just
//! the tries that have passed: for six ranges of 15%, one in seven.

use super::join_table::{Entry, JoinTable, MOST_ENTRIES};
use super::seats::{Contested, Picker};
use crate::cards::CardSet;
use crate::poker::equity::judge::{Batch, ByDeal};
use crate::poker::index_set::{BATCH_SIZE, IndexSet};
use crate::sweep::{Digits, Random};

const TABLES: usize = 3;

// What a draw costs one core, in nanoseconds.
const DRAWING: f64 = 5.0;
const WEIGHING_A_TABLE: f64 = 10.0;

/// For one try, the number of an entry in each table.
type Picks = [usize; TABLES];

/// The contested cards of each entry of a table. With room for the longest table, a look-up needs no bounds check.
type Masks = [u16; MOST_ENTRIES];

pub(super) struct Triple {
    tables: [JoinTable; TABLES],
    masks: Box<[Masks; TABLES]>,
    /// For each table, the first that has the same entries and masks. Reading those saves room in the cache, and an
    /// eighth of the time of six ranges of 15%.
    first_alike: [usize; TABLES],
    /// For picks by weight.
    pickers: [Picker; TABLES],
    /// For even picks: one random word gives all three.
    digits: Digits<TABLES>,
}

impl Triple {
    pub(super) fn new(tables: [JoinTable; TABLES], contested: &Contested) -> Self {
        let mut masks: Box<[Masks; TABLES]> = bytemuck::zeroed_box();
        for (table, masks) in tables.iter().zip(masks.iter_mut()) {
            for (&entry, mask) in table.entries.iter().zip(masks) {
                *mask = contested.among(table.cards_of(entry));
            }
        }
        let mut first_alike = [0, 1, 2];
        for table in 0..TABLES {
            for earlier in 0..table {
                if tables[earlier].entries == tables[table].entries && masks[earlier] == masks[table] {
                    first_alike[table] = earlier;
                    break;
                }
            }
        }
        let pickers = tables.each_ref().map(JoinTable::picker);
        let digits = Digits::new(tables.each_ref().map(|table| table.entries.len()));
        Self { tables, masks, first_alike, pickers, digits }
    }

    /// About what a draw costs one core.
    pub(super) fn nanoseconds(&self) -> f64 {
        let weighted_tables = self.pickers.iter().filter(|picker| picker.is_weighted()).count();
        DRAWING + WEIGHING_A_TABLE * weighted_tables as f64
    }

    /// Draws hands for the players of the three tables, and ends each of the `tries` in which they clash.
    pub(super) fn draw(&self, tries: &mut Tries, random: &mut Random) -> DrawnEntries {
        let masks = self.first_alike.map(|table| &self.masks[table]);
        if self.pickers.iter().any(Picker::is_weighted) {
            let mut picks = [Picks::default(); BATCH_SIZE];
            let [first, second, third] = &self.pickers;
            for index in tries.without_clash {
                picks[index] = [first.pick(random), second.pick(random), third.pick(random)];
            }
            let mut passed = IndexSet::default();
            for &picks in picks[..tries.count].iter().rev() {
                passed.push_front(share_no_contested_card(masks, picks));
            }
            tries.without_clash.keep(passed);
            self.look_up(tries, |index| picks[index])
        } else {
            // Keeping a word, and taking it apart again for the few tries that pass, is quicker than keeping picks.
            let mut words = [0; BATCH_SIZE];
            let passed = pick_evenly(masks, &self.digits, &mut words[..tries.count], random);
            tries.without_clash.keep(passed);
            self.look_up(tries, |index| self.digits.of(words[index]))
        }
    }

    /// The second round: all the cards of the tries that are left.
    #[inline]
    fn look_up(&self, tries: &mut Tries, picks_of: impl Fn(usize) -> Picks) -> DrawnEntries {
        let entries = self.first_alike.map(|table| &self.tables[table].entries[..]);
        let mut drawn = DrawnEntries { by_table: [[Entry::default(); BATCH_SIZE]; TABLES] };
        let mut passed = IndexSet::default();
        for index in tries.without_clash {
            let picks = picks_of(index);
            let mut cards = [CardSet::EMPTY; TABLES];
            for table in 0..TABLES {
                let entry = entries[table][picks[table]];
                drawn.by_table[table][index] = entry;
                cards[table] = self.tables[table].cards_of(entry);
            }
            passed.add_if(index, tries.use_cards(index, cards));
        }
        tries.without_clash = passed;
        drawn
    }

    /// Gives the players their hands in each new deal of `batch`, from the tries that are `dealt`.
    pub(super) fn give(&self, drawn: &DrawnEntries, dealt: IndexSet, batch: &mut Batch) {
        for (deal, index) in (batch.deals..BATCH_SIZE).zip(dealt) {
            for (table, entries) in self.tables.iter().zip(&drawn.by_table) {
                table.give(entries[index], deal, batch);
            }
        }
    }
}

/// Sets each of `words`, from the last to the first, to one that stands for a try's picks. Returns the tries
/// that pass the first round. Inlined, its loop runs out of registers.
#[inline(never)]
fn pick_evenly(
    masks: [&Masks; TABLES],
    digits: &Digits<TABLES>,
    words: &mut [u64],
    random: &mut Random,
) -> IndexSet {
    let mut source = random.words();
    let mut passed = IndexSet::default();
    for word in words.iter_mut().rev() {
        *word = digits.draw_word(&mut source);
        passed.push_front(share_no_contested_card(masks, digits.of(*word)));
    }
    passed
}

/// The test of the first round.
#[inline(always)]
fn share_no_contested_card(masks: [&Masks; TABLES], picks: Picks) -> bool {
    let first = masks[0][picks[0] % MOST_ENTRIES];
    let second = masks[1][picks[1] % MOST_ENTRIES];
    let third = masks[2][picks[2] % MOST_ENTRIES];
    let shared = (first & second) | ((first | second) & third);
    shared == 0
}

/// What a [`Triple`] has drawn for each try that passed.
pub(super) struct DrawnEntries {
    by_table: [ByDeal<Entry>; TABLES],
}

/// Some tries at a deal, side by side.
pub(super) struct Tries {
    pub(super) count: usize,
    /// About how long they have taken one core so far.
    pub(super) nanoseconds: f64,
    pub(super) without_clash: IndexSet,
    /// The cards that each has used so far.
    pub(super) used: ByDeal<CardSet>,
}

impl Tries {
    /// Adds some `sets` of cards to those that one try has used. False if it now has a card twice.
    #[inline]
    pub(super) fn use_cards<const SETS: usize>(&mut self, index: usize, sets: [CardSet; SETS]) -> bool {
        let (mut used, mut twice) = (self.used[index], CardSet::EMPTY);
        for cards in sets {
            twice = twice | (used & cards);
            used = used | cards;
        }
        self.used[index] = used;
        twice.is_empty()
    }
}
