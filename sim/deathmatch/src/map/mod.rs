//! Maps: the built-in ones, and the user's own.

mod arena;
mod blocks;
mod board;
mod layout;
mod playable;
mod pool;

use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};
use tickreel_core::{ConfigError, Rect};

pub(crate) use self::{blocks::Blocks, board::Board};
pub use self::{
    layout::{Layout, Symmetry},
    playable::check_playable,
    pool::POOL_SIZE,
};

/// The most walls, cover and glass that a map may have together.
pub(crate) const MAX_BLOCKS: usize = 256;
pub(crate) const MAX_MEDKITS: usize = 32;
#[doc(hidden)]
pub const MAX_NAME_CHARS: usize = 64;
/// The longest side of a board, in pixels.
pub(crate) const MAX_SIDE: i32 = 2048;

/// `[x, y, width, height]` in pixels, from the top left corner of the board.
pub type Area = [i32; 4];

/// A whole map, as a replay stores it. The edge of the board is a wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Map {
    /// What the player calls it.
    pub name: String,
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
    /// Where RED's cogs come in.
    pub red_spawn: Area,
    /// Where BLUE's cogs come in.
    pub blue_spawn: Area,
    /// These stop sight, shots and bodies.
    pub walls: Vec<Area>,
    /// Crates: walls in all but their look.
    pub cover: Vec<Area>,
    /// These stop shots and bodies, but not sight.
    pub glass: Vec<Area>,
    /// The places of the med kits.
    pub medkits: Vec<[i32; 2]>,
}

impl Default for Map {
    fn default() -> Self {
        Self::arena()
    }
}

impl Map {
    /// The standard map.
    pub fn arena() -> Self {
        arena::layout().unfolded()
    }

    /// The pool's map for a match's seed.
    pub fn pool(seed: u64) -> Self {
        pool::layout((seed % POOL_SIZE as u64) as usize).unfolded()
    }

    /// The name of every built-in map: `arena`, then the pool in order.
    pub fn names() -> impl Iterator<Item = &'static str> {
        ["arena"].into_iter().chain(pool::names())
    }

    /// The built-in map of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        match Self::names().position(|known| known.eq_ignore_ascii_case(name))? {
            0 => Some(Self::arena()),
            place => Some(Self::pool(place as u64 - 1)),
        }
    }

    /// What the rules need of any map. [`check_playable`] asks more of a map for a new match.
    pub(crate) fn check(&self) -> Result<(), ConfigError> {
        let count = |n: usize| n as i64;
        ConfigError::check(
            "the length of map.name",
            count(self.name.chars().count()),
            0..=count(MAX_NAME_CHARS),
        )?;
        ConfigError::check("map.width", self.width, 400..=MAX_SIDE.into())?;
        ConfigError::check("map.height", self.height, 240..=MAX_SIDE.into())?;
        let blocks = self.walls.len() + self.cover.len() + self.glass.len();
        let what = "the number of walls, cover and glass in the map";
        ConfigError::check(what, count(blocks), 0..=count(MAX_BLOCKS))?;
        let what = "the number of med kits in the map";
        ConfigError::check(what, count(self.medkits.len()), 0..=count(MAX_MEDKITS))?;

        let (width, height) = (self.width, self.height);
        for (key, areas) in [
            ("red_spawn", core::slice::from_ref(&self.red_spawn)),
            ("blue_spawn", core::slice::from_ref(&self.blue_spawn)),
            ("walls", &self.walls),
            ("cover", &self.cover),
            ("glass", &self.glass),
        ] {
            if let Some(area) = areas.iter().find(|&&area| !self.holds(area)) {
                return Err(ConfigError(format!(
                    "map.{key} has {area:?}, which is not an [x, y, width, height] inside the \
                     {width} x {height} board"
                )));
            }
        }
        match self.medkits.iter().find(|&&[x, y]| !self.holds([x, y, 1, 1])) {
            Some(at) => Err(ConfigError(format!(
                "map.medkits has {at:?}, which is outside the {width} x {height} board"
            ))),
            None => Ok(()),
        }
    }

    fn holds(&self, [x, y, width, height]: Area) -> bool {
        let fits = |start: i32, length: i32, side: i32| {
            start >= 0 && length >= 1 && length <= side - start
        };
        fits(x, width, self.width) && fits(y, height, self.height)
    }

    /// Walls and cover.
    pub(crate) fn opaque(&self) -> impl Iterator<Item = Rect> + Clone {
        self.walls.iter().chain(&self.cover).copied().map(Rect::px)
    }
}
