//! The picture.

/// The side of a tile, in the board's pixels.
pub(crate) const TILE: i32 = 64;
