//! Every selection of tiles against every target. Each draw of up to five tiles is worked out
//! once, from the smaller ones, and serves all the selections that hold it.

use super::target_set::{TARGET_COUNT, TARGETS, TargetFlags, TargetSet};
use super::tiles::{Draw, DrawTable, LargeTiles, TILES, TILES_IN_A_GAME, is_large};
use super::values::{FewTiles, FiveTiles};
use crate::arithmetic::hand::Hand;
use crate::arithmetic::search::splits::Part;
use crate::columns;
use crate::sweep::{Cancelled, Lazy, Progress, threads};
use crate::table::Cell;

/// The selections with so many `large` tiles, or all 13,243 of them, in ascending order.
pub fn selections(large: Option<LargeTiles>, progress: &Progress) -> Result<Vec<Selection>, Cancelled> {
    let mut selections = Census::new(progress, progress)?.sixes.into_entries();
    if let Some(large) = large {
        selections.retain(|selection| selection.large_tiles() == large.get());
    }
    Ok(selections)
}

/// All 13,243 selections, in ascending order. It runs to the end; [`selections`] can be cancelled.
#[deprecated(note = "use `selections`")]
pub fn census(progress: &Progress) -> Vec<Selection> {
    Census::new(progress, &Progress::new()).expect("nobody else can cancel it").sixes.into_entries()
}

/// Six tiles, and the targets that they reach.
#[derive(Clone, Debug)]
pub struct Selection {
    tiles: Hand,
    reached: TargetSet,
}

impl Selection {
    /// The tiles.
    pub fn tiles(&self) -> &Hand {
        &self.tiles
    }

    /// How many of them are 25, 50, 75 or 100.
    pub fn large_tiles(&self) -> usize {
        self.tiles.numbers().iter().filter(|tile| is_large(tile.get())).count()
    }

    /// Whether `target` is one of [`TARGETS`], and can be made exactly.
    #[inline]
    pub fn reaches(&self, target: u32) -> bool {
        self.reached.contains(target)
    }

    /// How many targets can be made exactly.
    pub fn solvable_targets(&self) -> u32 {
        self.reached.count()
    }
}

columns! {
    Selection as row {
        "numbers": Text => Cell::Formatted(&row.tiles),
        "targets": Count => Cell::whole(TARGET_COUNT),
        "solvable_targets": Count => Cell::whole(row.solvable_targets()),
    }
}

/// What some selections add up to. A game is one selection with one target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// How many selections there are.
    pub selections: u64,
    /// How many of them reach every target.
    pub perfect_selections: u64,
    /// A row for each target, ascending.
    pub targets: Vec<TargetRow>,
}

impl Totals {
    /// Adds up `selections`.
    pub fn of(selections: &[Selection]) -> Self {
        let perfect = selections.iter().filter(|selection| selection.solvable_targets() == TARGET_COUNT);
        Self {
            selections: selections.len() as u64,
            perfect_selections: perfect.count() as u64,
            targets: threads::map(TARGETS, |target| TargetRow::of(target, selections)),
        }
    }

    /// How many games there are.
    pub fn games(&self) -> u64 {
        self.selections * self.targets.len() as u64
    }

    /// How many games have an exact answer.
    pub fn solvable_games(&self) -> u64 {
        self.targets.iter().map(|row| row.solvable_selections).sum()
    }

    /// The `count` targets that the fewest selections reach, hardest first.
    pub fn hardest(&self, count: usize) -> Vec<TargetRow> {
        let mut targets = self.targets.clone();
        targets.sort_by_key(|row| row.solvable_selections);
        targets.truncate(count);
        targets
    }
}

/// How many selections reach one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TargetRow {
    /// One of [`TARGETS`].
    pub target: u32,
    /// How many selections were tried.
    pub selections: u64,
    /// How many of them make the target exactly.
    pub solvable_selections: u64,
}

impl TargetRow {
    fn of(target: u32, selections: &[Selection]) -> Self {
        let solvable = selections.iter().filter(|selection| selection.reaches(target)).count();
        Self { target, selections: selections.len() as u64, solvable_selections: solvable as u64 }
    }
}

columns! {
    TargetRow as row {
        "target": Label => Cell::whole(row.target),
        "selections": Count => Cell::whole(row.selections),
        "solvable_selections": Count => Cell::whole(row.solvable_selections),
    }
}

/// For solving and drawing many games. It takes a fifth of a second.
pub(super) static CENSUS: Lazy<Census> =
    Lazy::new(|| Census::new(&Progress::new(), &Progress::new()).expect("nobody else can cancel it"));

/// The targets that each draw of tiles reaches.
pub(super) struct Census {
    small: SmallDraws,
    fives: DrawTable<FiveDraw>,
    sixes: DrawTable<Selection>,
}

impl Census {
    /// It checks `canceller` before each size of draw, none of which takes long.
    fn new(progress: &Progress, canceller: &Progress) -> Result<Self, Cancelled> {
        progress.start(TILES_IN_A_GAME as u64);
        let mut small = SmallDraws { by_size: Vec::new() };
        for size in 1..=4 {
            canceller.check()?;
            let table = DrawTable::new(size, |draw| small_draw(draw, &small));
            small.by_size.push(table);
            progress.advance(1);
        }

        canceller.check()?;
        let fives = DrawTable::new(5, |draw| five_draw(draw, &small));
        progress.advance(1);

        canceller.check()?;
        let sixes = DrawTable::new(6, |draw| selection(draw, &small, &fives));
        progress.advance(1);
        Ok(Self { small, fives, sixes })
    }

    pub(super) fn selections(&self) -> &[Selection] {
        self.sixes.entries()
    }

    /// The targets that `part` of a draw reaches, with all its tiles or with fewer.
    pub(super) fn reached(&self, draw: &Draw, part: Part) -> &TargetSet {
        match part.len() {
            ..=4 => &self.small.get(draw, part).reached,
            5 => &self.fives.get(draw, part).reached,
            _ => &self.sixes.get(draw, part).reached,
        }
    }

    /// For 0 to 6, the targets that a selection reaches with up to so many tiles.
    pub(super) fn reached_by_count(&self, selection: &Hand) -> [TargetSet; TILES_IN_A_GAME + 1] {
        let draw = Draw::of(selection.numbers()).expect("it is a selection");
        let mut reached = [TargetSet::default(); TILES_IN_A_GAME + 1];
        for part in draw.whole().subparts() {
            reached[part.len()] |= *self.reached(&draw, part);
        }
        reached
    }
}

/// What is known about a draw of one to four tiles.
struct SmallDraw {
    /// What it makes when every tile is used.
    values: FewTiles,
    /// The targets that it or any part of it reaches.
    reached: TargetSet,
}

/// The draws of one to four tiles, as far as they have been worked out.
struct SmallDraws {
    by_size: Vec<DrawTable<SmallDraw>>,
}

impl SmallDraws {
    fn get(&self, draw: &Draw, part: Part) -> &SmallDraw {
        self.by_size[part.len() - 1].get(draw, part)
    }

    /// The values of both sides, for each way to split `draw`.
    fn split_values(&self, draw: &Draw) -> impl Iterator<Item = [&FewTiles; 2]> {
        draw.splits()
            .into_iter()
            .map(|[small, large]| [&self.get(draw, small).values, &self.get(draw, large).values])
    }

    /// The targets that `draw` reaches with a tile or more left unused.
    fn reached_by_parts(&self, draw: &Draw) -> TargetSet {
        let mut reached = TargetSet::default();
        for [small, large] in draw.splits() {
            reached |= self.get(draw, small).reached;
            reached |= self.get(draw, large).reached;
        }
        reached
    }
}

fn small_draw(draw: &Draw, smaller: &SmallDraws) -> SmallDraw {
    let values = match draw.kinds() {
        &[kind] => FewTiles::single(TILES[kind].into()),
        kinds => FewTiles::join(kinds.len(), smaller.split_values(draw)),
    };
    let mut reached = smaller.reached_by_parts(draw);
    reached |= values.targets();
    SmallDraw { values, reached }
}

/// What is known about a draw of five tiles.
struct FiveDraw {
    /// The targets that it or any part of it reaches.
    reached: TargetSet,
    /// For each kind of sixth tile: those, and the ones with that tile in the last step.
    with_sixth_tile: [TargetSet; TILES.len()],
}

fn five_draw(draw: &Draw, small: &SmallDraws) -> FiveDraw {
    let five = FiveTiles::join(small.split_values(draw));
    let mut reached = small.reached_by_parts(draw);
    reached |= five.targets();
    FiveDraw { reached, with_sixth_tile: TILES.map(|tile| five.finish_with(tile.into(), reached)) }
}

fn selection(draw: &Draw, small: &SmallDraws, fives: &DrawTable<FiveDraw>) -> Selection {
    let mut reached = TargetSet::default();
    let mut flags = TargetFlags::new();
    for [few, rest] in draw.splits() {
        if let Some(place) = few.single() {
            reached |= fives.get(draw, rest).with_sixth_tile[draw.kinds()[place]];
        } else {
            small.get(draw, few).values.finish_with(&small.get(draw, rest).values, &mut reached, &mut flags);
        }
    }
    reached |= flags.to_set();
    Selection { tiles: Hand::collect(draw.tiles().into_iter()), reached }
}
