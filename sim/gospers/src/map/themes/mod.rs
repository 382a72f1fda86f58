//! The generators. Each shapes the land by a process of its own.

mod archipelago;
mod caverns;
mod desert;
mod meadows;
mod tundra;
mod volcanic;

use alloc::vec::Vec;

use super::{Theme, Tile, land::Land};

pub(super) fn generate(theme: Theme, land: Land) -> Vec<Tile> {
    match theme {
        Theme::Meadows => meadows::generate(land),
        Theme::Archipelago => archipelago::generate(land),
        Theme::Caverns => caverns::generate(land),
        Theme::Desert => desert::generate(land),
        Theme::Volcanic => volcanic::generate(land),
        Theme::Tundra => tundra::generate(land),
    }
}
