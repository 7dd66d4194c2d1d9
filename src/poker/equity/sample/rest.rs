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
    /// The cards that no player is sure to hold, in the order of their bits. Any byte can index it.
    undealt: Box<[CardSet; 256]>,
    undealt_count: usize,
    /// The place of each of those, by its bit.
    places: [u8; 64],
}

impl RestDealer {
    /// For the players in `seats`, after so many `ranges`.
    pub(super) fn new(deal: &Deal, seats: Vec<usize>, ranges: usize) -> Self {
        let (mut undealt, mut places) = (Box::new([CardSet::EMPTY; 256]), [0; 64]);
        for (place, bit) in deal.undealt().bit_numbers().enumerate() {
            undealt[place] = CardSet::from_bits(1 << bit);
            places[bit] = place as u8;
        }
        let Deal { hand_size, board, .. } = *deal;
        let (held, undealt_count) = (ranges * hand_size, deal.undealt().len());
        Self { seats, hand_size, board, held, undealt, undealt_count, places }
    }

    /// Finishes each deal of `batch`.
    pub(super) fn finish(&self, batch: &mut Batch, random: &mut Random) {
        let mut words = random.words();
        let mut places = vec![[0; DEALS_AT_ONCE]; self.seats.len() * self.hand_size + 5 - self.board.len()];
        for part in 0..batch.deals.div_ceil(DEALS_AT_ONCE) {
            self.draw(&mut places, &batch.from_ranges.as_chunks().0[part], &mut words);
            let (for_hands, for_board) = places.split_at(self.seats.len() * self.hand_size);
            for (&seat, places) in self.seats.iter().zip(for_hands.chunks(self.hand_size)) {
                self.give(CardSet::EMPTY, places, &mut batch.hands[seat].as_chunks_mut().0[part]);
            }
            self.give(self.board, for_board, &mut batch.boards.as_chunks_mut().0[part]);
        }
    }

    /// Sets `places` to those of different cards, of which none is `held`.
    fn draw(&self, places: &mut [Places], held: &[CardSet; DEALS_AT_ONCE], words: &mut Words) {
        if places.is_empty() {
            return;
        }
        // From the last card to the first, each is put back among those that were left after it.
        for card in (0..places.len()).rev() {
            let drawn = words.many_below((self.undealt_count - self.held - card) as u8);
            step_over(&drawn, &mut places[card + 1..]);
            places[card] = drawn;
        }
        let mut held = *held;
        for _ in 0..self.held {
            let mut lowest = [0; DEALS_AT_ONCE];
            for (place, held) in lowest.iter_mut().zip(&mut held) {
                *place = self.places[held.take_bit_number()];
            }
            step_over(&lowest, places);
        }
    }

    /// Sets each of `sets` to the `given` cards and those at `places`.
    fn give(&self, given: CardSet, places: &[Places], sets: &mut [CardSet; DEALS_AT_ONCE]) {
        let card_at = |place: u8| self.undealt[usize::from(place)];
        sets.fill(given);
        let (pairs, last) = places.as_chunks::<2>();
        for [first, second] in pairs {
            for (deal, set) in sets.iter_mut().enumerate() {
                *set = *set | card_at(first[deal]) | card_at(second[deal]);
            }
        }
        for places in last {
            for (set, &place) in sets.iter_mut().zip(places) {
                *set = *set | card_at(place);
            }
        }
    }
}

/// Turns `later` places, which count without the card that is `taken`, into places that count it.
#[inline]
fn step_over(taken: &Places, later: &mut [Places]) {
    for places in later {
        for (place, taken) in places.iter_mut().zip(taken) {
            *place = place.wrapping_add(u8::from(*place >= *taken));
        }
    }
}
