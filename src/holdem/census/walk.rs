//! The order in which a sweep visits hands.
//!
//! A *walk* covers the hands that draw a fixed number of cards from each suit, so whether
//! they hold a flush is known before it starts. The suit that draws the most cards runs along
//! the lanes of a row; the other three suits, with the given cards, choose the row.

use super::counters::Counter;
use crate::cards::{CardSet, Suit};
use crate::holdem::Strength;
use crate::holdem::evaluate::{evaluate, key};
use crate::holdem::kernel::Rows;
use crate::holdem::layout::{Block, LANES};
use crate::holdem::tables::{self, ROW_NUMBERS, flush_rank, masks_of_length, suit_key};
use crate::sweep::Multisets;

/// How many rows a counter is handed at once, at least.
const BATCH: usize = 1024;

pub(super) struct Walk {
    given: CardSet,
    dead: CardSet,
    /// How many cards each suit draws, fewest first.
    draws: [(usize, Suit); 4],
}

impl Walk {
    /// The walks that between them visit each hand once. Those that read the same table
    /// stand together, so that it stays in the cache.
    pub(super) fn all(cards: usize, given: CardSet, dead: CardSet) -> Vec<Self> {
        let walk = |suits: &[usize]| {
            let mut draws =
                Suit::ALL.map(|suit| (suits.iter().filter(|&&drawn| drawn == suit as usize).count(), suit));
            draws.sort_unstable();
            Self { given, dead, draws }
        };
        let mut walks: Vec<Self> = Multisets::new(4, cards - given.len()).map(|suits| walk(&suits)).collect();
        walks.sort_by_key(|walk| walk.draws[3].0);
        walks
    }

    pub(super) fn visit(&self, counter: &mut impl Counter) {
        let [others @ .., longest] = self.draws;
        if self.makes_flush(longest) {
            self.visit_flushes(counter);
        } else if let Some(table) = tables::rows(longest.0)
            && !others.into_iter().any(|draw| self.makes_flush(draw))
        {
            let (length, suit) = longest;
            let live = masks_of_length(length)
                .iter()
                .map(|&mask| if self.is_live(suit, mask) { u16::MAX } else { 0 });
            self.visit_rows(table, &blocks(live), |key| ROW_NUMBERS.get(key), counter);
        } else {
            self.visit_singly(counter);
        }
    }

    /// The flush suit alone decides, so every row of the walk is the same row.
    fn visit_flushes(&self, counter: &mut impl Counter) {
        let longest = self.draws[3];
        let held = self.given.ranks_in(longest.1);
        let masks = self.masks(longest);
        if !masks.is_empty() {
            let row = blocks(masks.iter().map(|mask| Strength::from_table(flush_rank(mask | held)).lane()));
            self.visit_rows(&row, &blocks(masks.iter().map(|_| u16::MAX)), |_| 0, counter);
        }
    }

    fn visit_rows(
        &self,
        table: &[Block],
        live: &[Block],
        row_of: impl Fn(u64) -> u16,
        counter: &mut impl Counter,
    ) {
        let [outer, middle, inner] =
            [0, 1, 2].map(|index| Vec::from_iter(self.masks(self.draws[index]).into_iter().map(suit_key)));
        let given = key(self.given);
        let mut numbers = Vec::with_capacity(2 * BATCH);
        for outer in outer {
            for &middle in &middle {
                let so_far = given.wrapping_add(outer).wrapping_add(middle);
                numbers.extend(inner.iter().map(|&inner| row_of(so_far.wrapping_add(inner))));
                if numbers.len() >= BATCH {
                    counter.count_rows(Rows { table, numbers: &numbers, live });
                    numbers.clear();
                }
            }
        }
        counter.count_rows(Rows { table, numbers: &numbers, live });
    }

    /// For the shapes that no table covers. They arise only when at most four cards are drawn.
    fn visit_singly(&self, counter: &mut impl Counter) {
        let [first, second, third, fourth] = self.draws.map(|draw| {
            Vec::from_iter(self.masks(draw).into_iter().map(|mask| CardSet::suited(draw.1, mask)))
        });
        for &first in &first {
            for &second in &second {
                for &third in &third {
                    for &fourth in &fourth {
                        counter.count_one(evaluate(self.given | first | second | third | fourth));
                    }
                }
            }
        }
    }

    fn makes_flush(&self, (length, suit): (usize, Suit)) -> bool {
        length + self.given.ranks_in(suit).count_ones() as usize >= 5
    }

    fn is_live(&self, suit: Suit, mask: u16) -> bool {
        mask & (self.given | self.dead).ranks_in(suit) == 0
    }

    /// Every way for a suit to draw its cards.
    fn masks(&self, (length, suit): (usize, Suit)) -> Vec<u16> {
        masks_of_length(length).iter().copied().filter(|&mask| self.is_live(suit, mask)).collect()
    }
}

/// Lanes in whole blocks, the last filled up with zeros.
fn blocks(lanes: impl ExactSizeIterator<Item = u16>) -> Vec<Block> {
    let mut blocks = vec![[0; LANES]; lanes.len().div_ceil(LANES)];
    blocks.as_flattened_mut().iter_mut().zip(lanes).for_each(|(place, lane)| *place = lane);
    blocks
}
