//! The classes of board when suits are ignored. Each class has one lane of a list of vectors.

use std::sync::OnceLock;

use wide::i16x8;

use super::tally::{BoardCounts, LANES};
use crate::cards::Rank;
use crate::poker::ranking::Ranking;
use crate::poker::tables::rank_key;
use crate::sweep::Multisets;

/// How many cards of each rank can still come.
pub(super) type Supply = [u8; 13];

/// How many pairs of ranks there are.
const RANK_PAIRS: usize = 91;

/// The ways to choose 0 to 4 cards, of 0 to 4 that are left.
const CHOOSE: [[u8; 5]; 5] =
    [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];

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
    pub(super) fn to_draw_each<const N: usize>(&self, draws: &[RankDraw<N>]) -> i16x8 {
        i16x8::from(std::array::from_fn(|lane| draws.get(lane).map_or(0, |draw| self.to_draw(draw))))
    }
}

/// The ranks of up to `N` cards.
pub(super) struct RankDraw<const N: usize> {
    pub(super) key: u64,
    /// One for each different rank. The rest are 0, where there is always one way.
    places_in_ways: [u8; N],
}

impl<const N: usize> RankDraw<N> {
    pub(super) fn all(size: usize, ranking: Ranking) -> Vec<Self> {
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

pub(super) fn key_of([high, low]: [Rank; 2]) -> u64 {
    rank_key(high as usize).wrapping_add(rank_key(low as usize))
}

/// For each pair of ranks, its strength in each lane, worked out when it is first needed.
pub(super) struct StrengthCache(Box<[OnceLock<Box<[i16x8]>>]>);

impl StrengthCache {
    pub(super) fn new() -> Self {
        Self((0..RANK_PAIRS).map(|_| OnceLock::new()).collect())
    }

    #[inline]
    pub(super) fn get_or_fill(
        &self,
        held: [Rank; 2],
        lanes: usize,
        fill: impl FnOnce(&mut [i16]),
    ) -> &[i16x8] {
        let [high, low] = held.map(|rank| rank as usize);
        self.0[high * (high + 1) / 2 + low].get_or_init(|| {
            let mut vectors = vec![i16x8::ZERO; lanes.div_ceil(LANES)];
            fill(bytemuck::cast_slice_mut(&mut vectors));
            vectors.into()
        })
    }
}

pub(super) struct RankClasses {
    ranking: Ranking,
    board_key: u64,
    classes: Vec<RankDraw<5>>,
    strengths: StrengthCache,
}

impl RankClasses {
    pub(super) fn new(ranking: Ranking, board_key: u64, to_come: usize) -> Self {
        Self { ranking, board_key, classes: RankDraw::all(to_come, ranking), strengths: StrengthCache::new() }
    }

    pub(super) fn strengths(&self, held: [Rank; 2]) -> &[i16x8] {
        self.strengths.get_or_fill(held, self.classes.len(), |lanes| {
            let tables = self.ranking.tables();
            let known = self.board_key.wrapping_add(key_of(held));
            for (lane, class) in lanes.iter_mut().zip(&self.classes) {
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
