//! Every selection of tiles against every target. Each draw of up to five tiles is worked out
//! once, from the smaller ones, and serves all the selections that hold it.

use std::convert::Infallible;

use super::draws::{Draw, DrawTable};
use super::few_tiles::FewTiles;
use super::five_tiles::FiveTiles;
use super::selection::Selection;
use super::target_set::{TargetFlags, TargetSet};
use super::tiles::{LargeTiles, TILES, TILES_IN_A_GAME};
use crate::arithmetic::hand::Hand;
use crate::arithmetic::search::splits::Part;
use crate::sweep::{Cancelled, Progress};

/// All 13,243 selections, in ascending order. It runs to the end; [`selections`] can be cancelled.
#[deprecated(note = "use `selections`")]
pub fn census(progress: &Progress) -> Vec<Selection> {
    let Ok(selections) = all_selections(progress, || Ok::<(), Infallible>(()));
    selections
}

/// The selections with so many `large` tiles, or all 13,243 of them, in ascending order.
pub fn selections(large: Option<LargeTiles>, progress: &Progress) -> Result<Vec<Selection>, Cancelled> {
    let mut selections = all_selections(progress, || progress.check())?;
    if let Some(large) = large {
        selections.retain(|selection| selection.large_tiles() == large.get());
    }
    Ok(selections)
}

/// It asks `may_go_on` before each size of draw, none of which takes long.
fn all_selections<Stop>(
    progress: &Progress,
    may_go_on: impl Fn() -> Result<(), Stop>,
) -> Result<Vec<Selection>, Stop> {
    progress.start(TILES_IN_A_GAME as u64);
    let mut small = SmallDraws { by_size: Vec::new() };
    for size in 1..=4 {
        may_go_on()?;
        let table = DrawTable::new(size, |draw| small_draw(draw, &small));
        small.by_size.push(table);
        progress.advance(1);
    }

    may_go_on()?;
    let fives = DrawTable::new(5, |draw| targets_by_sixth_tile(draw, &small));
    progress.advance(1);

    may_go_on()?;
    let sixes = DrawTable::new(6, |draw| selection(draw, &small, &fives));
    progress.advance(1);
    Ok(sixes.into_entries())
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

/// For each kind of sixth tile: the targets that five tiles reach without it, or with it in the last step.
type TargetsBySixthTile = [TargetSet; TILES.len()];

fn targets_by_sixth_tile(draw: &Draw, small: &SmallDraws) -> TargetsBySixthTile {
    let five = FiveTiles::join(small.split_values(draw));
    let reached_by_parts = small.reached_by_parts(draw);
    TILES.map(|tile| five.finish_with(tile.into(), reached_by_parts))
}

fn selection(draw: &Draw, small: &SmallDraws, fives: &DrawTable<TargetsBySixthTile>) -> Selection {
    let mut reached = TargetSet::default();
    let mut flags = TargetFlags::new();
    for [few, rest] in draw.splits() {
        if let Some(place) = few.single() {
            reached |= fives.get(draw, rest)[draw.kinds()[place]];
        } else {
            small.get(draw, few).values.finish_with(&small.get(draw, rest).values, &mut reached, &mut flags);
        }
    }
    reached |= flags.to_set();
    Selection { tiles: Hand::collect(draw.tiles().into_iter()), reached }
}
