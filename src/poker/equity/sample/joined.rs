//! Dealing to several players at once, whose ranges have no weights.
//!
//! Two narrow ranges are *joined* in a table of their hands that do not clash, and a wider one has a table of its
//! own. One random word then picks an entry from each table. Nearly all clashes are over the 32 most contested
//! cards, so a short mask of those turns most words away: for six ranges of 15%, nine in ten.

use std::sync::Arc;

use super::contested::{Contested, Mask};
use crate::cards::CardSet;
use crate::poker::accelerated;
use crate::poker::equity::deal::{Combo, Deal, Player};
use crate::poker::equity::judge::ByDeal;
use crate::sweep::{Words, take_below};

/// Tables for nobody make the number up to this, or to half of it, so that the loop over them unrolls.
const MOST_TABLES: usize = 6;
const FEWEST_PLAYERS: usize = 3;
/// With more choices of entries, many words would have to be drawn again to keep them equally likely.
const MOST_CHOICES: u128 = 1 << 60;
/// A longer table does not stay in the cache.
const MOST_ENTRIES: usize = 1 << 16;
/// So many words are tested at a time.
const ROUND: usize = 64;

// What each step costs one core, in nanoseconds.
const TESTING_AN_ENTRY: f64 = 0.8;
const GIVING_A_HAND: f64 = 2.0;

/// The place of an entry in each table.
type Picks = [u16; MOST_TABLES];

pub(super) struct JoinedRanges {
    seats: Vec<usize>,
    tables: Vec<Table>,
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
    /// For as many as fit of the players in `seats`, of whom the narrowest come first; none if few do.
    pub(super) fn new(deal: &Deal, seats: &[usize]) -> Option<Self> {
        let mut seats = Vec::from_iter(seats.iter().copied().filter(|&seat| fits(&deal.players[seat])));
        if seats.len() < FEWEST_PLAYERS {
            return None;
        }
        let contested = Contested::new(deal, &seats, Mask::BITS as usize);
        let (mut tables, mut players, mut choices) = (Vec::<Table>::new(), 0, 1);
        while tables.len() < MOST_TABLES && players < seats.len() {
            let next = seats[players..].iter().take(2);
            let mut ranges = Vec::from_iter(next.map(|&seat| hands_of(&deal.players[seat].combos)));
            if ranges.iter().map(Vec::len).product::<usize>() > MOST_ENTRIES {
                ranges.pop();
            }
            // Players with the same ranges share a table, and so the room that it takes in the cache.
            let same = tables.iter().find(|table| table.ranges == ranges).cloned();
            let table = same.or_else(|| Table::new(ranges, &contested))?;
            choices *= table.entries.len() as u128;
            if choices > MOST_CHOICES {
                break;
            }
            players += table.ranges.len();
            tables.push(table);
        }
        seats.truncate(players);
        tables.resize(tables.len().next_multiple_of(MOST_TABLES / 2), Table::new(Vec::new(), &contested)?);
        Some(Self { seats, tables })
    }

    /// About what it costs one core to test so many `rounds` of words, and give out the hands of so many `deals`.
    pub(super) fn nanoseconds(&self, rounds: usize, deals: usize) -> f64 {
        (rounds * ROUND * self.tables.len()) as f64 * TESTING_AN_ENTRY
            + (deals * self.seats.len()) as f64 * GIVING_A_HAND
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
                || match self.tables.len() {
                    MOST_TABLES => self.draw_round::<MOST_TABLES>(&mut words, drawn),
                    _ => self.draw_round::<{ MOST_TABLES / 2 }>(&mut words, drawn),
                },
            );
            rounds += 1;
        }
        drawn.truncate(wanted);
        self.nanoseconds(rounds, drawn.len())
    }

    #[inline(always)]
    fn draw_round<const TABLES: usize>(&self, source: &mut Words, drawn: &mut Vec<Picks>) {
        let masks: [&[Mask]; TABLES] = std::array::from_fn(|table| &self.tables[table].masks[..]);
        // Taking a word apart again for the few that pass is quicker than keeping the picks of all.
        let (mut words, mut passed) = ([0; ROUND], 0u64);
        for word in words.iter_mut().rev() {
            *word = source.word();
            let (mut rest, mut used, mut shared) = (*word, 0, 0);
            for masks in masks {
                let mask = masks[take_below(masks.len(), &mut rest)];
                shared |= used & mask;
                used |= mask;
            }
            passed = 2 * passed + u64::from(shared == 0);
        }
        let choices: u64 = masks.iter().map(|masks| masks.len() as u64).product();
        let least_rest = choices.wrapping_neg() % choices;
        while passed != 0 {
            let (mut rest, mut picks) = (words[passed.trailing_zeros() as usize], Picks::default());
            for (pick, masks) in picks.iter_mut().zip(masks) {
                *pick = take_below(masks.len(), &mut rest) as u16;
            }
            // As in `Random::below`, the words that leave least would make some picks likelier.
            if rest >= least_rest {
                drawn.push(picks);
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
