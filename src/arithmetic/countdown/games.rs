//! Drawing games at random, by how many tiles they need.

use super::census::{CENSUS, Selection};
use super::target_set::{TARGETS, TargetSet};
use super::tiles::{LargeTiles, TILES_IN_A_GAME};
use crate::arithmetic::difficulty::level::Level;
use crate::arithmetic::hand::{Hand, Target, Targets};
use crate::arithmetic::parse::PuzzleError;
use crate::sweep::Random;

/// The level of a game whose target takes so many tiles.
pub const fn level_of(tiles_needed: usize) -> Level {
    match tiles_needed {
        ..=3 => Level::Easy,
        4 => Level::Medium,
        5 => Level::Hard,
        _ => Level::Expert,
    }
}

/// Which of the show's games may be drawn.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameChoice {
    large: Option<LargeTiles>,
    /// None for all of the show's.
    targets: Option<TargetSet>,
    /// For some selections, the targets that they may not have.
    excluded: foldhash::HashMap<Hand, TargetSet>,
}

impl GameChoice {
    pub(crate) fn new(large: Option<LargeTiles>, targets: Option<&Targets>) -> Result<Self, PuzzleError> {
        let list = targets.map_or(&[][..], Targets::list);
        if let Some(stray) = list.iter().find(|target| !TARGETS.contains(&target.get())) {
            return Err(PuzzleError::invalid(stray, "a target of the show, from 100 to 999"));
        }
        let targets = targets.map(|_| TargetSet::of(list.iter().map(|target| target.get())));
        Ok(Self { large, targets, excluded: Default::default() })
    }

    /// Leaves out one game or, without a `target`, every game of these `tiles`.
    pub(crate) fn exclude(&mut self, tiles: Hand, target: Option<Target>) {
        *self.excluded.entry(tiles).or_default() |= match target {
            Some(target) => TargetSet::of(Some(target.get()).filter(|target| TARGETS.contains(target))),
            None => TargetSet::ALL,
        };
    }

    /// The games that are solved with one of these numbers of tiles, and no fewer.
    pub(crate) fn needing(&self, is_wanted: impl Fn(usize) -> bool) -> Games {
        self.games(|by_tiles| {
            let mut targets = TargetSet::default();
            for tiles in (1..=TILES_IN_A_GAME).filter(|&tiles| is_wanted(tiles)) {
                targets |= by_tiles[tiles].without(by_tiles[tiles - 1]);
            }
            targets
        })
    }

    pub(crate) fn unsolvable(&self) -> Games {
        self.games(|by_tiles| TargetSet::ALL.without(by_tiles[TILES_IN_A_GAME]))
    }

    /// `choose` is given the targets that a selection reaches with up to 0, 1, 2… tiles.
    fn games(&self, choose: impl Fn(&[TargetSet]) -> TargetSet) -> Games {
        let unwanted = TargetSet::ALL.without(self.targets.unwrap_or(TargetSet::ALL));
        let mut games = Games { selections: Vec::new(), count: 0 };
        for selection in CENSUS.selections() {
            if self.large.is_some_and(|large| selection.large_tiles() != large.get()) {
                continue;
            }
            let excluded = self.excluded.get(selection.tiles()).copied().unwrap_or_default();
            let targets =
                choose(&CENSUS.reached_by_count(selection.tiles())).without(unwanted).without(excluded);
            games.selections.push(SelectionGames { selection, targets, games_before: games.count });
            games.count += targets.count() as usize;
        }
        games
    }
}

/// Some games, numbered selection by selection.
pub(crate) struct Games {
    selections: Vec<SelectionGames>,
    count: usize,
}

struct SelectionGames {
    selection: &'static Selection,
    targets: TargetSet,
    games_before: usize,
}

impl Games {
    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Each of them once, in an order that is as likely as any other.
    pub(crate) fn shuffled(&self, random: Random) -> impl Iterator<Item = (Hand, Target)> {
        random.permutation(self.count as u64).map(|number| {
            let number = number as usize;
            let games =
                &self.selections[self.selections.partition_point(|games| games.games_before <= number) - 1];
            (games.selection.tiles().clone(), Target(games.targets.nth(number - games.games_before)))
        })
    }
}
