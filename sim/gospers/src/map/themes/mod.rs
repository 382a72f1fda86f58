//! The generators. Each shapes the land by a process of its own.

mod meadows;

use alloc::vec::Vec;

use super::{Theme, Tile, land::Land};

pub(super) fn generate(theme: Theme, land: Land) -> Vec<Tile> {
    match theme {
        Theme::Meadows => meadows::generate(land),
    }
}
