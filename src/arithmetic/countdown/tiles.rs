//! The show's tiles, the ways to draw some of them, and tables with an entry for each draw.

use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::arithmetic::hand::Number;
use crate::arithmetic::search::splits::{Part, Splitter};
use crate::sweep::{Multisets, multiset_count, multiset_index, threads};

/// Each kind of tile. The show has two of each small one, and one of each large one.
pub(crate) const TILES: [u16; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];

pub(super) const LARGEST_TILE: u32 = TILES[TILES.len() - 1] as u32;
pub(super) const TILES_IN_A_GAME: usize = 6;

const MOST_LARGE_TILES: usize = 4;

pub(super) const fn is_large(tile: u16) -> bool {
    tile > 10
}

/// How many tiles of this value there are.
const fn copies(tile: u16) -> usize {
    if is_large(tile) { 1 } else { 2 }
}

/// How many of 25, 50, 75 and 100 a selection has: 0 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LargeTiles(usize);

/// No selection has that many large tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a selection has 0 to {MOST_LARGE_TILES} large tiles")]
#[non_exhaustive]
pub struct LargeTilesError;

impl LargeTiles {
    /// Accepts 0 to 4.
    pub const fn new(count: usize) -> Result<Self, LargeTilesError> {
        if count <= MOST_LARGE_TILES { Ok(Self(count)) } else { Err(LargeTilesError) }
    }

    pub(super) const fn get(self) -> usize {
        self.0
    }
}

impl FromStr for LargeTiles {
    type Err = LargeTilesError;

    fn from_str(text: &str) -> Result<Self, LargeTilesError> {
        Self::new(text.parse().map_err(|_| LargeTilesError)?)
    }
}

/// Six different tiles split in two in this many ways.
const MOST_SPLITS: usize = (1 << (TILES_IN_A_GAME - 1)) - 1;

/// One to six tiles.
pub(super) struct Draw {
    /// Each tile's place in [`TILES`], ascending.
    kinds: ArrayVec<usize, TILES_IN_A_GAME>,
}

impl Draw {
    /// Every draw of `size` tiles, in ascending order.
    fn all(size: usize) -> Vec<Self> {
        let mut draws = Vec::new();
        for kinds in Multisets::new(TILES.len(), size) {
            draws.extend(Self::of_kinds(kinds.into_iter().collect()));
        }
        draws
    }

    /// The draw of up to six ascending `tiles`, if the show has them.
    pub(super) fn of(tiles: &[Number]) -> Option<Self> {
        let kind_of = |tile: &Number| TILES.iter().position(|&known| known == tile.get());
        Self::of_kinds(tiles.iter().map(kind_of).collect::<Option<_>>()?)
    }

    fn of_kinds(kinds: ArrayVec<usize, TILES_IN_A_GAME>) -> Option<Self> {
        let has_enough_copies = kinds.chunk_by(usize::eq).all(|equal| equal.len() <= copies(TILES[equal[0]]));
        has_enough_copies.then_some(Self { kinds })
    }

    /// The places of its tiles in [`TILES`].
    pub(super) fn kinds(&self) -> &[usize] {
        &self.kinds
    }

    pub(super) fn tiles(&self) -> ArrayVec<Number, TILES_IN_A_GAME> {
        self.kinds.iter().map(|&kind| Number(TILES[kind])).collect()
    }

    /// The smaller and the larger side of each way to split it in two.
    pub(super) fn splits(&self) -> ArrayVec<[Part; 2], MOST_SPLITS> {
        Splitter::new(&self.tiles()).splits(self.whole()).map(|split| [split.small, split.large]).collect()
    }

    pub(super) fn whole(&self) -> Part {
        Part::all(self.kinds.len())
    }

    fn multiset_index(&self, part: Part) -> usize {
        multiset_index(part.places().map(|place| self.kinds[place]))
    }
}

/// An entry for each draw of one size.
pub(super) struct DrawTable<T> {
    /// For each multiset of tiles, where its entry is. Most multisets are no draw, and have none.
    places: Vec<usize>,
    entries: Vec<T>,
}

impl<T: Send> DrawTable<T> {
    /// Works out the entries in parallel.
    pub(super) fn new(size: usize, entry_of: impl Fn(&Draw) -> T + Sync) -> Self {
        let draws = Draw::all(size);
        let mut places = vec![0; multiset_count(TILES.len(), size) as usize];
        for (place, draw) in draws.iter().enumerate() {
            places[draw.multiset_index(draw.whole())] = place;
        }
        Self { places, entries: threads::map(&draws, entry_of) }
    }

    /// The entry for `part` of a larger draw. The part has as many tiles as this table's draws.
    pub(super) fn get(&self, draw: &Draw, part: Part) -> &T {
        &self.entries[self.places[draw.multiset_index(part)]]
    }

    /// In ascending order of their draws.
    pub(super) fn entries(&self) -> &[T] {
        &self.entries
    }

    pub(super) fn into_entries(self) -> Vec<T> {
        self.entries
    }
}
