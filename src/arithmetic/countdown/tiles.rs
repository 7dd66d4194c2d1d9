//! The tiles that the show has.

use std::str::FromStr;

/// Each kind of tile. The show has two of each small one, and one of each large one.
pub(super) const TILES: [u16; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];

pub(super) const LARGEST_TILE: u32 = TILES[TILES.len() - 1] as u32;
pub(super) const TILES_IN_A_GAME: usize = 6;

const MOST_LARGE_TILES: usize = 4;

pub(super) const fn is_large(tile: u16) -> bool {
    tile > 10
}

/// How many tiles of this value there are.
pub(super) const fn copies(tile: u16) -> usize {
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
