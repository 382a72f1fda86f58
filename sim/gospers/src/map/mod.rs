//! Maps: grids of tiles that are generated, typed by hand or saved from a world.
//!
//! A replay holds its whole map, so the generators are not rules and may change freely.

mod choices;
mod file;
mod grid;
mod land;
mod sites;
#[cfg(test)]
mod tests;
mod themes;
mod tile;

use alloc::{format, string::String, vec::Vec};

pub use choices::{Shape, Size, Theme};
use tickreel_core::ConfigError;
pub use tile::Ground;
pub(crate) use tile::{MAX_LEVEL, Tile};

/// The shortest that a side may be, in tiles.
pub(crate) const MIN_SIDE: u32 = 16;
/// The longest that a side may be, in tiles.
pub(crate) const MAX_SIDE: u32 = 1_000;
pub(crate) const MAX_TILES: u32 = 250_000;
const MAX_NAME: usize = 60;

/// A grid of tiles that is within every limit. Its JSON is the text of a `.map` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    name: String,
    width: u32,
    tiles: Vec<Tile>,
}

impl Map {
    /// Makes a map whose open ground is all in one piece and covers at least a third of its shape.
    pub fn generate(
        theme: Theme,
        shape: Shape,
        width: u32,
        height: u32,
        seed: u64,
    ) -> Result<Self, ConfigError> {
        check_size(width, height)?;
        let land = land::Land::new(shape, width, height, seed);
        Self::from_tiles(theme.title(), width, themes::generate(theme, land))
    }

    /// The map whose rows, each `width` long, follow one another in `tiles`.
    pub fn from_tiles(name: &str, width: u32, tiles: Vec<Tile>) -> Result<Self, ConfigError> {
        if name.trim().is_empty() || name.chars().count() > MAX_NAME {
            return Err(ConfigError(format!("a map's name must have 1 to {MAX_NAME} characters")));
        }
        if name.contains(char::is_control) {
            return Err(ConfigError("a map's name must be one line of plain text".into()));
        }
        let count = u32::try_from(tiles.len()).unwrap_or(u32::MAX);
        check_size(width, count / width.max(1))?;
        if !count.is_multiple_of(width) {
            return Err(ConfigError(format!("{count} tiles do not fill rows of {width}")));
        }
        for (index, tile) in (0..).zip(&tiles) {
            let mut levels = Tile::LEVELS.into_iter().zip(tile.levels());
            if let Some((what, level)) = levels.find(|&(_, level)| level > MAX_LEVEL) {
                let (row, column) = (index / width + 1, index % width + 1);
                return Err(ConfigError(format!(
                    "{what} row {row}, column {column} is {level}, but must be from 0 to {MAX_LEVEL}"
                )));
            }
        }
        Ok(Self { name: name.into(), width, tiles })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub(crate) fn height(&self) -> u32 {
        self.tiles.len() as u32 / self.width
    }

    /// Row by row, from the top left.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}

fn check_size(width: u32, height: u32) -> Result<(), ConfigError> {
    let sides = i64::from(MIN_SIDE)..=i64::from(MAX_SIDE);
    ConfigError::check("the map's width", width, sides.clone())?;
    ConfigError::check("the map's height", height, sides)?;
    match width * height {
        ..=MAX_TILES => Ok(()),
        tiles => Err(ConfigError(format!(
            "a map of {width} x {height} has {tiles} tiles, but the most is {MAX_TILES}"
        ))),
    }
}
