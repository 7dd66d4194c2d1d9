//! Dealing from the cards that the ranges leave: to the players who may have any hand, and to the board.
//!
//! No card is ever drawn again. Each is drawn as a place among the cards that are left by then, and stepping over
//! those that had gone turns that into its place among all. That is the same work for every deal, so the compiler
//! does it for many at once.

use crate::cards::CardSet;
use crate::poker::equity::deal::Deal;
use crate::poker::equity::judge::Batch;
use crate::sweep::{Random, Words};

const DEALS_AT_ONCE: usize = 64;

/// The place of one card in each of those deals.
type Places = [u8; DEALS_AT_ONCE];

pub(super) struct RestDealer {
    seats: Vec<usize>,
    hand_size: usize,
    board: CardSet,
    /// How many cards the players with a range hold.
    held: usize,
    /// How many cards no player is sure to hold.
    undealt: usize,
    /// The place of each of those, by its bit in a set.
    places: [u8; 64],
    /// The other bits below the highest of those, from the lowest up.
    gaps: Vec<Gap>,
}

/// Some bits in a row.
struct Gap {
    start: u8,
    length: u8,
}

impl RestDealer {
    /// For the players in `seats`, after so many `ranges`.
    pub(super) fn new(deal: &Deal, seats: Vec<usize>, ranges: usize) -> Self {
        let (mut places, mut gaps, mut next_bit) = ([0; 64], Vec::new(), 0);
        for (place, bit) in deal.undealt().bit_numbers().enumerate() {
            places[bit] = place as u8;
            if bit > next_bit {
                gaps.push(Gap { start: next_bit as u8, length: (bit - next_bit) as u8 });
            }
            next_bit = bit + 1;
        }
        let Deal { hand_size, board, .. } = *deal;
        let (held, undealt) = (ranges * hand_size, deal.undealt().len());
        Self { seats, hand_size, board, held, undealt, places, gaps }
    }

    /// Finishes each deal of `batch`.
    #[inline(always)]
    pub(super) fn finish(&self, batch: &mut Batch, random: &mut Random) {
        let mut words = random.words();
        let mut places = vec![[0; DEALS_AT_ONCE]; self.seats.len() * self.hand_size + 5 - self.board.len()];
        for part in 0..batch.deals.div_ceil(DEALS_AT_ONCE) {
            self.draw(&mut places, &batch.from_ranges.as_chunks().0[part], &mut words);
            let (for_hands, for_board) = places.split_at(self.seats.len() * self.hand_size);
            for (&seat, places) in self.seats.iter().zip(for_hands.chunks(self.hand_size)) {
                give(CardSet::EMPTY, places, &mut batch.hands[seat].as_chunks_mut().0[part]);
            }
            give(self.board, for_board, &mut batch.boards.as_chunks_mut().0[part]);
        }
    }

    /// Sets `places` to the bits in a set of different cards, of which none is `held`.
    #[inline(always)]
    fn draw(&self, places: &mut [Places], held: &[CardSet; DEALS_AT_ONCE], words: &mut Words) {
        if places.is_empty() {
            return;
        }
        // From the last card to the first, each is put back among those that were left after it.
        for card in (0..places.len()).rev() {
            let drawn = words.many_below((self.undealt - self.held - card) as u8);
            step_over(&drawn, 1, &mut places[card + 1..]);
            places[card] = drawn;
        }
        let mut held = *held;
        for _ in 0..self.held {
            let mut lowest = [0; DEALS_AT_ONCE];
            for (place, held) in lowest.iter_mut().zip(&mut held) {
                *place = self.places[held.take_bit_number()];
            }
            step_over(&lowest, 1, places);
        }
        for gap in &self.gaps {
            step_over(&[gap.start; DEALS_AT_ONCE], gap.length, places);
        }
    }
}

/// Turns `later` places, which count without so many `cards` from those at `taken`, into places that count them.
#[inline(always)]
fn step_over(taken: &Places, cards: u8, later: &mut [Places]) {
    for places in later {
        for (place, taken) in places.iter_mut().zip(taken) {
            *place = place.wrapping_add(if *place >= *taken { cards } else { 0 });
        }
    }
}

/// Sets each of `sets` to the `given` cards and those with these `bits`.
#[inline(always)]
fn give(given: CardSet, bits: &[Places], sets: &mut [CardSet; DEALS_AT_ONCE]) {
    sets.fill(given);
    for bits in bits {
        for (set, &bit) in sets.iter_mut().zip(bits) {
            *set = *set | CardSet::from_bits(1 << (bit % 64));
        }
    }
}
