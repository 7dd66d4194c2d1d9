//! Every selection of tiles against every target. Each multiset of up to five tiles is
//! worked out once, for all the selections that hold it.

use arrayvec::ArrayVec;
use rayon::prelude::*;

use super::targets::Reached;
use super::values::{Few, Five};
use crate::arithmetic::search::splits::{Part, Splitter};
use crate::arithmetic::{Hand, Number};
use crate::sweep::{Multisets, Progress, multiset_count, multiset_index};

/// The show has two of each up to 10, and one of each large tile.
const TILES: [u16; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];
const SMALL_KINDS: usize = 10;

/// Six tiles, and the targets that they reach.
#[derive(Clone, Debug)]
pub struct Selection {
    tiles: Hand,
    reached: Reached,
}

impl Selection {
    /// The tiles.
    pub fn tiles(&self) -> &Hand {
        &self.tiles
    }

    /// How many of them are 25, 50, 75 or 100.
    pub fn large_tiles(&self) -> usize {
        self.tiles.numbers().iter().filter(|tile| tile.get() >= TILES[SMALL_KINDS]).count()
    }

    /// Whether `target` is one of [`TARGETS`](super::TARGETS), and can be made exactly.
    #[inline]
    pub fn reaches(&self, target: u32) -> bool {
        self.reached.contains(target)
    }

    /// How many targets can be made exactly.
    pub fn solvable_targets(&self) -> u32 {
        self.reached.count()
    }
}

/// Some tiles, by their places in [`TILES`], ascending.
struct Draw(ArrayVec<usize, 7>);

impl Draw {
    fn all(size: usize) -> Vec<Self> {
        let is_in_the_box = |kinds: &ArrayVec<usize, 7>| {
            kinds.chunk_by(usize::eq).all(|equal| equal.len() <= if equal[0] < SMALL_KINDS { 2 } else { 1 })
        };
        Multisets::new(TILES.len(), size).filter(is_in_the_box).map(Self).collect()
    }

    fn numbers(&self) -> ArrayVec<Number, 7> {
        self.0.iter().map(|&kind| Number(TILES[kind])).collect()
    }

    fn whole(&self) -> Part {
        Part::all(self.0.len())
    }

    fn index(&self, part: Part) -> usize {
        multiset_index(part.places().map(|place| self.0[place]))
    }

    fn splits(&self) -> ArrayVec<[Part; 2], 31> {
        Splitter::new(&self.numbers()).splits(self.whole()).map(|split| [split.small, split.large]).collect()
    }
}

/// Something about each draw of one size.
struct Table<T> {
    places: Vec<usize>,
    entries: Vec<T>,
}

impl<T: Send> Table<T> {
    fn new(size: usize, progress: &Progress, work_out: impl Fn(&Draw) -> T + Sync + Send) -> Self {
        let draws = Draw::all(size);
        let mut places = vec![0; multiset_count(TILES.len(), size) as usize];
        draws.iter().enumerate().for_each(|(place, draw)| places[draw.index(draw.whole())] = place);
        let entries = draws.par_iter().with_max_len(32).map(work_out).collect();
        progress.advance(1);
        Self { places, entries }
    }

    fn get(&self, draw: &Draw, part: Part) -> &T {
        &self.entries[self.places[draw.index(part)]]
    }
}

/// The values of a draw, and the targets that it or any part of it reaches.
type Small = (Few, Reached);

fn sides<'a>(tables: &'a [Table<Small>], draw: &'a Draw) -> impl Iterator<Item = [&'a Small; 2]> + Clone {
    draw.splits().into_iter().map(|split| split.map(|side| tables[side.len() - 1].get(draw, side)))
}

fn reached_by_parts<'a>(sides: impl Iterator<Item = [&'a Small; 2]>) -> Reached {
    let mut reached = Reached::default();
    sides.flatten().for_each(|side| reached |= side.1);
    reached
}

/// All 13,243 selections, in ascending order.
pub fn census(progress: &Progress) -> Vec<Selection> {
    progress.start(6);
    let mut small: Vec<Table<Small>> = Vec::new();
    for size in 1..=4 {
        let table = Table::new(size, progress, |draw| {
            let sides = sides(&small, draw);
            let few = match draw.0[..] {
                [kind] => Few::tile(TILES[kind].into()),
                _ => Few::join(sides.clone().map(|split| split.map(|side| &side.0)), size <= 3),
            };
            let mut reached = reached_by_parts(sides);
            reached |= few.targets();
            (few, reached)
        });
        small.push(table);
    }
    let with_sixth = Table::new(5, progress, |draw| {
        let sides = sides(&small, draw);
        let (five, by_parts) =
            (Five::join(sides.clone().map(|split| split.map(|side| &side.0))), reached_by_parts(sides));
        TILES.map(|tile| five.finish_with(tile.into(), by_parts))
    });
    let selections = Table::new(6, progress, |draw| {
        let (mut reached, mut marks) = (Reached::default(), [0; 1024]);
        for [few, rest] in draw.splits() {
            match few.single() {
                Some(place) => reached |= with_sixth.get(draw, rest)[draw.0[place]],
                None => {
                    let [few, rest] = [few, rest].map(|side| &small[side.len() - 1].get(draw, side).0);
                    few.finish_with(rest, &mut reached, &mut marks);
                }
            }
        }
        reached |= Reached::pack(&marks);
        Selection { tiles: Hand::collect(draw.numbers().into_iter()), reached }
    });
    selections.entries
}
