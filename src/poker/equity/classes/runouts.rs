//! The boards to come, in classes that do not depend on the players. Each class has one lane of a list of vectors.
//!
//! Where suits are ignored, a class is the board's ranks. Among the boards with three or more cards of one suit,
//! it is the ranks in the suit together with the ranks outside it.

use std::ops::Range as Span;
use std::sync::OnceLock;

use arrayvec::ArrayVec;
use wide::i16x8;

use super::choices::InSuit;
use super::tally::{BoardCounts, LANES};
use crate::cards::{CardSet, Rank, Suit};
use crate::poker::evaluate::key;
use crate::poker::ranking::Ranking;
use crate::poker::tables::{Tables, masks_of_length, rank_key, suit_key};
use crate::sweep::{CHOOSE, Multisets, TableCell};

pub(crate) struct Runouts {
    pub(super) to_come: usize,
    pub(super) supply: Supply,
    pub(super) by_rank: RankClasses,
    /// For the suits in which a flush can still come.
    pub(super) by_suit: Vec<FlushClasses>,
}

impl Runouts {
    pub(crate) fn new(ranking: Ranking, board: CardSet, dead: CardSet) -> Self {
        let dead = dead | (CardSet::DECK - ranking.deck());
        let known = board | dead;
        let mut by_suit: Vec<FlushClasses> = Vec::new();
        for suit in Suit::ALL {
            let is_alike = |classes: &&mut FlushClasses| {
                classes.on_board == board.ranks_in(suit) && classes.known == known.ranks_in(suit)
            };
            match by_suit.iter_mut().find(is_alike) {
                Some(alike) => alike.suits.push(suit),
                None => by_suit.push(FlushClasses::new(ranking, suit, board, dead)),
            }
        }
        by_suit.retain(|classes| classes.vectors_for(2) > 0);
        let to_come = 5 - board.len();
        let supply = Rank::ALL.map(|rank| 4 - known.of_rank(rank).len() as u8);
        Self { to_come, supply, by_rank: RankClasses::new(ranking, key(board), to_come), by_suit }
    }
}

pub(super) struct RankClasses {
    ranking: Ranking,
    board_key: u64,
    classes: &'static [RankDraw<5>],
    strengths: StrengthCache,
}

impl RankClasses {
    fn new(ranking: Ranking, board_key: u64, to_come: usize) -> Self {
        // Listing them takes as long as all the rest of a deal between two hands.
        static ALL: [[TableCell<Vec<RankDraw<5>>>; 6]; 3] = [const { [const { TableCell::new() }; 6] }; 3];
        let classes = ALL[ranking as usize][to_come].get_or_init(|| RankDraw::all(to_come, ranking));
        Self { ranking, board_key, classes, strengths: StrengthCache::new() }
    }

    pub(super) fn strengths(&self, held: [Rank; 2]) -> &[i16x8] {
        self.strengths.get_or_fill(held, self.classes.len(), |lanes| {
            let tables = self.ranking.tables();
            let known = self.board_key.wrapping_add(key_of(held));
            for (lane, class) in lanes.iter_mut().zip(self.classes) {
                *lane = tables.without_flush(known.wrapping_add(class.key)) as i16;
            }
        })
    }

    /// Sets `boards` to the number of boards in each class.
    pub(super) fn count_boards(&self, ways: &Ways, boards: &mut Vec<BoardCounts>) {
        boards.clear();
        for (vector, classes) in self.classes.chunks(LANES).enumerate() {
            boards.push(BoardCounts { vector, boards: ways.to_draw_each(classes) });
        }
    }
}

pub(super) struct FlushClasses {
    /// Suits that have the same ranks on the board, and the same ranks dead, share their classes.
    pub(super) suits: ArrayVec<Suit, 4>,
    on_board: u16,
    /// On the board, dead, or not in the deck.
    pub(super) known: u16,
    board_key: u64,
    tables: &'static Tables,
    /// Boards with five, four and three of the suit: a flush needs 0, 1 or 2 from a player.
    sections: [Section; 3],
    without_flushes: StrengthCache,
    /// One for each [`InSuit`].
    with_flushes: [StrengthCache; 4],
}

impl FlushClasses {
    fn new(ranking: Ranking, suit: Suit, board: CardSet, dead: CardSet) -> Self {
        let known = (board | dead).ranks_in(suit);
        let to_come = 5 - board.len();
        let mut next_vector = 0;
        let sections = [5usize, 4, 3].map(|in_suit| {
            let (mut masks, mut others) = (Vec::new(), Vec::new());
            if let Some(drawn) = in_suit.checked_sub(board.of_suit(suit).len())
                && drawn <= to_come
            {
                masks.extend(masks_of_length(drawn).iter().filter(|&mask| mask & known == 0));
                if !masks.is_empty() {
                    others = RankDraw::all(to_come - drawn, ranking);
                }
            }
            let section = Section::new(masks, others, next_vector);
            next_vector = section.vectors.end;
            section
        });
        Self {
            suits: ArrayVec::from_iter([suit]),
            on_board: board.ranks_in(suit),
            known,
            board_key: key(board),
            tables: ranking.tables(),
            sections,
            without_flushes: StrengthCache::new(),
            with_flushes: InSuit::ALL.map(|_| StrengthCache::new()),
        }
    }

    /// How many vectors can give a flush to somebody who holds `suited` cards of the suit.
    #[inline]
    pub(super) fn vectors_for(&self, suited: usize) -> usize {
        self.sections[suited].vectors.end
    }

    /// The strengths that `held` would have if flushes did not count.
    pub(super) fn strengths_without_flushes(&self, held: [Rank; 2]) -> &[i16x8] {
        self.without_flushes.get_or_fill(held, self.vectors_for(2) * LANES, |lanes| {
            let known = self.board_key.wrapping_add(key_of(held));
            for section in &self.sections {
                for (&mask, run) in section.runs(lanes) {
                    let key = known.wrapping_add(suit_key(mask));
                    for (lane, others) in run.iter_mut().zip(&section.others) {
                        *lane = self.tables.without_flush(key.wrapping_add(others.key)) as i16;
                    }
                }
            }
        })
    }

    pub(super) fn strengths(&self, held: [Rank; 2], in_suit: InSuit) -> &[i16x8] {
        self.with_flushes[in_suit as usize].get_or_fill(held, self.vectors_for(2) * LANES, |lanes| {
            lanes.copy_from_slice(bytemuck::cast_slice(self.strengths_without_flushes(held)));
            let suited = self.on_board | in_suit.mask(held);
            for section in &self.sections[..=in_suit.count()] {
                for (mask, run) in section.runs(lanes) {
                    run.fill(self.tables.flush(suited | mask) as i16);
                }
            }
        })
    }

    /// Sets `boards` to the number of boards in each class of the first [`Self::vectors_for`], when the
    /// players hold `taken` of the suit and `ways` counts the draws outside it.
    pub(super) fn count_boards(&self, suited: usize, taken: u16, ways: &Ways, boards: &mut Vec<BoardCounts>) {
        boards.clear();
        for section in &self.sections[..=suited] {
            section.count_boards(taken, ways, boards);
        }
    }
}

/// The 91 ways to draw two ranks fill this many vectors.
const MOST_VECTORS_PER_MASK: usize = 12;

/// The classes whose boards have the same number of cards in the suit.
struct Section {
    /// The ways to draw the cards in the suit, as a bit for each rank.
    masks: Vec<u16>,
    /// The ways to draw the others. Each mask has a lane for each of them.
    others: Vec<RankDraw<2>>,
    /// Whole vectors, unless there is just one lane, so that a mask with a card that is taken can be
    /// skipped. Among three players that is two thirds of them.
    lanes_per_mask: usize,
    vectors: Span<usize>,
}

impl Section {
    fn new(masks: Vec<u16>, others: Vec<RankDraw<2>>, first_vector: usize) -> Self {
        let lanes_per_mask = if others.len() > 1 { others.len().next_multiple_of(LANES) } else { 1 };
        let vectors = first_vector..first_vector + (masks.len() * lanes_per_mask).div_ceil(LANES);
        Self { masks, others, lanes_per_mask, vectors }
    }

    /// Each mask, with its part of all the `lanes`.
    #[inline]
    fn runs<'a>(&'a self, lanes: &'a mut [i16]) -> impl Iterator<Item = (&'a u16, &'a mut [i16])> {
        self.masks.iter().zip(lanes[self.vectors.start * LANES..].chunks_exact_mut(self.lanes_per_mask))
    }

    fn count_boards(&self, taken: u16, ways: &Ways, boards: &mut Vec<BoardCounts>) {
        if self.lanes_per_mask == 1 {
            // No card is drawn outside the suit, so a class is one board.
            for (vector, masks) in self.vectors.clone().zip(self.masks.chunks(LANES)) {
                let is_left = |lane: usize| masks.get(lane).is_some_and(|mask| mask & taken == 0);
                let counts = i16x8::from(std::array::from_fn(|lane| i16::from(is_left(lane))));
                boards.push(BoardCounts { vector, boards: counts });
            }
            return;
        }
        let run: ArrayVec<_, MOST_VECTORS_PER_MASK> =
            self.others.chunks(LANES).map(|others| ways.to_draw_each(others)).collect();
        for (place, mask) in self.masks.iter().enumerate() {
            if mask & taken == 0 {
                let first = self.vectors.start + place * run.len();
                boards.extend(
                    run.iter()
                        .enumerate()
                        .map(|(step, &boards)| BoardCounts { vector: first + step, boards }),
                );
            }
        }
    }
}

/// How many cards of each rank can still come.
pub(super) type Supply = [u8; 13];

/// How many pairs of ranks there are.
const RANK_PAIRS: usize = 91;

/// The ways to draw some copies of a rank, at `5 * rank + copies`. The length is a power of two,
/// so that a look-up needs no bounds check.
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
    fn to_draw<const N: usize>(&self, draw: &RankDraw<N>) -> i16 {
        draw.places_in_ways.into_iter().map(|place| i16::from(self.0[usize::from(place) % 128])).product()
    }

    /// A lane for each of up to eight `draws`; the rest are 0.
    #[inline]
    fn to_draw_each<const N: usize>(&self, draws: &[RankDraw<N>]) -> i16x8 {
        i16x8::from(std::array::from_fn(|lane| draws.get(lane).map_or(0, |draw| self.to_draw(draw))))
    }
}

/// The ranks of up to `N` cards.
struct RankDraw<const N: usize> {
    key: u64,
    /// One for each different rank. The rest are 0, where there is always one way.
    places_in_ways: [u8; N],
}

impl<const N: usize> RankDraw<N> {
    fn all(size: usize, ranking: Ranking) -> Vec<Self> {
        let mut all = Vec::new();
        let lowest = ranking.lowest_rank() as usize;
        for mut ranks in Multisets::new(13 - lowest, size) {
            for rank in &mut ranks {
                *rank += lowest;
            }
            if ranks.len() == 5 && ranks[0] == ranks[4] {
                continue;
            }
            let mut places_in_ways = [0; N];
            for (place, equal) in places_in_ways.iter_mut().zip(ranks.chunk_by(usize::eq)) {
                *place = (5 * equal[0] + equal.len()) as u8;
            }
            let key = ranks.iter().fold(0u64, |key, &rank| key.wrapping_add(rank_key(rank)));
            all.push(Self { key, places_in_ways });
        }
        all
    }
}

fn key_of([high, low]: [Rank; 2]) -> u64 {
    rank_key(high as usize).wrapping_add(rank_key(low as usize))
}

/// For each pair of ranks, its strength in each lane, worked out when it is first needed.
struct StrengthCache(Box<[OnceLock<Box<[i16x8]>>]>);

impl StrengthCache {
    fn new() -> Self {
        Self((0..RANK_PAIRS).map(|_| OnceLock::new()).collect())
    }

    #[inline]
    fn get_or_fill(&self, held: [Rank; 2], lanes: usize, fill: impl FnOnce(&mut [i16])) -> &[i16x8] {
        let [high, low] = held.map(|rank| rank as usize);
        self.0[high * (high + 1) / 2 + low].get_or_init(|| {
            let mut vectors = vec![i16x8::ZERO; lanes.div_ceil(LANES)];
            fill(bytemuck::cast_slice_mut(&mut vectors));
            vectors.into()
        })
    }
}
