//! One known hand against a range, by classes of board and of hand.
//!
//! A hand of the range fares as it would if flushes did not exist, plus one correction for each suit. Hands with the
//! same ranks share the first part, and those that also have the same ranks in a suit share its correction.

use std::cmp::Ordering;
use std::ops::Range as Span;

use foldhash::{HashMap, HashSet};
use wide::{i16x8, i32x4};

use crate::cards::{CardSet, Suit};
use crate::omaha::classes::{BoardSupply, RankBoard, RankDraw};
use crate::omaha::evaluate::ranks_of;
use crate::omaha::tables::{Lows, flush_of};
use crate::poker::equity::{Combo, Comparison, Deal, Equity, Plan, Scorer, Standing};
use crate::poker::rank_sum;
use crate::poker::tables::masks_of_length;
use crate::sweep::{Cancelled, Lazy, Progress, threads};

// What each step costs one core, in nanoseconds; some by the cards to come.
const SETTING_UP: f64 = 5e6;
const A_HAND: f64 = 150.0;
const A_CLASS_OF_RANKS: [f64; 6] = [2e3, 2e3, 5e3, 2e4, 4e4, 8e4];
const A_CORRECTION: [f64; 6] = [1e3, 1e3, 2e3, 4e3, 8e3, 1.5e4];
const HI_LO_FACTOR: f64 = 2.5;

/// How the known hand's high and low can compare with the other's. `None` is where neither has a low.
const HIGHS: [Ordering; 3] = [Ordering::Greater, Ordering::Equal, Ordering::Less];
const LOWS: [Option<Ordering>; 4] =
    [None, Some(Ordering::Greater), Some(Ordering::Equal), Some(Ordering::Less)];

pub(crate) fn plan(deal: &Deal) -> Option<Plan<'_>> {
    let seat = deal.players.iter().position(|player| player.only_hand().is_some())?;
    // From the turn on, the boards are too few to be worth classes.
    if deal.players.len() != 2 || deal.players[1 - seat].combos.len() < 2 || deal.cards_to_come() < 2 {
        return None;
    }
    let known = deal.players[seat].only_hand()?;
    let range = &deal.players[1 - seat].combos;
    let (mut classes, mut corrections) = (HashSet::default(), HashSet::default());
    for combo in range {
        let ranks = rank_sum(combo.cards);
        classes.insert(ranks);
        corrections
            .extend(flush_suits(known.cards, combo.cards).map(|suit| (ranks, combo.cards.of_suit(suit))));
    }
    let per_correction = A_CORRECTION[deal.cards_to_come()] * if deal.is_hi_lo { HI_LO_FACTOR } else { 1.0 };
    let nanoseconds = SETTING_UP
        + range.len() as f64 * A_HAND
        + classes.len() as f64 * A_CLASS_OF_RANKS[deal.cards_to_come()]
        + corrections.len() as f64 * per_correction;
    Some(Plan::new(nanoseconds * 1e-9, move |progress| enumerate(deal, seat, known, progress).map(Some)))
}

/// The suits in which either hand can make a flush.
fn flush_suits(first: CardSet, second: CardSet) -> impl Iterator<Item = Suit> {
    Suit::ALL.into_iter().filter(move |&suit| has_two(first, suit) || has_two(second, suit))
}

#[inline]
fn has_two(hand: CardSet, suit: Suit) -> bool {
    let ranks = hand.ranks_in(suit);
    ranks != 0 && !ranks.is_power_of_two()
}

fn enumerate(deal: &Deal, seat: usize, known: Combo, progress: &Progress) -> Result<Vec<Equity>, Cancelled> {
    let mut range = Vec::from_iter(&deal.players[1 - seat].combos);
    range.retain(|combo| !combo.cards.overlaps(known.cards));
    range.sort_by_cached_key(|combo| rank_sum(combo.cards));
    let classes = Vec::from_iter(range.chunk_by(|a, b| rank_sum(a.cards) == rank_sum(b.cards)));
    let duel = Duel::new(deal, known.cards);
    progress.start(classes.len() as u64);
    let by_class = threads::try_map(classes, |hands| {
        progress.check()?;
        let weights = duel.settle(hands);
        progress.advance(1);
        Ok(weights)
    })?;

    let mut scorer = Scorer::new(deal);
    for weights in by_class {
        for (low, weights) in LOWS.into_iter().zip(weights) {
            for (high, weight) in HIGHS.into_iter().zip(weights) {
                Comparison { high, low }.score(seat, weight * known.weight, &mut scorer);
            }
        }
    }
    Ok(scorer.exact_results())
}

/// By the place in [`LOWS`], and then in [`HIGHS`].
type ByOutcome<T> = [[T; HIGHS.len()]; LOWS.len()];

/// The known hand, and the boards that it leaves.
struct Duel<'a> {
    deal: &'a Deal,
    known: CardSet,
    boards: Vec<LiveBoard>,
    /// Those with three or more of a suit, for each suit.
    flush_rows: [Vec<LiveRow>; 4],
    /// The rows that are among those for any suit.
    live_rows: Vec<&'static FlushRow>,
    known_strengths: Vec<i16x8>,
}

struct LiveBoard {
    /// Its place in [`RankBoard::all`].
    number: usize,
    class: &'static RankBoard,
    lows: &'static Lows,
    /// How the known hand stands, flushes aside.
    known: Standing,
}

struct LiveRow {
    row: &'static FlushRow,
    known_flush: i16,
}

/// How the hands with the same ranks stand on each of the flush boards, flushes aside.
struct OnFlushBoards {
    strengths: Vec<i16x8>,
    /// The place in [`LOWS`].
    lows: Vec<i16x8>,
}

impl<'a> Duel<'a> {
    fn new(deal: &'a Deal, known: CardSet) -> Self {
        let supply = BoardSupply::new(deal.board, deal.unseen() - known);
        let ranks = ranks_of(known);
        let (mut boards, mut strengths) = (Vec::new(), vec![0; RankBoard::all().len()]);
        for (number, class) in RankBoard::all().iter().enumerate() {
            if supply.with_ranks(class) > 0 {
                let lows = if deal.is_hi_lo { Lows::on(class.draw.mask) } else { &Lows::NONE };
                let known = Standing { high: class.pairs.best_of(&ranks), low: lows.of(known.ranks()) };
                strengths[number] = known.high as i16;
                boards.push(LiveBoard { number, class, lows, known });
            }
        }

        let (mut flush_rows, mut live_rows) = (Suit::ALL.map(|_| Vec::new()), Vec::new());
        for row in &FLUSH_BOARDS.rows {
            let suits = Vec::from_iter(Suit::ALL.into_iter().filter(|&suit| {
                supply.has_suited(row.suited, suit)
                    && FLUSH_BOARDS.outside[row.outside].iter().any(|draw| supply.outside(draw, suit) > 0)
            }));
            for &suit in &suits {
                flush_rows[suit as usize].push(LiveRow { row, known_flush: flush_on(row, known, suit) });
            }
            if !suits.is_empty() {
                live_rows.push(row);
            }
        }
        let known_strengths = FLUSH_BOARDS.spread(&strengths, &live_rows);
        Self { deal, known, boards, flush_rows, live_rows, known_strengths }
    }

    /// The weight of the deals of `hands`, which all have the same ranks.
    fn settle(&self, hands: &[&Combo]) -> ByOutcome<f64> {
        let (without_flushes, standings) = self.without_flushes(hands[0].cards);
        let mut corrections = HashMap::default();
        let mut weights = ByOutcome::<f64>::default();
        for hand in hands {
            let mut boards = without_flushes;
            for suit in flush_suits(self.known, hand.cards) {
                let correction = corrections
                    .entry((suit, hand.cards.ranks_in(suit)))
                    .or_insert_with(|| self.correction(hand.cards, suit, &standings));
                for (boards, more) in boards.as_flattened_mut().iter_mut().zip(correction.as_flattened()) {
                    *boards += more;
                }
            }
            for (weight, &boards) in weights.as_flattened_mut().iter_mut().zip(boards.as_flattened()) {
                *weight += hand.weight * f64::from(boards);
            }
        }
        weights
    }

    fn supply_without(&self, hand: CardSet) -> BoardSupply {
        BoardSupply::new(self.deal.board, self.deal.unseen() - self.known - hand)
    }

    fn without_flushes(&self, hand: CardSet) -> (ByOutcome<i32>, OnFlushBoards) {
        let (supply, ranks, held) = (self.supply_without(hand), ranks_of(hand), hand.ranks());
        let mut boards = ByOutcome::<i32>::default();
        let (mut strengths, mut lows) = (vec![0; RankBoard::all().len()], vec![0; RankBoard::all().len()]);
        for &LiveBoard { number, class, lows: lows_of, known } in &self.boards {
            let other = Standing { high: class.pairs.best_of(&ranks), low: lows_of.of(held) };
            let high = usize::from(other.high <= known.high) + usize::from(other.high < known.high);
            let has_low = other.low.min(known.low) != Standing::NO_LOW;
            let low = usize::from(has_low)
                * (1 + usize::from(other.low <= known.low) + usize::from(other.low < known.low));
            boards[low][high] += supply.with_ranks(class) as i32;
            (strengths[number], lows[number]) = (other.high as i16, low as i16);
        }
        let lows = FLUSH_BOARDS.spread(&lows, if self.deal.is_hi_lo { &self.live_rows } else { &[] });
        (boards, OnFlushBoards { strengths: FLUSH_BOARDS.spread(&strengths, &self.live_rows), lows })
    }

    /// What flushes in `suit` change.
    fn correction(&self, hand: CardSet, suit: Suit, standings: &OnFlushBoards) -> ByOutcome<i32> {
        let supply = self.supply_without(hand);
        let ways = FLUSH_BOARDS.outside.each_ref().map(|draws| {
            in_vectors(&Vec::from_iter(draws.iter().map(|draw| supply.outside(draw, suit) as i16)))
        });
        let low_count = if self.deal.is_hi_lo { LOWS.len() } else { 1 };
        let (mut more_wins, mut more_losses) = ([i32x4::ZERO; LOWS.len()], [i32x4::ZERO; LOWS.len()]);
        for &LiveRow { row, known_flush } in &self.flush_rows[suit as usize] {
            if row.suited & hand.ranks_in(suit) != 0 {
                continue;
            }
            let (known_flush, other_flush) =
                (i16x8::splat(known_flush), i16x8::splat(flush_on(row, hand, suit)));
            for (vector, &ways) in row.vectors.clone().zip(&ways[row.outside]) {
                let (known, other) = (self.known_strengths[vector], standings.strengths[vector]);
                let (known_best, other_best) = (known.min(known_flush), other.min(other_flush));
                // A comparison gives -1 where it holds.
                let wins = known.simd_lt(other) - known_best.simd_lt(other_best);
                let losses = other.simd_lt(known) - other_best.simd_lt(known_best);
                for low in 0..low_count {
                    let ways = ways & standings.lows[vector].simd_eq(i16x8::splat(low as i16));
                    more_wins[low] += wins.dot(ways);
                    more_losses[low] += losses.dot(ways);
                }
            }
        }
        std::array::from_fn(|low| {
            let (wins, losses) = (more_wins[low].reduce_add(), more_losses[low].reduce_add());
            [wins, -wins - losses, losses]
        })
    }
}

/// The number of the best flush of `hand` on the boards of `row`; the largest there is, if it has none.
#[inline]
fn flush_on(row: &FlushRow, hand: CardSet, suit: Suit) -> i16 {
    if has_two(hand, suit) { flush_of(hand.ranks_in(suit), row.suited) as i16 } else { i16::MAX }
}

const LANES: usize = 8;

/// The last is filled up with zeros.
fn in_vectors(values: &[i16]) -> Vec<i16x8> {
    let mut vectors = vec![i16x8::ZERO; values.len().div_ceil(LANES)];
    bytemuck::cast_slice_mut(&mut vectors)[..values.len()].copy_from_slice(values);
    vectors
}

static FLUSH_BOARDS: Lazy<FlushBoards> = Lazy::new(FlushBoards::new);

/// The classes of board that have three or more of one suit, each in a lane of a vector.
struct FlushBoards {
    rows: Vec<FlushRow>,
    /// The draws of none, one and two cards outside the suit, in the order of a row's lanes.
    outside: [Vec<RankDraw>; 3],
    /// For each lane, the place of its ranks in [`RankBoard::all`].
    numbers: Vec<[u16; LANES]>,
}

/// Those that have the same ranks in the suit.
struct FlushRow {
    suited: u16,
    /// How many cards are outside it.
    outside: usize,
    vectors: Span<usize>,
}

impl FlushBoards {
    fn new() -> Self {
        let outside = [0, 1, 2].map(RankDraw::all);
        let (mut rows, mut vectors, mut first_vectors) = (Vec::new(), 0, vec![0; 1 << 13]);
        for (size, draws) in outside.iter().enumerate() {
            for &suited in masks_of_length(5 - size) {
                let first = vectors;
                vectors += draws.len().div_ceil(LANES);
                first_vectors[usize::from(suited)] = first;
                rows.push(FlushRow { suited, outside: size, vectors: first..vectors });
            }
        }
        let mut numbers = vec![[0; LANES]; vectors];
        for (number, class) in (0..).zip(RankBoard::all()) {
            for flush in &class.flushes {
                let first_lane = LANES * first_vectors[usize::from(flush.suited)];
                numbers.as_flattened_mut()[first_lane + flush.outside.index()] = number;
            }
        }
        Self { rows, outside, numbers }
    }

    /// From a value for each of [`RankBoard::all`] to one in each lane of `rows`; 0 in the others.
    fn spread(&self, values: &[i16], rows: &[&FlushRow]) -> Vec<i16x8> {
        let mut lanes = vec![i16x8::ZERO; self.numbers.len()];
        for vector in rows.iter().flat_map(|row| row.vectors.clone()) {
            lanes[vector] = i16x8::from(self.numbers[vector].map(|number| values[usize::from(number)]));
        }
        lanes
    }
}
