//! The ways to draw some of the show's tiles, and tables with an entry for each.

use arrayvec::ArrayVec;

use super::tiles::{TILES, TILES_IN_A_GAME, copies};
use crate::arithmetic::hand::Number;
use crate::arithmetic::search::splits::{Part, Splitter};
use crate::sweep::{Multisets, multiset_count, multiset_index, threads};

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
            let has_enough_copies =
                kinds.chunk_by(usize::eq).all(|equal| equal.len() <= copies(TILES[equal[0]]));
            if has_enough_copies {
                draws.push(Self { kinds: kinds.into_iter().collect() });
            }
        }
        draws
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

    fn whole(&self) -> Part {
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
    pub(super) fn into_entries(self) -> Vec<T> {
        self.entries
    }
}
