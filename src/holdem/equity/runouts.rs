//! The ways to complete a board, gathered into classes on which every hand has one rank.
//!
//! If flushes did not exist, only a board's ranks would matter: 6,175 classes before the flop.
//! A flush needs three of a suit on the board, which at most one suit can have. So a result
//! is the result without flushes, plus for each suit a correction over the boards that have
//! three or more of it. Those fall into classes by their ranks in the suit and outside it.

use std::ops::Range as Span;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use wide::i16x8;

use super::tally::LANES;
use crate::cards::{CardSet, Rank, Suit};
use crate::holdem::evaluate::key;
use crate::holdem::tables::{RANKS, flush_rank, masks_of_length, suit_key};
use crate::sweep::Multisets;

/// How many cards of each rank can still come.
pub(super) type Supply = [u8; 13];

/// Which of a holding's cards are in some suit: 1 for the higher, 2 for the lower, 3 for both.
pub(super) type Suitedness = usize;

const CHOOSE: [[u8; 5]; 5] =
    [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];

/// The ways to draw each number of copies of each rank, five entries to a rank.
pub(super) struct Ways([u8; 128]);

impl Ways {
    pub(super) fn new(supply: &Supply) -> Self {
        let mut ways = [0; 128];
        for (of_rank, &left) in ways.as_chunks_mut().0.iter_mut().zip(supply) {
            *of_rank = CHOOSE[usize::from(left)];
        }
        Self(ways)
    }

    #[inline]
    fn of<const N: usize>(&self, draw: [u8; N]) -> i16 {
        draw.into_iter().map(|entry| i16::from(self.0[usize::from(entry) % 128])).product()
    }
}

/// Each multiset of `size` ranks: its key, and its entries in [`Ways`]. Entry 0 is always 1, and pads.
fn rank_draws<const N: usize>(size: usize) -> impl Iterator<Item = (u64, [u8; N])> {
    Multisets::new(13, size).filter(|ranks| ranks.len() < 5 || ranks[0] != ranks[4]).map(|ranks| {
        let mut entries = [0; N];
        for (entry, equal) in entries.iter_mut().zip(ranks.chunk_by(usize::eq)) {
            *entry = (5 * equal[0] + equal.len()) as u8;
        }
        (ranks.iter().fold(0u64, |key, rank| key.wrapping_add(suit_key(1 << rank))), entries)
    })
}

fn lanes_mut(vectors: &mut [i16x8]) -> &mut [i16] {
    bytemuck::cast_slice_mut(vectors)
}

/// Ranks in each lane, worked out when some pair of ranks first needs them.
struct Memo(Box<[OnceLock<Box<[i16x8]>>]>);

impl Memo {
    fn new(variants: usize) -> Self {
        Self((0..91 * variants).map(|_| OnceLock::new()).collect())
    }

    #[inline]
    fn get(
        &self,
        [high, low]: [Rank; 2],
        variant: usize,
        lanes: usize,
        fill: impl FnOnce(&mut [i16], u64),
    ) -> &[i16x8] {
        let (high, low) = (high as usize, low as usize);
        self.0[91 * variant + high * (high + 1) / 2 + low].get_or_init(|| {
            let mut vectors = vec![i16x8::ZERO; lanes.div_ceil(LANES)];
            fill(lanes_mut(&mut vectors), suit_key(1 << high).wrapping_add(suit_key(1 << low)));
            vectors.into()
        })
    }
}

/// The classes of board when suits are ignored.
pub(super) struct RankClasses {
    classes: Vec<(u64, [u8; 5])>,
    ranks: Memo,
}

impl RankClasses {
    pub(super) fn len(&self) -> usize {
        self.classes.len()
    }

    pub(super) fn ranks(&self, held: [Rank; 2]) -> &[i16x8] {
        self.ranks.get(held, 0, self.len(), |lanes, held| {
            lanes
                .iter_mut()
                .zip(&self.classes)
                .for_each(|(lane, class)| *lane = RANKS.get(class.0.wrapping_add(held)) as i16);
        })
    }

    /// Sets `boards` to the number of boards in each class.
    pub(super) fn count_boards(&self, ways: &Ways, boards: &mut Vec<i16x8>) {
        boards.clear();
        boards.resize(self.len().div_ceil(LANES), i16x8::ZERO);
        lanes_mut(boards).iter_mut().zip(&self.classes).for_each(|(lane, class)| *lane = ways.of(class.1));
    }
}

/// The classes that draw one number of cards in the suit. The ranks in the suit run along the
/// lanes, once for each draw of the others.
struct Tier {
    masks: Vec<u16>,
    others: Vec<(u64, [u8; 2])>,
    lanes: Span<usize>,
}

/// The classes of board that have three or more cards of one suit; five first, then four, then three.
pub(super) struct FlushClasses {
    /// Suits that have the same ranks on the board, and the same ranks dead, share their classes.
    pub(super) suits: ArrayVec<Suit, 4>,
    on_board: u16,
    pub(super) known: u16,
    board_key: u64,
    tiers: Vec<Tier>,
    ranks: Memo,
}

impl FlushClasses {
    fn new(suit: Suit, board: CardSet, dead: CardSet) -> Self {
        let (on_board, known, to_come) =
            (board.ranks_in(suit), (board | dead).ranks_in(suit), 5 - board.len());
        let mut end = 0;
        let tier = |total: usize| {
            let drawn = total.checked_sub(on_board.count_ones() as usize).filter(|&drawn| drawn <= to_come);
            let masks = Vec::from_iter(
                drawn.into_iter().flat_map(masks_of_length).copied().filter(|mask| mask & known == 0),
            );
            let others = Vec::from_iter(
                drawn.filter(|_| !masks.is_empty()).into_iter().flat_map(|drawn| rank_draws(to_come - drawn)),
            );
            let lanes = end..end + masks.len() * others.len();
            end = lanes.end.next_multiple_of(LANES);
            Tier { masks, others, lanes }
        };
        let tiers = [5, 4, 3].map(tier).into();
        Self {
            suits: [suit].into_iter().collect(),
            on_board,
            known,
            board_key: key(board),
            tiers,
            ranks: Memo::new(5),
        }
    }

    /// How many lanes can give a flush to somebody who holds `suited` cards of the suit.
    #[inline]
    pub(super) fn len(&self, suited: usize) -> usize {
        self.tiers[suited].lanes.end.next_multiple_of(LANES)
    }

    /// Each draw outside the suit, with the lanes and masks that go with it.
    #[inline]
    fn each_run(
        &self,
        suited: usize,
        lanes: &mut [i16],
        mut visit: impl FnMut(&(u64, [u8; 2]), &mut [i16], &[u16]),
    ) {
        for tier in self.tiers[..=suited].iter().filter(|tier| !tier.masks.is_empty()) {
            for (other, lanes) in
                tier.others.iter().zip(lanes[tier.lanes.clone()].chunks_exact_mut(tier.masks.len()))
            {
                visit(other, lanes, &tier.masks);
            }
        }
    }

    /// The ranks that `held` would have if flushes did not count.
    pub(super) fn ranks_without_flushes(&self, held: [Rank; 2]) -> &[i16x8] {
        self.ranks.get(held, 4, self.len(2), |lanes, held| {
            self.each_run(2, lanes, |other, lanes, masks| {
                let key = self.board_key.wrapping_add(held).wrapping_add(other.0);
                lanes
                    .iter_mut()
                    .zip(masks)
                    .for_each(|(lane, &mask)| *lane = RANKS.get(key.wrapping_add(suit_key(mask))) as i16);
            });
        })
    }

    pub(super) fn ranks(&self, held: [Rank; 2], suitedness: Suitedness) -> &[i16x8] {
        self.ranks.get(held, suitedness, self.len(2), |lanes, _| {
            lanes.copy_from_slice(bytemuck::cast_slice(self.ranks_without_flushes(held)));
            let suited = self.on_board | suited_mask(held, suitedness);
            self.each_run(suitedness.count_ones() as usize, lanes, |_, lanes, masks| {
                lanes
                    .iter_mut()
                    .zip(masks)
                    .for_each(|(lane, &mask)| *lane = flush_rank(suited | mask) as i16);
            });
        })
    }

    /// Sets `boards` to the number of boards in each of the first [`Self::len`] classes, when the
    /// players hold `taken` of the suit and `ways` counts the draws outside it.
    pub(super) fn count_boards(&self, suited: usize, taken: u16, ways: &Ways, boards: &mut Vec<i16x8>) {
        boards.resize(self.len(suited) / LANES, i16x8::ZERO);
        for tier in &self.tiers[..=suited] {
            lanes_mut(boards)[tier.lanes.end..tier.lanes.end.next_multiple_of(LANES)].fill(0);
        }
        self.each_run(suited, lanes_mut(boards), |other, lanes, masks| {
            let ways = ways.of(other.1);
            lanes
                .iter_mut()
                .zip(masks)
                .for_each(|(lane, &mask)| *lane = if mask & taken == 0 { ways } else { 0 });
        });
    }
}

/// The ranks that a holding has in a suit.
#[inline]
pub(super) fn suited_mask([high, low]: [Rank; 2], suitedness: Suitedness) -> u16 {
    ((suitedness & 1) << high as usize | (suitedness >> 1) << low as usize) as u16
}

/// Everything about the boards to come that does not depend on the players.
pub(in crate::holdem) struct Runouts {
    pub(super) to_come: usize,
    pub(super) supply: Supply,
    pub(super) by_rank: RankClasses,
    pub(super) by_suit: Vec<FlushClasses>,
}

impl Runouts {
    pub(in crate::holdem) fn new(board: CardSet, dead: CardSet) -> Self {
        let (to_come, board_key) = (5 - board.len(), key(board));
        let mut by_suit: Vec<FlushClasses> = Vec::new();
        for suit in Suit::ALL {
            let signature = (board.ranks_in(suit), (board | dead).ranks_in(suit));
            match by_suit.iter_mut().find(|classes| (classes.on_board, classes.known) == signature) {
                Some(alike) => alike.suits.push(suit),
                None => by_suit.push(FlushClasses::new(suit, board, dead)),
            }
        }
        by_suit.retain(|classes| classes.len(2) > 0);
        let classes =
            rank_draws(to_come).map(|(key, entries)| (key.wrapping_add(board_key), entries)).collect();
        let supply = Rank::ALL.map(|rank| 4 - (board | dead).of_rank(rank).len() as u8);
        Self { to_come, supply, by_rank: RankClasses { classes, ranks: Memo::new(1) }, by_suit }
    }
}
