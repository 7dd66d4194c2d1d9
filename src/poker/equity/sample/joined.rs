//! Dealing to up to six players at once, whose ranges have no weights.
//!
//! Two narrow ranges are *joined* in a table of their hands that do not clash. One random word then picks an entry
//! from each of three tables. Nearly all clashes are over the 32 most contested cards, so a short mask of
//! those turns most words away: for six ranges of 15%, nine in ten.

use std::sync::Arc;

use super::contested::{Contested, Mask};
use crate::cards::CardSet;
use crate::poker::accelerated;
use crate::poker::equity::deal::{Combo, Deal, Player};
use crate::poker::equity::judge::ByDeal;
use crate::sweep::Words;

const TABLES: usize = 3;
/// A longer table does not stay in the cache.
const MOST_ENTRIES: usize = 1 << 16;
/// So many words are tested at a time.
const ROUND: usize = 64;

// What each step costs one core, in nanoseconds.
const TESTING_A_WORD: f64 = 2.0;
const GIVING_THE_HANDS: f64 = 10.0;

/// The place of an entry in each table.
type Picks = [u16; TABLES];

pub(super) struct JoinedRanges {
    seats: Vec<usize>,
    tables: [Table; TABLES],
}

#[derive(Clone)]
struct Table {
    /// The hands of up to two players.
    ranges: Vec<Vec<CardSet>>,
    /// The place of each player's hand in their range.
    entries: Arc<[[u16; 2]]>,
    masks: Arc<[Mask]>,
}

impl JoinedRanges {
    /// The most that drawing once can cost.
    pub(super) const MOST_NANOSECONDS: f64 = ROUND as f64 * TESTING_A_WORD + GIVING_THE_HANDS;

    /// For as many as fit of the players in `seats`, of whom the narrowest come first; none if fewer than three do.
    pub(super) fn new(deal: &Deal, seats: &[usize]) -> Option<Self> {
        let mut seats = Vec::from_iter(seats.iter().copied().filter(|&seat| fits(&deal.players[seat])));
        let contested = Contested::new(deal, &seats, Mask::BITS as usize);
        let (mut tables, mut joined) = (Vec::<Table>::new(), 0);
        while tables.len() < TABLES {
            let next = seats[joined..].iter().take(2);
            let mut ranges = Vec::from_iter(next.map(|&seat| hands_of(&deal.players[seat].combos)));
            if ranges.iter().map(Vec::len).product::<usize>() > MOST_ENTRIES {
                ranges.pop();
            }
            joined += ranges.len();
            // Players with the same ranges share a table, and so the room that it takes in the cache.
            let same = tables.iter().find(|table| table.ranges == ranges).cloned();
            tables.push(same.or_else(|| Table::new(ranges, &contested))?);
        }
        seats.truncate(joined);
        (joined >= TABLES).then_some(Self { seats, tables: tables.try_into().ok()? })
    }

    pub(super) fn seats(&self) -> &[usize] {
        &self.seats
    }

    /// Sets `drawn` to so many picks as are `wanted` that share no contested card, or to fewer if those are rare.
    /// Returns about how many nanoseconds that takes one core.
    pub(super) fn draw(&self, wanted: usize, mut words: Words, drawn: &mut Vec<Picks>) -> f64 {
        let mut rounds = 0;
        while drawn.len() < wanted && rounds < wanted {
            accelerated(
                #[inline(always)]
                || self.draw_round(&mut words, drawn),
            );
            rounds += 1;
        }
        drawn.truncate(wanted);
        (rounds * ROUND) as f64 * TESTING_A_WORD + drawn.len() as f64 * GIVING_THE_HANDS
    }

    #[inline(always)]
    fn draw_round(&self, source: &mut Words, drawn: &mut Vec<Picks>) {
        let [first, second, third] = self.tables.each_ref().map(|table| &table.masks[..]);
        let lengths = [first.len(), second.len(), third.len()];
        // Taking a word apart again for the few that pass is quicker than keeping the picks of all.
        let (mut words, mut passed) = ([0; ROUND], 0u64);
        for word in words.iter_mut().rev() {
            *word = source.word();
            let ([a, b, c], _) = split(*word, lengths);
            let shared = (first[a] & second[b]) | ((first[a] | second[b]) & third[c]);
            passed = 2 * passed + u64::from(shared == 0);
        }
        let choices: u64 = lengths.iter().map(|&length| length as u64).product();
        let least_remainder = choices.wrapping_neg() % choices;
        while passed != 0 {
            let (picks, remainder) = split(words[passed.trailing_zeros() as usize], lengths);
            // As in `Random::below`, the least remainders would make some picks likelier.
            if remainder >= least_remainder {
                drawn.push(picks.map(|pick| pick as u16));
            }
            passed &= passed - 1;
        }
    }

    /// Sets the first of the hands that are `tried` in each of its seats to those that were `drawn`.
    pub(super) fn give(&self, drawn: &[Picks], tried: &mut [ByDeal<CardSet>]) {
        let mut seats = self.seats.iter();
        for (number, table) in self.tables.iter().enumerate() {
            for (player, (range, &seat)) in table.ranges.iter().zip(&mut seats).enumerate() {
                for (hand, picks) in tried[seat].iter_mut().zip(drawn) {
                    *hand = range[usize::from(table.entries[usize::from(picks[number])][player])];
                }
            }
        }
    }
}

impl Table {
    /// None if all the hands of the `ranges` clash.
    fn new(ranges: Vec<Vec<CardSet>>, contested: &Contested) -> Option<Self> {
        let with_masks = |player: usize| match ranges.get(player) {
            Some(range) => Vec::from_iter(range.iter().map(|&hand| (hand, contested.among(hand)))),
            None => vec![(CardSet::EMPTY, 0)],
        };
        let (firsts, seconds) = (with_masks(0), with_masks(1));
        let (mut entries, mut masks) = (Vec::new(), Vec::new());
        for (first, &(first_hand, first_mask)) in firsts.iter().enumerate() {
            for (second, &(second_hand, second_mask)) in seconds.iter().enumerate() {
                if !first_hand.overlaps(second_hand) {
                    entries.push([first as u16, second as u16]);
                    masks.push(first_mask | second_mask);
                }
            }
        }
        (!entries.is_empty()).then(|| Self { ranges, entries: entries.into(), masks: masks.into() })
    }
}

fn fits(player: &Player) -> bool {
    let is_even = || player.combos.iter().all(|combo| combo.weight == player.combos[0].weight);
    player.unlisted.is_none() && player.combos.len() <= MOST_ENTRIES && is_even()
}

fn hands_of(combos: &[Combo]) -> Vec<CardSet> {
    combos.iter().map(|combo| combo.cards).collect()
}

/// A number below each of `limits`, and what is left of the `word`.
#[inline(always)]
fn split(mut word: u64, limits: [usize; TABLES]) -> ([usize; TABLES], u64) {
    let mut numbers = [0; TABLES];
    for (number, limit) in numbers.iter_mut().zip(limits) {
        let scaled = u128::from(word) * limit as u128;
        (*number, word) = ((scaled >> 64) as usize, scaled as u64);
    }
    (numbers, word)
}
