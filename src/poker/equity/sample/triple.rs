//! Drawing from three join tables at once.
//!
//! Nearly all clashes are over the sixteen most contested cards, so each entry has a short mask of those.
//! Only the tries that pass that test are looked up in full: for six ranges of 15%, one in seven.

use std::array;

use super::contested::Contested;
use super::join_table::{Entry, JoinTable, MOST_ENTRIES};
use super::picker::Picker;
use super::tries::Tries;
use crate::poker::equity::batch::{Batch, ByDeal};
use crate::poker::places::Places;
use crate::sweep::{Digits, Random};

// What a draw costs one core, in nanoseconds.
const DRAWING: f64 = 5.0;
const WEIGHING_A_TABLE: f64 = 10.0;

/// For each table, an entry for each of some tries.
pub(super) type Entries = [ByDeal<Entry>; 3];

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
