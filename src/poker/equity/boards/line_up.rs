//! The holdings of up to three players, sorted by their strength on one board after another.

use std::ops::Range as Span;

use crate::cards::{Card, CardSet, Suit};
use crate::poker::equity::deal::Combo;
use crate::poker::evaluate::key;
use crate::poker::holding::Holding;
use crate::poker::ranking::Ranking;

const MOST_SEATS: usize = 3;

#[derive(Clone)]
pub(crate) struct LineUp {
    ranking: Ranking,
    entries: Vec<Entry>,
    rank_pairs: Vec<RankPair>,
    ranked: Vec<Ranked>,
    /// The live entries on the latest board, weakest first; and room for the rest.
    sorted: Vec<Entry>,
    /// Where in `sorted` each strength ends.
    level_ends: Vec<usize>,
}

impl LineUp {
    /// Every holding, for each player.
    pub(crate) fn of_all_holdings() -> Self {
        let all = Vec::from_iter(
            Holding::all().iter().map(|&holding| Combo { cards: holding.into(), weight: 1.0 }),
        );
        Self::new(Ranking::Standard, &[&all, &all])
    }

    pub(super) fn new(ranking: Ranking, players: &[&[Combo]]) -> Self {
        let mut by_index = vec![None; Holding::COUNT];
        for (seat, combos) in players.iter().enumerate() {
            for combo in *combos {
                let Some(holding) = Holding::of(combo.cards) else { continue };
                by_index[holding.index()].get_or_insert(Entry::new(holding)).weights[seat] = combo.weight;
            }
        }
        let mut entries = Vec::from_iter(by_index.into_iter().flatten());
        entries.sort_by_key(|entry| entry.cards.ranks());
        let mut rank_pairs = Vec::new();
        let mut start = 0;
        for alike in entries.chunk_by(|a, b| a.cards.ranks() == b.cards.ranks()) {
            rank_pairs.push(RankPair { key: key(alike[0].cards), entries: start..start + alike.len() });
            start += alike.len();
        }
        let sorted = vec![Entry::new(Holding::all()[0]); entries.len() + 1];
        Self { ranking, entries, rank_pairs, ranked: Vec::new(), sorted, level_ends: Vec::new() }
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Sorts the holdings that a `board` of five cards leaves.
    pub(super) fn sort_on(&mut self, board: CardSet) {
        // Only the board's longest suit can make a flush.
        let suit = Suit::ALL.into_iter().max_by_key(|&suit| board.of_suit(suit).len()).unwrap_or(Suit::Clubs);
        let needed_for_flush = 5 - board.of_suit(suit).len() as u8;
        self.rank_on(board, suit, needed_for_flush);

        self.level_ends.clear();
        let mut end = 0;
        for level in self.ranked.chunk_by(|a, b| a.strength == b.strength).rev() {
            for ranked in level {
                if ranked.is_flush {
                    self.sorted[end] = self.entries[usize::from(ranked.place)];
                    end += 1;
                    continue;
                }
                for entry in &self.entries[self.rank_pairs[usize::from(ranked.place)].entries.clone()] {
                    // Always written and sometimes kept, because a branch here is often mispredicted.
                    self.sorted[end] = *entry;
                    end += usize::from(
                        !entry.cards.overlaps(board) & (entry.suited[suit as usize] < needed_for_flush),
                    );
                }
            }
            self.level_ends.push(end);
        }
    }

    /// Lists the strengths, best first.
    fn rank_on(&mut self, board: CardSet, suit: Suit, needed_for_flush: u8) {
        let tables = self.ranking.tables();
        self.ranked.clear();
        if needed_for_flush > 0 {
            let board_key = key(board);
            for (place, pair) in (0..).zip(&self.rank_pairs) {
                let strength = tables.without_flush(board_key.wrapping_add(pair.key));
                self.ranked.push(Ranked { strength, place, is_flush: false });
            }
        }
        if needed_for_flush <= 2 {
            for (place, entry) in (0..).zip(&self.entries) {
                if entry.suited[suit as usize] >= needed_for_flush && !entry.cards.overlaps(board) {
                    let strength = tables.flush((board | entry.cards).ranks_in(suit));
                    self.ranked.push(Ranked { strength, place, is_flush: true });
                }
            }
        }
        self.ranked.sort_unstable_by_key(|ranked| ranked.strength);
    }

    /// The live holdings on the latest board.
    pub(super) fn live(&self) -> &[Entry] {
        &self.sorted[..self.level_ends.last().copied().unwrap_or(0)]
    }

    /// The same, gathered by strength, weakest first.
    pub(super) fn levels(&self) -> impl Iterator<Item = &[Entry]> {
        let mut start = 0;
        self.level_ends.iter().map(move |&end| &self.sorted[std::mem::replace(&mut start, end)..end])
    }
}

/// A holding that some player may have.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    cards: CardSet,
    /// In each player's range.
    pub(super) weights: [f64; MOST_SEATS],
    pub(super) pair: [Card; 2],
    /// The numbers of its cards.
    pub(super) high: u8,
    pub(super) low: u8,
    /// How many cards it has of each suit.
    suited: [u8; 4],
}

impl Entry {
    fn new(holding: Holding) -> Self {
        let pair @ [high, low] = holding.cards();
        let suited = Suit::ALL.map(|suit| u8::from(high.suit() == suit) + u8::from(low.suit() == suit));
        Self {
            cards: holding.into(),
            weights: [0.0; MOST_SEATS],
            pair,
            high: high.number(),
            low: low.number(),
            suited,
        }
    }

    /// [`Holding::index`].
    #[inline]
    pub(super) fn index(&self) -> usize {
        Holding::index_of(self.high, self.low)
    }
}

/// The entries that have the same two ranks, and so the same strength unless they make a flush.
#[derive(Clone)]
struct RankPair {
    key: u64,
    entries: Span<usize>,
}

/// A strength, and what has it: a [`RankPair`] or, for a flush, an [`Entry`].
#[derive(Clone, Copy)]
struct Ranked {
    /// Its number, 1 for the best.
    strength: u16,
    place: u16,
    is_flush: bool,
}
