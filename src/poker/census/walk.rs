//! The order in which a sweep visits hands.
//!
//! A *walk* covers the hands that draw a fixed number of cards from each suit, so whether
//! they hold a flush is known before it starts. The suit that draws the most cards runs along
//! the lanes of a row; the other three suits, with the given cards, choose the row.

use super::counters::Counter;
use crate::cards::{CardSet, Suit};
use crate::poker::evaluate::key;
use crate::poker::kernel::Rows;
use crate::poker::layout::{Block, LANES};
use crate::poker::ranking::Ranking;
use crate::poker::strength::Strength;
use crate::poker::tables::{masks_of_length, suit_key};
use crate::sweep::Multisets;

/// How many rows a counter is handed at once, at least.
const BATCH: usize = 1024;

/// How many cards come from one suit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SuitDraw {
    cards: usize,
    suit: Suit,
}

pub(super) struct Walk {
    ranking: Ranking,
    given: CardSet,
    dead: CardSet,
    /// The suits that choose the row, fewest cards first.
    shorter: [SuitDraw; 3],
    longest: SuitDraw,
}

impl Walk {
    /// The walks that between them visit each hand once.
    pub(super) fn all(ranking: Ranking, cards: usize, given: CardSet, dead: CardSet) -> Vec<Self> {
        let mut walks = Vec::new();
        for suits in Multisets::new(4, cards - given.len()) {
            let mut draws = Suit::ALL.map(|suit| SuitDraw { cards: 0, suit });
            for suit in suits {
                draws[suit].cards += 1;
            }
            draws.sort_unstable();
            let [shorter @ .., longest] = draws;
            walks.push(Self { ranking, given, dead, shorter, longest });
        }
        // Those that read the same table stand together, so that it stays in the cache.
        walks.sort_by_key(|walk| walk.longest.cards);
        walks
    }

    pub(super) fn visit(&self, counter: &mut impl Counter) {
        if self.makes_flush(self.longest) {
            return self.visit_flushes(counter);
        }
        let has_other_flush = self.shorter.iter().any(|&draw| self.makes_flush(draw));
        let tables = self.ranking.tables();
        match tables.rows(self.longest.cards) {
            Some(table) if !has_other_flush => {
                let masks = self.masks_in_deck(self.longest.cards).into_iter();
                let live = masks.map(|mask| if self.is_live(self.longest.suit, mask) { u16::MAX } else { 0 });
                self.visit_rows(table, &blocks(live), |key| tables.row_number(key), counter);
            }
            _ => self.visit_singly(counter),
        }
    }

    /// The flush suit alone decides, so every row of the walk is the same row.
    fn visit_flushes(&self, counter: &mut impl Counter) {
        let held = self.given.ranks_in(self.longest.suit);
        let masks = self.masks(self.longest);
        if masks.is_empty() {
            return;
        }
        let strength =
            |mask: u16| Strength::from_table(self.ranking.tables().flush(mask | held), self.ranking);
        let row = blocks(masks.iter().map(|&mask| strength(mask).code()));
        let live = blocks(masks.iter().map(|_| u16::MAX));
        self.visit_rows(&row, &live, |_| 0, counter);
    }

    fn visit_rows(
        &self,
        table: &[Block],
        live: &[Block],
        row_of: impl Fn(u64) -> u16,
        counter: &mut impl Counter,
    ) {
        let [outer, middle, inner] = self.shorter.map(|draw| self.keys(draw));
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
        let [first, second, third] = self.shorter.map(|draw| self.card_sets(draw));
        let fourth = self.card_sets(self.longest);
        for &first in &first {
            for &second in &second {
                for &third in &third {
                    for &fourth in &fourth {
                        counter
                            .count_one(self.ranking.evaluate(self.given | first | second | third | fourth));
                    }
                }
            }
        }
    }

    fn makes_flush(&self, draw: SuitDraw) -> bool {
        draw.cards + self.given.of_suit(draw.suit).len() >= 5
    }

    fn is_live(&self, suit: Suit, mask: u16) -> bool {
        mask & (self.given | self.dead).ranks_in(suit) == 0
    }

    /// Every way for a suit to draw its cards, as a bit for each rank.
    fn masks(&self, draw: SuitDraw) -> Vec<u16> {
        self.masks_in_deck(draw.cards).into_iter().filter(|&mask| self.is_live(draw.suit, mask)).collect()
    }

    /// In the order of a row's lanes.
    fn masks_in_deck(&self, cards: usize) -> Vec<u16> {
        masks_of_length(cards).iter().copied().filter(|mask| mask & !self.ranking.ranks() == 0).collect()
    }

    fn keys(&self, draw: SuitDraw) -> Vec<u64> {
        self.masks(draw).into_iter().map(suit_key).collect()
    }

    fn card_sets(&self, draw: SuitDraw) -> Vec<CardSet> {
        self.masks(draw).into_iter().map(|mask| CardSet::suited(draw.suit, mask)).collect()
    }
}

/// `values` in whole blocks, the last filled up with zeros.
fn blocks(values: impl ExactSizeIterator<Item = u16>) -> Vec<Block> {
    let mut blocks = vec![[0; LANES]; values.len().div_ceil(LANES)];
    for (lane, value) in blocks.as_flattened_mut().iter_mut().zip(values) {
        *lane = value;
    }
    blocks
}
